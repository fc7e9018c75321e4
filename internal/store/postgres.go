package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// postgresPatience bounds connecting and committing, for a database that has gone without a word.
const postgresPatience = 10 * time.Second

var postgresDialect = strings.NewReplacer(
	"{now}", "(extract(epoch FROM clock_timestamp()) * 1000)::bigint",
	"{list}", "SELECT unnest(ARRAY(SELECT json_array_elements_text($1::json)))",
)

type postgres struct {
	server string
	pool   *pgxpool.Pool
	writes *pgxpool.Pool // one connection, so that no crowd of readers holds up a move
}

// errBadURL does not quote the URL, which may hold a password.
var errBadURL = errors.New("--database must be a PostgreSQL URL, such as postgres://user:password@host/kingme")

func parsePostgresURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, errBadURL
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = postgresPatience
	}
	return config, nil
}

// OpenPostgres opens a database that any number of servers may share, and
// brings its schema up to date. Its errors say what to do.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parsePostgresURL(url)
	if err != nil {
		return nil, err
	}
	single := config.Copy()
	single.MinConns, single.MaxConns = 0, 1
	db := &postgres{}
	if db.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	if db.writes, err = pgxpool.NewWithConfig(ctx, single); err != nil {
		db.pool.Close()
		return nil, err
	}
	s := newStore(stdlib.OpenDBFromPool(db.pool), postgresDialect)
	db.server = s.server
	if err := s.startWriter(db).migratePostgres(ctx, db.pool); err != nil {
		if !errors.Is(err, errNewer) {
			err = fmt.Errorf("cannot use PostgreSQL (%w): check --database, that the database exists, and that its user may create tables", err)
		}
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// migratePostgres holds a lock, since several servers may start at once. Closing
// the connection that took it lets it go.
func (s *Store) migratePostgres(ctx context.Context, pool *pgxpool.Pool) error {
	conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock(hashtext('kingme migrations'))`); err != nil {
		return err
	}
	jobs, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := jobs.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	return migrate(ctx, goose.DialectPostgres, s.readers, "postgres")
}

// commit sends the whole batch in one round trip, which PostgreSQL makes one transaction.
func (db *postgres) commit(batch []*write) error {
	slices.SortStableFunc(batch, func(a, b *write) int { return strings.Compare(a.row, b.row) })
	var statements pgx.Batch
	var notices []Notice
	for _, w := range batch {
		notices = append(notices, w.notices...)
		if w.query != "" {
			statements.Queue(postgresDialect.Replace(w.query), w.args...).Exec(func(tag pgconn.CommandTag) error {
				w.rows = tag.RowsAffected()
				return nil
			})
		}
	}
	for some := range slices.Chunk(notices, noticesPerLetter) {
		payload, err := json.Marshal(letter{db.server, some})
		if err != nil {
			return err
		}
		statements.Queue(`SELECT pg_notify($1, $2)`, channel, string(payload))
	}
	ctx, cancel := context.WithTimeout(context.Background(), postgresPatience)
	defer cancel()
	return db.writes.SendBatch(ctx, &statements).Close()
}

func (db *postgres) close() error {
	db.writes.Close()
	db.pool.Close()
	return nil
}
