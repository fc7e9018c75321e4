package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An opener opens one and the same database each time that it is called.
type opener func() *Store

func opening(t *testing.T, open func(context.Context, string) (*Store, error), where string) opener {
	return func() *Store {
		t.Helper()
		s, err := open(t.Context(), where)
		must(t, err)
		t.Cleanup(func() { must(t, s.Close()) })
		return s
	}
}

// suite is what both databases must do alike.
var suite = map[string]func(*testing.T, opener){
	"a game survives reopening":     testReopening,
	"one of racing writers wins":    testRaces,
	"games are found by their keys": testKeys,
	"alarms ring in order":          testAlarms,
	"players and tokens":            testPlayers,
	"a restart adds no uptime":      testUptimeAcrossARestart,
}

func TestSQLite(t *testing.T) {
	for name, test := range suite {
		t.Run(name, func(t *testing.T) {
			test(t, opening(t, OpenSQLite, filepath.Join(t.TempDir(), "Zoë's games #1 & 50%")))
		})
	}
}

func create(t *testing.T, s *Store, id string, keys Keys) Game {
	t.Helper()
	g := Game{ID: id, Revision: 1, State: `{"name":"Zoë"}`}
	must(t, s.Create(g, keys))
	return g
}

func ids(games []Game) (all []string) {
	for _, g := range games {
		all = append(all, g.ID)
	}
	return all
}

func testReopening(t *testing.T, open opener) {
	s := open()
	g := create(t, s, "g", Keys{White: "ann"})
	g.Revision, g.Moves = 2, "22-18"
	must(t, s.Update(g, nil))
	must(t, s.Close())
	if err := s.Update(g, nil); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a write after closing: %v", err)
	}

	s = open()
	if got, err := s.Load(t.Context(), "g"); err != nil || got != g {
		t.Errorf("Load = %+v, %v; want %+v", got, err, g)
	}
	if got, err := s.LoadAll(t.Context(), []string{"none", "g"}); err != nil || !slices.Equal(got, []Game{g}) {
		t.Errorf("LoadAll = %+v, %v", got, err)
	}
	for _, id := range []string{"none", "\x00", "\xff", "' OR true --"} {
		if _, err := s.Load(t.Context(), id); !errors.Is(err, ErrNotFound) {
			t.Errorf("Load(%q): %v", id, err)
		}
	}
}

func testRaces(t *testing.T, open opener) {
	stores := []*Store{open(), open()}
	const games, racers = 20, 6
	for id := range games {
		create(t, stores[0], fmt.Sprint(id), Keys{})
	}
	if err := stores[1].Create(Game{ID: "0"}, Keys{}); !errors.Is(err, ErrConflict) {
		t.Errorf("a second game 0: %v", err)
	}
	var winners [games]atomic.Pointer[Game]
	var running sync.WaitGroup
	for racer := range racers {
		for id := range games {
			running.Go(func() {
				g := Game{ID: fmt.Sprint(id), Revision: 2, Moves: fmt.Sprint(racer)}
				if err := stores[racer%2].Update(g, nil); err == nil && winners[id].Swap(&g) != nil {
					t.Errorf("game %d has two winners", id)
				} else if err != nil && !errors.Is(err, ErrConflict) {
					t.Error(err)
				}
			})
		}
	}
	running.Wait()
	for id := range games {
		if got, err := stores[0].Load(t.Context(), fmt.Sprint(id)); err != nil || got != *winners[id].Load() {
			t.Errorf("stored %+v, %v; acknowledged %+v", got, err, winners[id].Load())
		}
	}
}

func testKeys(t *testing.T, open opener) {
	s := open()
	create(t, s, "1", Keys{White: "ann", Live: true, Listed: true})
	create(t, s, "2", Keys{Black: "ann"})
	taken := create(t, s, "3", Keys{Black: "bob", Live: true, Listed: true})
	create(t, s, "4", Keys{White: "ann", Black: "ann"})
	create(t, s, "5", Keys{Black: "bob", Live: true, Listed: true})
	taken.Revision++
	must(t, s.Update(taken, &Keys{White: "cy", Black: "bob", Live: true}))

	for _, c := range []struct {
		player, before string
		limit          int
		want           string
	}{
		{"ann", "", 9, "421"},
		{"ann", "", 2, "42"},
		{"ann", "2", 2, "1"},
		{"cy", "", 9, "3"},
		{"", "", 9, ""},
	} {
		games, err := s.List(t.Context(), c.player, c.before, c.limit)
		if got := strings.Join(ids(games), ""); err != nil || got != c.want {
			t.Errorf("%+v: listed %q, %v", c, got, err)
		}
	}
	if _, err := s.List(t.Context(), "ann", "9", 9); !errors.Is(err, ErrNotFound) {
		t.Errorf("before an unknown game: %v", err)
	}
	if games, err := s.Lobby(t.Context(), 9); err != nil || !slices.Equal(ids(games), []string{"5", "1"}) {
		t.Errorf("Lobby = %q, %v", ids(games), err)
	}
	if live, err := s.Live(t.Context(), "bob", 9); err != nil || !slices.Equal(live, []string{"5", "3"}) {
		t.Errorf("Live = %q, %v", live, err)
	}
	if n, err := s.CountListed(t.Context(), "bob"); err != nil || n != 1 {
		t.Errorf("CountListed = %d, %v", n, err)
	}
}

func testAlarms(t *testing.T, open opener) {
	s := open()
	create(t, s, "never", Keys{})
	if has, err := s.HasAlarms(t.Context()); has || err != nil {
		t.Errorf("HasAlarms = %v, %v with none set", has, err)
	}
	const year = 365 * 24 * time.Hour
	late := create(t, s, "late", Keys{Alarm: year})
	create(t, s, "early", Keys{Alarm: time.Second})
	create(t, s, "snoozed", Keys{Alarm: time.Second})
	late.Revision++
	must(t, s.Update(late, nil))
	must(t, s.Snooze("late", 1, 2*year)) // out of date
	must(t, s.Snooze("snoozed", 1, 2*year))
	if has, err := s.HasAlarms(t.Context()); !has || err != nil {
		t.Errorf("HasAlarms = %v, %v", has, err)
	}
	if ringing, err := s.Ringing(t.Context(), year, 9); err != nil || !slices.Equal(ringing, []string{"early", "late"}) {
		t.Errorf("Ringing = %q, %v", ringing, err)
	}
}

func testPlayers(t *testing.T, open opener) {
	s := open()
	must(t, s.SetProfile("bot", Profile{Name: "old"}))
	must(t, s.SetProfile("bot", Profile{Name: "'); Дамка", Bot: true}))
	for player, want := range map[string]Profile{"bot": {"'); Дамка", true}, "guest": {}} {
		if got, err := s.Profile(t.Context(), player); err != nil || got != want {
			t.Errorf("Profile(%s) = %+v, %v", player, got, err)
		}
	}
	token := Token{ID: "t", Owner: "ann", Player: "bot", Name: "'); Дамка", Created: time.UnixMilli(1_700_000_000_123).UTC()}
	must(t, s.AddToken("hash", token))
	if got, err := s.Tokens(t.Context(), "ann"); err != nil || !slices.Equal(got, []Token{token}) {
		t.Errorf("Tokens = %+v, %v", got, err)
	}
	if err := s.RevokeToken("bob", "t"); !errors.Is(err, ErrNoToken) {
		t.Errorf("revoking another's token: %v", err)
	}
	if player, err := s.TokenPlayer(t.Context(), "hash"); err != nil || player != "bot" {
		t.Errorf("TokenPlayer = %q, %v", player, err)
	}
	must(t, s.RevokeToken("ann", "t"))
	if _, err := s.TokenPlayer(t.Context(), "hash"); !errors.Is(err, ErrNoToken) {
		t.Errorf("a revoked token: %v", err)
	}
}

func testUptimeAcrossARestart(t *testing.T, open opener) {
	s := open()
	for s.uptime.last.Load() == nil || s.uptime.last.Load().total == 0 {
		time.Sleep(5 * time.Millisecond)
		must(t, s.beat())
	}
	before := s.uptime.last.Load().total
	must(t, s.Close())
	time.Sleep(20 * time.Millisecond)
	s = open()
	must(t, s.beat())
	if after := s.uptime.last.Load().total; after != before {
		t.Errorf("the uptime went from %v to %v", before, after)
	}
}

func TestUptimeRunsOnlyBetweenCloseBeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := opening(t, OpenSQLite, t.TempDir())()
		for _, step := range []struct{ sleep, want time.Duration }{
			{0, 0}, {time.Second, time.Second}, {100 * time.Millisecond, 1100 * time.Millisecond},
			{time.Hour, time.Second}, // as when a laptop sleeps
			{time.Second, 2 * time.Second},
		} {
			time.Sleep(step.sleep)
			if got, err := s.Beat(); err != nil || (got-step.want).Abs() > 2*time.Millisecond {
				t.Errorf("after %v the uptime is %v, %v; want %v", step.sleep, got, err, step.want)
			}
		}
	})
}

func TestAFullDatabaseRefusesAndRecovers(t *testing.T) {
	s := opening(t, OpenSQLite, t.TempDir())()
	limit := func(pages int) {
		_, err := s.db.(*sqlite).conn.ExecContext(t.Context(), fmt.Sprint("PRAGMA max_page_count = ", pages))
		must(t, err)
	}
	g := create(t, s, "g", Keys{})
	g.Revision, g.Moves = 2, strings.Repeat("22-18 ", 10_000)
	limit(1)
	if err := s.Update(g, nil); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a write without room: %v", err)
	}
	limit(1000)
	must(t, s.Update(g, nil))
}

func TestSQLiteWritesAreFullySynced(t *testing.T) {
	s := opening(t, OpenSQLite, t.TempDir())()
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2"} {
		var got string
		must(t, s.db.(*sqlite).conn.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s = %s, want %s", pragma, got, want)
		}
	}
}

func TestABackupOfABusyDatabaseHasEveryEarlierWrite(t *testing.T) {
	dir, copyDir := t.TempDir(), t.TempDir()
	s := opening(t, OpenSQLite, dir)()
	g := create(t, s, "g", Keys{})
	var acknowledged atomic.Int64
	var writing sync.WaitGroup
	writing.Go(func() {
		for g.Revision++; s.Update(g, nil) == nil; g.Revision++ {
			acknowledged.Store(int64(g.Revision))
		}
	})
	for acknowledged.Load() == 0 {
		time.Sleep(time.Millisecond)
	}
	least, file := acknowledged.Load(), filepath.Join(copyDir, fileName)
	must(t, BackUpSQLite(t.Context(), dir, file))
	must(t, s.Close())
	writing.Wait()

	if got, err := opening(t, OpenSQLite, copyDir)().Load(t.Context(), "g"); err != nil || int64(got.Revision) < least {
		t.Errorf("the copy has revision %d, %v; want %d or later", got.Revision, err, least)
	}
}

func TestOpenSaysWhatToDo(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, fileName)
	must(t, os.WriteFile(file, []byte(strings.Repeat("not a database\n", 100)), 0o600))
	for dir, want := range map[string]string{dir: "move it away", filepath.Join(file, "games"): "--data"} {
		if _, err := OpenSQLite(t.Context(), dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("OpenSQLite(%s) = %v, want advice with %q", dir, err, want)
		}
	}
	for url, want := range map[string]string{
		"mysql://ann:secret@/games":                "must be a PostgreSQL URL",
		"postgres://ann:secret@/games?host=" + dir: "check --database",
	} {
		if _, err := OpenPostgres(t.Context(), url); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("OpenPostgres(%s) = %v, want advice with %q", url, err, want)
		}
	}
}

func TestADatabaseFromALaterVersionIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	s := opening(t, OpenSQLite, dir)()
	must(t, s.write(&write{query: `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`}))
	must(t, s.Close())
	if _, err := OpenSQLite(t.Context(), dir); !errors.Is(err, errNewer) {
		t.Errorf("got %v", err)
	}
}

func TestAPageOfGamesCostsNoMoreForALongHistory(t *testing.T) {
	s := opening(t, OpenSQLite, t.TempDir())()
	s.readers.SetMaxOpenConns(1)
	pagesRead := func(player string, games int) (pages int64) {
		must(t, s.write(&write{args: []any{player, games}, query: `
			WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < $2)
			INSERT INTO games (id, white, black, live, listed, revision, state, moves)
			SELECT $1 || i, $1, $1, false, false, 1, hex(zeroblob(400)), '' FROM n`}))
		if listed, err := s.List(t.Context(), player, "", 20); err != nil || len(listed) != 20 {
			t.Fatalf("listed %d, %v", len(listed), err)
		}
		conn, err := s.readers.Conn(t.Context())
		must(t, err)
		defer conn.Close()
		must(t, conn.Raw(func(raw any) (err error) {
			pages, _, err = raw.(driver.Conn).Raw().Status(sqlite3.DBSTATUS_CACHE_MISS, true)
			return err
		}))
		return pages
	}
	if few, many := pagesRead("ann", 100), pagesRead("bob", 3000); many > 2*few {
		t.Errorf("%d pages of the file were read among 100 games, and %d among 3,000", few, many)
	}
}

func TestReadsWithoutAGapDoNotLetTheLogGrow(t *testing.T) {
	usual := checkpointPages
	t.Cleanup(func() { checkpointPages = usual })
	checkpointPages = 50
	dir := t.TempDir()
	s := opening(t, OpenSQLite, dir)()
	g := create(t, s, "g", Keys{})
	ctx, stop := context.WithCancel(t.Context())
	var reading sync.WaitGroup
	defer reading.Wait()
	defer stop()
	slowly := func(*sql.Rows) (any, error) {
		time.Sleep(10 * time.Millisecond)
		return nil, nil
	}
	for range maxReaders {
		reading.Go(func() {
			for ctx.Err() == nil {
				_, _ = collect(ctx, s, slowly, `SELECT id FROM games`)
			}
		})
	}
	const pageBytes = 4096
	for range 60 {
		g.Revision++
		g.Moves = strings.Repeat(fmt.Sprint(g.Revision%10), 10*pageBytes)
		must(t, s.Update(g, nil))
	}
	log, err := os.Stat(filepath.Join(dir, fileName+"-wal"))
	must(t, err)
	if pages := int(log.Size() / pageBytes); pages > 3*checkpointPages {
		t.Errorf("the log has grown to %d pages", pages)
	}
}

func TestTheLogShrinksAfterALongRead(t *testing.T) {
	dir := t.TempDir()
	s := opening(t, OpenSQLite, dir)()
	log := filepath.Join(dir, fileName+"-wal")
	const grown = 200 << 20
	must(t, os.Truncate(log, grown)) // with a hole, which costs no writing
	_, err := s.db.(*sqlite).conn.ExecContext(t.Context(), "PRAGMA wal_checkpoint")
	must(t, err)
	create(t, s, "g", Keys{})
	info, err := os.Stat(log)
	must(t, err)
	if info.Size() >= grown {
		t.Errorf("the log still has %d bytes", info.Size())
	}
}
