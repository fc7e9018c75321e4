// Package store keeps games, players and tokens in an SQLite file or in
// PostgreSQL. A write that returns nil is on the disk, and survives a crash or
// a power cut.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
)

// ErrUnavailable wraps a failure of the database itself, such as a full disk or
// a lost connection. A write that was cut off may yet have been made.
var ErrUnavailable = errors.New("the database is unavailable")

var errNewer = errors.New("a later version of kingme has written this database: upgrade kingme")

// patience bounds each wait for a database, which may have gone without a word.
var patience = 10 * time.Second

//go:embed migrations
var migrations embed.FS

// A database is what differs between SQLite and PostgreSQL.
type database interface {
	// commit makes all the writes in one transaction, and fills in their rows.
	commit(batch []*write) error
	close() error
}

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db      database
	readers *sql.DB
	reading sync.RWMutex // shared by the reads in progress
	// dialect fills in {now}, the time in Unix milliseconds, and {list}, the
	// strings of the JSON array $1.
	dialect *strings.Replacer
	server  string // tells this store's notices from those of others

	writer writer
	uptime uptime
}

func newStore(readers *sql.DB, dialect *strings.Replacer) *Store {
	return &Store{readers: readers, dialect: dialect, server: rand.Text()}
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, folder string) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files)
	if err != nil {
		return err
	}
	if _, err = provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return errNewer
	}
	return err
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	s.stopWriter()
	return errors.Join(s.readers.Close(), s.db.close())
}

// collect runs a query and reads each of its rows with scan.
func collect[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s.reading.RLock()
	defer s.reading.RUnlock()
	rows, err := s.readers.QueryContext(ctx, s.dialect.Replace(query), args...)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, unavailable(err)
		}
		all = append(all, item)
	}
	return all, unavailable(rows.Err())
}

// one is collect for a single row. Without any, it returns absent.
func one[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), absent error, query string, args ...any) (item T, err error) {
	all, err := collect(ctx, s, scan, query, args...)
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, absent
	}
	return all[0], nil
}

// scanValue reads a row of one column.
func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

func unavailable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

// plausibleID keeps from PostgreSQL the bytes that it would refuse as text,
// along with every other write of their batch.
func plausibleID(id string) bool {
	return !strings.ContainsFunc(id, func(r rune) bool { return r <= ' ' || r > '~' })
}
