package store

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// BackUpSQLite copies the database in the folder dir, as it is at one moment,
// to a file. A server may be writing to it meanwhile.
func BackUpSQLite(ctx context.Context, dir, file string) error {
	path := filepath.Join(dir, fileName)
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up (%w): name its folder with --data", err)
	}
	db, err := connectSQLite(path, "mode=rw&_pragma=busy_timeout(5000)&_pragma=synchronous(full)&_pragma=fullfsync(on)", 1)
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite writes and syncs the copy itself, but would leave a part of it if it were cut off.
	partial, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".partial-*")
	if err != nil {
		return err
	}
	_ = partial.Close() // it is empty
	defer os.Remove(partial.Name())
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name()); err != nil {
		return err
	}
	return atomic.ReplaceFile(partial.Name(), file)
}

// BackUpPostgres has pg_dump write a file, for pg_restore to read.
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
	var said strings.Builder
	dumped, stdout := io.Pipe()
	defer dumped.Close()
	dump := exec.CommandContext(ctx, "pg_dump", "--format=custom", "--no-password", "--dbname="+address.String())
	dump.Env, dump.Stdout, dump.Stderr = append(os.Environ(), "PGPASSWORD="+config.ConnConfig.Password), stdout, &said
	go func() {
		err := dump.Run()
		if err != nil {
			err = fmt.Errorf("pg_dump, from PostgreSQL's client programs, failed (%w) %s", err, strings.TrimSpace(said.String()))
		}
		stdout.CloseWithError(err)
	}()
	return atomic.WriteFile(file, dumped)
}
