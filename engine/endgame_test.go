package engine_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/tablebase"
)

var (
	builtTables = flag.String("tables", "", "a folder of larger tables to play from")
	wonEndings  = flag.Int("endings", 60, "how many won endings of each variant to play out")
)

func tablesOf(t *testing.T, v draughts.Variant, pieces int) *tablebase.Tables {
	t.Helper()
	if *builtTables != "" {
		return tablebase.Open(*builtTables)
	}
	tables := tablebase.Open(t.TempDir())
	if err := tables.Build(t.Context(), v, pieces, tablebase.BuildOptions{}); err != nil {
		t.Fatal(err)
	}
	return tables
}

// scatter places pieces at random until they make a position.
func scatter(rng *rand.Rand, v draughts.Variant, pieces int) draughts.Position {
	for {
		setup := draughts.Setup{Variant: v, Turn: draughts.Side(rng.IntN(2))}
		for _, number := range rng.Perm(v.Squares().Len())[:pieces] {
			sq, _ := v.Square(number + 1)
			*[]*draughts.Squares{&setup.White, &setup.Black}[rng.IntN(2)] |= sq.Set()
			setup.Kings |= sq.Set() * draughts.Squares(rng.IntN(2))
		}
		if p, err := setup.Position(); err == nil && !p.Outcome().Over() {
			return p
		}
	}
}

func TestTheTopLevelWinsEveryWonEnding(t *testing.T) {
	for v, pieces := range map[draughts.Variant]int{draughts.American: 4, draughts.Russian: 4, draughts.International: 3} {
		tables, rng := tablesOf(t, v, pieces), rand.New(rand.NewPCG(1, 2))
		e, longest := engine.New(engine.Options{HashMB: 1, Tables: tables}), 0
		for won := 0; won < *wonEndings; {
			game := draughts.NewGame(scatter(rng, v, tables.Pieces(v)))
			if result, _, _ := tables.Lookup(game.Position(), game.DrawCounts()); result != tablebase.Win {
				continue
			}
			for !game.Outcome().Over() {
				m, err := e.Play(t.Context(), game, engine.MaxLevel, rng)
				if err != nil || game.Play(m) != nil {
					t.Fatalf("%v: %v, %v", game.Position(), m, err)
				}
				// The defence takes any draw, and otherwise the longest way.
				if _, replies, err := tables.Keeping(t.Context(), game); err != nil || len(replies) > 0 && game.Play(replies[0]) != nil {
					break
				}
			}
			if winner, over := game.Outcome().Winner(); !over || winner != game.Start().Turn() {
				t.Fatalf("%v %v: %v after %v", v, game.Start(), game.Outcome(), game.Moves())
			}
			won, longest = won+1, max(longest, game.Plies())
		}
		t.Logf("%v: won %d endings of %d pieces, the longest in %d plies", v, *wonEndings, tables.Pieces(v), longest)
	}
}

func searchWithTables(t *testing.T, fen string, limits engine.Limits) (draughts.Position, engine.Result) {
	t.Helper()
	p, err := draughts.American.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	result, err := engine.New(engine.Options{Tables: tablesOf(t, draughts.American, 3)}).Search(t.Context(), draughts.NewGame(p), limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, result
}

func TestAShallowSearchSeesIntoTheTables(t *testing.T) {
	// White takes a man, and has two kings against one.
	_, result := searchWithTables(t, "W:WK22,K30:B18,K1", engine.Limits{Depth: 1})
	if plies, forced := result.Score.Plies(); !forced || result.Score < 0 || plies < 9 {
		t.Errorf("got %v", result.Score)
	}
}

func TestACoveredPositionGetsExactLines(t *testing.T) {
	p, result := searchWithTables(t, "W:WK1,K2:BK14", engine.Limits{Depth: 1, Lines: 9})
	if result.Score != engine.Win-33 || len(result.PV) != 33 || len(result.Lines) != len(p.Moves()) ||
		!slices.IsSortedFunc(result.Lines, func(a, b engine.Line) int { return int(b.Score - a.Score) }) {
		t.Errorf("got %+v", result.Lines)
	}
}

func TestADrawnEndingIsHeld(t *testing.T) {
	p, result := searchWithTables(t, "W:WK1:BK10", engine.Limits{Depth: 4})
	if replies := p.Play(result.Move).Moves(); result.Score != 0 || replies[0].IsCapture() {
		t.Errorf("got %v, %v", result.Move, result.Score)
	}
}
