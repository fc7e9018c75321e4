package store

import (
	"cmp"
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

// pingTimeout is how long an idle connection has to show that it still works.
const pingTimeout = 2 * time.Second

// writerSettings overrule a database's own. At a stricter isolation, the loser of
// a race for a game would fail its whole batch; and a commit must wait for the disk.
const writerSettings = `
	SET default_transaction_isolation = 'read committed';
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

var postgresDialect = strings.NewReplacer(
	"{now}", "(extract(epoch FROM clock_timestamp()) * 1000)::bigint",
	"{list}", "SELECT unnest(ARRAY(SELECT json_array_elements_text($1::json)))",
)

type postgres struct {
	store  *Store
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
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, patience)
	config.PingTimeout = cmp.Or(config.PingTimeout, pingTimeout)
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
	single.MinConns, single.MinIdleConns, single.MaxConns = 0, 0, 1
	single.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		_, err := conn.Exec(ctx, writerSettings)
		return err
	}
	db := &postgres{}
	if db.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	if db.writes, err = pgxpool.NewWithConfig(ctx, single); err != nil {
		db.pool.Close()
		return nil, err
	}
	s := newStore(stdlib.OpenDBFromPool(db.pool), postgresDialect)
	db.store = s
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
		payload, err := json.Marshal(letter{db.store.server, db.store.FailedCommits(), some})
		if err != nil {
			return err
		}
		statements.Queue(`SELECT pg_notify($1, $2)`, channel, string(payload))
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return db.writes.SendBatch(ctx, &statements).Close()
}

func (db *postgres) close() error {
	db.writes.Close()
	db.pool.Close()
	return nil
}
