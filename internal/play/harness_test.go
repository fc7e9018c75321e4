package play

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ncruces/go-sqlite3/driver"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/store"
)

const ann, bob Player = "ann", "bob"

var errBroken = errors.New("broken")

// A harness is a service on a real database and a make-believe clock, with a
// computer that plays its first legal move, and switches to make things fail.
type harness struct {
	*Service
	t       *testing.T
	dir     string
	engines fakeEngines
}

type fakeEngines struct {
	takes, searches, cancelled atomic.Int64 // takes is a time.Duration
	broken, acceptsDraws       atomic.Bool
	clock                      atomic.Pointer[engine.Clock] // of the last search
}

func (e *fakeEngines) MoveTimed(ctx context.Context, _ string, g *draughts.Game, _ engine.Level, clock engine.Clock) (draughts.Move, error) {
	e.clock.Store(&clock)
	e.searches.Add(1)
	if e.broken.Load() {
		return draughts.Move{}, errBroken
	}
	if !wait(ctx, time.After(time.Duration(e.takes.Load()))) {
		e.cancelled.Add(1)
	}
	return g.Position().Moves()[0], ctx.Err()
}

func (e *fakeEngines) AcceptsDraw(ctx context.Context, _ string, _ *draughts.Game, _ draughts.Side) (bool, error) {
	wait(ctx, time.After(time.Second))
	return e.acceptsDraws.Load(), ctx.Err()
}

func run(t *testing.T, test func(*testing.T, *harness)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := &harness{t: t, dir: t.TempDir()}
		h.start()
		defer h.shutDown()
		test(t, h)
	})
}

func (h *harness) start() {
	db, err := store.OpenSQLite(h.t.Context(), h.dir)
	h.must(err)
	h.Service = Start(Config{Store: db, Engines: &h.engines, Pause: DefaultPause, Log: slog.New(slog.DiscardHandler)})
}

func (h *harness) shutDown() {
	h.Stop()
	h.must(h.store.Close())
}

// restartAfter leaves the service down for a while.
func (h *harness) restartAfter(d time.Duration) {
	h.shutDown()
	time.Sleep(d)
	h.start()
}

// fillDisk makes every write fail, until the function that it returns is called.
func (h *harness) fillDisk() (free func()) {
	run := func(format string) {
		synctest.Wait()
		db, err := driver.Open(filepath.Join(h.dir, "kingme.db"))
		h.must(err)
		defer db.Close()
		for _, table := range []string{"games", "uptime"} {
			_, err = db.ExecContext(h.t.Context(), fmt.Sprintf(format, table))
			h.must(err)
		}
	}
	run(`CREATE TRIGGER full_%[1]s BEFORE UPDATE ON %[1]s BEGIN SELECT RAISE(FAIL, 'full'); END`)
	return func() { run(`DROP TRIGGER full_%s`) }
}

func (h *harness) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

const usual = "W:W21-32:B1-12"

// game starts an American game in which ann has White, and plays her moves.
func (h *harness) game(opponent Opponent, fen, moves string) string {
	h.t.Helper()
	start, err := draughts.American.ParseFEN(fen)
	h.must(err)
	g, err := h.Create(h.t.Context(), ann, Settings{Start: start, Opponent: opponent, Level: 1})
	h.must(err)
	h.play(g.ID, moves)
	return g.ID
}

// friendly starts an American game in which ann has White and bob has joined, and plays moves.
func (h *harness) friendly(clock TimeControl, moves string) string {
	h.t.Helper()
	g := h.ok(h.Create(h.t.Context(), ann, Settings{Start: whiteFirst, Opponent: Friend, Clock: clock}))
	h.ok(h.Join(h.t.Context(), g.ID, bob))
	h.play(g.ID, moves)
	return g.ID
}

var whiteFirst = draughts.American.Start().WithTurn(draughts.White)

// play makes each move for whoever is to move.
func (h *harness) play(id, moves string) {
	h.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		g := h.stored(id)
		h.ok(h.Move(h.t.Context(), id, g.Players[g.Position.Turn()].Holder, g.Plies, move, 0))
	}
}

func (h *harness) ok(g *Game, err error) *Game {
	h.t.Helper()
	h.must(err)
	return g
}

// refuses returns a check that a call failed with want.
func (h *harness) refuses(want error) func(*Game, error) {
	return func(_ *Game, err error) {
		h.t.Helper()
		if !errors.Is(err, want) {
			h.t.Fatalf("error %v, want %v", err, want)
		}
	}
}

// stored reads the database, since a look through the service would wake a
// computer that had given up.
func (h *harness) stored(id string) *Game {
	h.t.Helper()
	record, err := h.store.Load(h.t.Context(), id)
	h.must(err)
	return h.ok(h.restore(record, nil))
}

// watch connects a player, and returns the latest that they were shown.
func (h *harness) watch(id string, player Player) (latest *atomic.Pointer[Game], leave func()) {
	h.t.Helper()
	latest = new(atomic.Pointer[Game])
	leave, err := h.Watch(h.t.Context(), id, player, latest.Store)
	h.must(err)
	return latest, leave
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// after lets time pass and checks the game's length.
func (h *harness) after(d time.Duration, id string, wantPlies int) {
	h.t.Helper()
	pass(d)
	if g := h.stored(id); g.Plies != wantPlies {
		h.t.Fatalf("after %v the moves are %q, want %d", d, g.moves, wantPlies)
	}
}

// endsAfter lets time pass and checks why the game has ended, or with "" that it has not.
func (h *harness) endsAfter(d time.Duration, id string, want draughts.Reason) *Game {
	h.t.Helper()
	pass(d)
	g := h.stored(id)
	if g.Outcome.Reason != want {
		h.t.Fatalf("after %v the outcome is %v, want %q", d, g.Outcome, want)
	}
	return g
}
