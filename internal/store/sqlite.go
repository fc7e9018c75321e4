package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
	"github.com/pressly/goose/v3"
)

const (
	fileName   = "kingme.db"
	maxReaders = 4

	// fullfsync makes macOS flush the drive's cache, as fsync does elsewhere.
	// Without a size limit, a log that grew past checkpointPages would never shrink.
	writerOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)" +
		"&_pragma=fullfsync(on)&_pragma=cache_size(-32000)&_pragma=journal_size_limit(70000000)&_txlock=immediate"
	readerOptions = "_pragma=busy_timeout(5000)&_pragma=query_only(on)"
)

// checkpointPages is large since a checkpoint holds up every write, and takes little longer for being rare.
var checkpointPages = 16_000

var sqliteDialect = strings.NewReplacer(
	"{now}", "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
	"{list}", "SELECT value FROM json_each(?1)",
	"$", "?",
)

type sqlite struct {
	pool       *sql.DB
	conn       *sql.Conn // the only one that writes
	statements map[string]*sql.Stmt
}

// OpenSQLite opens the database in the folder dir, making both if need be, and
// brings its schema up to date. Its errors say what to do.
func OpenSQLite(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, fileName)
	s, err := openSQLite(ctx, path)
	switch {
	case err == nil:
		return s, nil
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("%s: %w", path, err)
	case errors.Is(err, sqlite3.NOTADB), errors.Is(err, sqlite3.CORRUPT):
		return nil, fmt.Errorf("%s is damaged (%w): restore it from a backup, or move it away to start afresh", path, err)
	default:
		return nil, fmt.Errorf("cannot keep games in %s (%w): make that folder writable, or name another with --data", dir, err)
	}
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	pool, err := connectSQLite(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	db := &sqlite{pool: pool, statements: map[string]*sql.Stmt{}}
	if err = migrate(ctx, goose.DialectSQLite3, pool, "sqlite"); err == nil {
		db.conn, err = pool.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	// SQLite opens a read-only file without a word. Find out now, not at the first move.
	if _, err := db.exec(`DELETE FROM uptime WHERE false`); err != nil {
		return nil, errors.Join(err, db.close())
	}
	readers, err := connectSQLite(path, readerOptions, maxReaders)
	if err != nil {
		return nil, errors.Join(err, db.close())
	}
	s := newStore(readers, sqliteDialect).startWriter(db)
	return s, db.conn.Raw(func(conn any) error {
		conn.(driver.Conn).Raw().WALHook(s.checkpoint)
		return nil
	})
}

// checkpoint follows each commit. SQLite can start its log afresh only in a gap
// between reads, so if none has come by itself, this makes one.
func (s *Store) checkpoint(conn *sqlite3.Conn, schema string, logPages int) error {
	if logPages >= 2*checkpointPages {
		s.reading.Lock()
		defer s.reading.Unlock()
	}
	if logPages >= checkpointPages {
		_, _, _ = conn.WALCheckpoint(schema, sqlite3.CHECKPOINT_PASSIVE) // the commit stands, and the next one tries again
	}
	return nil
}

func connectSQLite(path, options string, connections int) (*sql.DB, error) {
	source := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: options}
	db, err := driver.Open(source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func (db *sqlite) commit(batch []*write) error {
	_, err := db.exec(`BEGIN IMMEDIATE`)
	for _, w := range batch {
		if err == nil {
			w.rows, err = db.exec(w.query, w.args...)
		}
	}
	if err == nil {
		_, err = db.exec(`COMMIT`)
	}
	if err != nil {
		_, _ = db.exec(`ROLLBACK`) // SQLite has often done so already, and err is the cause
	}
	return err
}

// exec prepares each statement only once.
func (db *sqlite) exec(query string, args ...any) (rows int64, err error) {
	ctx := context.Background()
	if db.statements[query] == nil {
		statement, err := db.conn.PrepareContext(ctx, sqliteDialect.Replace(query)) //nolint:sqlclosecheck // close does
		if err != nil {
			return 0, err
		}
		db.statements[query] = statement
	}
	result, err := db.statements[query].ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (db *sqlite) close() error {
	for _, statement := range db.statements {
		_ = statement.Close() // the pool reports any that is left open
	}
	_ = db.conn.Close() // only hands it back to the pool
	return db.pool.Close()
}
