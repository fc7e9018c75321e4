package store

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// BackUpSQLite copies the database in the folder dir, as it is at one moment,
// to a new file. A server may be writing to it meanwhile.
func BackUpSQLite(ctx context.Context, dir, file string) error {
	path := filepath.Join(dir, fileName)
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up (%w): name its folder with --data", err)
	}
	return writeWhole(file, func(partial string) error {
		db, err := connectSQLite(path, "mode=rw&_pragma=busy_timeout(5000)", 1)
		if err != nil {
			return err
		}
		_, err = db.ExecContext(ctx, `VACUUM INTO ?`, partial)
		return errors.Join(err, db.Close())
	})
}

// BackUpPostgres has pg_dump write a new file, for pg_restore to read.
func BackUpPostgres(ctx context.Context, database, file string) error {
	config, err := parsePostgresURL(database)
	if err != nil {
		return err
	}
	// Every user of the machine can read a command line, so the password goes apart.
	address, err := url.Parse(database)
	if err != nil {
		return errBadURL
	}
	if address.User != nil {
		address.User = url.User(address.User.Username())
	}
	address.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(address.RawQuery, "&"), func(option string) bool {
		return strings.HasPrefix(option, "password=") || strings.HasPrefix(option, "pool_") // pg_dump refuses the pool's options
	}), "&")
	return writeWhole(file, func(partial string) error {
		dump := exec.CommandContext(ctx, "pg_dump", "--format=custom", "--no-password", "--file="+partial, "--dbname="+address.String())
		dump.Env = append(os.Environ(), "PGPASSWORD="+config.ConnConfig.Password)
		said, err := dump.CombinedOutput()
		if err != nil {
			return fmt.Errorf("pg_dump, from PostgreSQL's client programs, failed (%w) %s", err, strings.TrimSpace(string(said)))
		}
		return nil
	})
}

// writeWhole lets fill write a file, which takes its name only once it is all on the disk.
func writeWhole(file string, fill func(partial string) error) error {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s already exists: name a new file", file)
	}
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".partial-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(fill(partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), file)
}
