package store

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/internal/store/postgrestest"
)

func TestPostgres(t *testing.T) {
	server := postgrestest.For(t)
	database := func(t *testing.T) string {
		url, err := server.NewDatabase(t.Context())
		must(t, err)
		return url
	}
	// First, since recovery syncs every database that there is.
	t.Run("servers hear each other across a crash", func(t *testing.T) { testNotices(t, opening(t, OpenPostgres, database(t)), server) })
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, opening(t, OpenPostgres, database(t))) })
	}
	t.Run("a job outlives the server that took it", func(t *testing.T) { testJobs(t, opening(t, OpenPostgres, database(t))) })
	t.Run("a silent listener connects again", func(t *testing.T) {
		missed, _ := listen(t, opening(t, OpenPostgres, database(t))(), 100*time.Millisecond)
		await(t, missed)
	})
	t.Run("a database that does not answer", func(t *testing.T) { testNoAnswer(t, opening(t, OpenPostgres, database(t))) })
	t.Run("a database with other defaults", func(t *testing.T) { testOtherDefaults(t, opening(t, OpenPostgres, database(t))) })
	t.Run("backup", func(t *testing.T) {
		url, file := database(t), filepath.Join(t.TempDir(), "backup")
		create(t, opening(t, OpenPostgres, url)(), "kept", Keys{})
		must(t, BackUpPostgres(t.Context(), url, file))
		restored := database(t)
		if said, err := exec.CommandContext(t.Context(), "pg_restore", "--dbname="+restored, file).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		_, err := opening(t, OpenPostgres, restored)().Load(t.Context(), "kept")
		must(t, err)
	})
}

// listen returns once s is listening, which it does until the test ends.
func listen(t *testing.T, s *Store, silence time.Duration) (missed chan struct{}, heard chan Notice) {
	missed, heard = make(chan struct{}, 999), make(chan Notice, 999)
	var listening sync.WaitGroup
	t.Cleanup(listening.Wait)
	listening.Go(func() {
		s.Listen(t.Context(), Listener{
			Silence: silence,
			Missed:  func() { missed <- struct{}{} },
			Failed:  func(error) {},
			Heard: func(_ string, notices []Notice) {
				for _, n := range notices {
					heard <- n
				}
			},
		})
	})
	await(t, missed)
	return missed, heard
}

func await(t *testing.T, missed chan struct{}) {
	t.Helper()
	select {
	case <-missed:
	case <-time.After(30 * time.Second):
		t.Fatal("the listener was not told to catch up")
	}
}

func testNotices(t *testing.T, open opener, server *postgrestest.Server) {
	teller, hearer := open(), open()
	missed, heard := listen(t, hearer, time.Hour)
	create(t, hearer, "own", Keys{})
	g := create(t, teller, "g", Keys{White: "ann", Live: true})
	if n := <-heard; n.Game != "g" || n.Revision != 1 || !slices.Contains(n.Players, "ann") {
		t.Errorf("heard %+v", n)
	}

	must(t, server.Crash())
	g.Revision++
	if err := teller.Update(g, nil); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a write to a stopped database: %v", err)
	}
	must(t, server.Start())
	await(t, missed)
	must(t, teller.Update(g, nil))
	if n := <-heard; n.Revision != 2 {
		t.Errorf("heard %+v", n)
	}

	player := strings.Repeat("p", 43)
	largest := Notice{Game: strings.Repeat("g", 16), Revision: 1 << 30, Players: []string{player, player}, Connected: new([2]bool), Ask: true}
	must(t, teller.Tell(slices.Repeat([]Notice{largest}, 3*noticesPerLetter)...))
	<-heard
}

func testNoAnswer(t *testing.T, open opener) {
	s := open()
	g := create(t, s, "g", Keys{})
	missed, _ := listen(t, s, time.Hour)
	obstacle, err := s.readers.BeginTx(t.Context(), nil)
	must(t, err)
	// Like a commit that waits for a standby, this goes through though it is cancelled.
	_, err = s.readers.ExecContext(t.Context(), `
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN
			BEGIN LOCK players; EXCEPTION WHEN query_canceled THEN LOCK players; END;
			RETURN NEW;
		END';
		CREATE TRIGGER stall BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION stall()`)
	must(t, err)
	must(t, s.Update(Game{ID: "g", Revision: 2}, nil)) // prepares the statement
	_, err = obstacle.ExecContext(t.Context(), `LOCK players`)
	must(t, err)

	usual := patience
	patience, g.Revision = time.Second, 3
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	written := make(chan error)
	go func() { written <- s.Update(g, nil) }()
	_, unread := s.Profile(ctx, "ann")
	unwritten := <-written
	patience = usual
	must(t, obstacle.Rollback())
	if !errors.Is(unread, ErrUnavailable) || ctx.Err() != nil || !errors.Is(unwritten, ErrUnavailable) {
		t.Fatalf("a read gave %v, its own context %v, and a write %v", unread, ctx.Err(), unwritten)
	}
	await(t, missed)
	if got, err := s.Load(t.Context(), "g"); err != nil || got != g {
		t.Errorf("Load = %+v, %v; want %+v", got, err, g)
	}
}

func testOtherDefaults(t *testing.T, open opener) {
	_, err := open().readers.ExecContext(t.Context(), `DO $$ BEGIN
		EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = serializable', current_database());
		EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database());
	END $$`)
	must(t, err)
	testRaces(t, open)
	var settings string
	must(t, open().db.(*postgres).writes.QueryRow(t.Context(),
		`SELECT current_setting('transaction_isolation') || ', ' || current_setting('synchronous_commit')`).Scan(&settings))
	if settings != "read committed, on" {
		t.Errorf("writes are made with %s", settings)
	}
}

func TestABackupKeepsThePasswordOffTheCommandLine(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for pg_dump is a shell script")
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "pg_dump"), []byte("#!/bin/sh\necho part; echo \"$3 $PGPASSWORD\" >&2; exit 1\n"), 0o700))
	t.Setenv("PATH", dir)
	for _, database := range []string{"postgres://ann:secret@db/games?pool_max_conns=9", "postgres://ann@db/games?password=secret"} {
		err := BackUpPostgres(t.Context(), database, filepath.Join(dir, "dump"))
		if err == nil || !strings.HasSuffix(err.Error(), " --dbname=postgres://ann@db/games secret") {
			t.Errorf("%s: %v", database, err)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "dump*")); len(left) > 0 {
		t.Errorf("a failed backup left %q", left)
	}
}
