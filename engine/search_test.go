package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

func newGame(t testing.TB, v draughts.Variant, fen, moves string) *draughts.Game {
	t.Helper()
	p, err := v.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := draughts.NewGame(p)
	for text := range strings.FieldsSeq(moves) {
		m, err := game.Position().ParseMove(text)
		if err = errors.Join(err, game.Play(m)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func search(t testing.TB, game *draughts.Game, limits Limits) Result {
	t.Helper()
	result, err := New(Options{HashMB: 1}).Search(t.Context(), game, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// randomGame plays up to plies random moves, and stops short of the end.
func randomGame(rng *rand.Rand, v draughts.Variant, plies int) *draughts.Game {
	game := draughts.NewGame(v.Start())
	for range plies {
		moves := game.Position().Moves()
		if game.Play(moves[rng.IntN(len(moves))]) != nil || game.Outcome().Over() {
			game.Undo()
			break
		}
	}
	return game
}

func TestFindsForcedWins(t *testing.T) {
	for _, c := range []struct {
		name      string
		variant   draughts.Variant
		fen, move string
		plies     int
	}{
		{"blockade", draughts.American, "W:W29,30:B21", "29-25", 1},
		{"give one, take two", draughts.American, "W:W24,27,32:B14,16", "24-19", 3},
		{"the opposition", draughts.International, "W:W36:B21", "36-31", 5},
	} {
		game := newGame(t, c.variant, c.fen, "")
		result := search(t, game, Limits{Depth: 12})
		if move := game.Position().FormatMove(result.Move); move != c.move || result.Score != Win-Score(c.plies) {
			t.Errorf("%s: %s, %v", c.name, move, result.Score)
		}
	}
}

// solve is plain minimax over the rules, draws included: +1, 0 or -1 within depth.
func solve(game *draughts.Game, depth int) int {
	if winner, won := game.Outcome().Winner(); won {
		return map[bool]int{true: 1, false: -1}[winner == game.Position().Turn()]
	}
	if game.Outcome().Over() || depth == 0 {
		return 0
	}
	best := -1
	for _, m := range game.Position().Moves() {
		if best < 1 && game.Play(m) == nil {
			best = max(best, -solve(game, depth-1))
			game.Undo()
		}
	}
	return best
}

func TestAgreesWithMinimaxNearTheEnd(t *testing.T) {
	rng, decided := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 150 {
		game := randomGame(rng, draughts.Variants()[round%3], 1000)
		for range rng.IntN(4) {
			game.Undo()
		}
		want, result := solve(game, 4), search(t, game, Limits{Depth: 12})
		plies, forced := result.Score.Plies()
		if want != 0 {
			decided++
		}
		if want != 0 && (!forced || (result.Score > 0) != (want > 0)) || want == 0 && forced && plies <= 4 {
			t.Errorf("%v: minimax says %d, the search %v", game.Position(), want, result.Score)
		}
	}
	if decided < 30 {
		t.Errorf("only %d positions were decided", decided)
	}
}

func TestSeesADrawCountRunOut(t *testing.T) {
	const start, shuffle = "W:WK47,K48:BK1", "47-42 1-6 42-37 6-1 48-43 1-6 43-49 6-1"
	late := newGame(t, draughts.International, start, shuffle)
	if score := search(t, late, Limits{Depth: 8}).Score; score != 0 {
		t.Errorf("with two plies left: %v", score)
	}
	fresh := draughts.NewGame(late.Position())
	if score := search(t, fresh, Limits{Depth: 4}).Score; score <= 0 {
		t.Errorf("with a fresh count: %v", score)
	}
}

func TestTheLoserTakesAThirdRepetition(t *testing.T) {
	game := newGame(t, draughts.American, "W:WK29,K30,K31:BK1", "31-27 1-5 27-31 5-1 31-27 1-5 27-31")
	if result := search(t, game, Limits{Depth: 8}); game.Position().FormatMove(result.Move) != "5-1" || result.Score != 0 {
		t.Errorf("got %v, %v", result.Move, result.Score)
	}
}

func TestEveryReportedLineIsLegal(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(2, 2)), New(Options{HashMB: 1, Threads: 2})
	for round := range 90 {
		game, depth := randomGame(rng, draughts.Variants()[round%3], rng.IntN(90)), 0
		_, err := e.Search(t.Context(), game, Limits{Depth: 8}, func(result Result) {
			if depth++; result.Depth != depth || result.PV[0] != result.Move {
				t.Errorf("%v: report %d is %+v", game.Position(), depth, result)
			}
			line := game.Clone()
			for _, m := range result.PV {
				if err := line.Play(m); err != nil {
					t.Errorf("%v: %v: %v", game.Position(), result.PV, err)
				}
			}
		})
		if err != nil || depth == 0 {
			t.Errorf("%v: %d reports, %v", game.Position(), depth, err)
		}
	}
}

func TestANodeLimitedSearchRepeatsExactly(t *testing.T) {
	game, e := draughts.NewGame(draughts.International.Start()), New(Options{})
	first, _ := e.Search(t.Context(), game, Limits{Nodes: 50_000}, nil)
	e.Reset()
	second, _ := e.Search(t.Context(), game, Limits{Nodes: 50_000}, nil)
	if first.Nodes != second.Nodes || !slices.Equal(first.PV, second.PV) || first.Nodes < 50_000 || first.Nodes > 50_000+2*nodesPerPoll {
		t.Errorf("%+v, then %+v", first, second)
	}
}

func TestAStoppedSearchStillHasAMove(t *testing.T) {
	game := draughts.NewGame(draughts.Russian.Start())
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, limits := range map[context.Context]Limits{cancelled: {}, t.Context(): {Time: time.Nanosecond}} {
		if result, err := New(Options{Threads: 2}).Search(ctx, game, limits, nil); err != nil || !game.Position().IsLegal(result.Move) {
			t.Errorf("got %v, %v", result.Move, err)
		}
	}
}

func TestAFinishedGameIsNotSearched(t *testing.T) {
	game, e := newGame(t, draughts.American, "B:W19:B15", "15x24"), New(Options{HashMB: 1})
	_, searchErr := e.Search(t.Context(), game, Limits{}, nil)
	_, playErr := e.Play(t.Context(), game, MinLevel, nil)
	if !errors.Is(searchErr, draughts.ErrGameOver) || !errors.Is(playErr, draughts.ErrGameOver) {
		t.Errorf("got %v and %v", searchErr, playErr)
	}
}

func TestSearchingAllocatesNothingForEachNode(t *testing.T) {
	game, e := draughts.NewGame(draughts.Russian.Start()), New(Options{})
	allocs := testing.AllocsPerRun(2, func() { _, _ = e.Search(t.Context(), game, Limits{Nodes: 300_000}, nil) })
	if allocs > 100 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestSeveralBestLines(t *testing.T) {
	game := newGame(t, draughts.American, "W:W24,27,32:B14,16", "")
	result := search(t, game, Limits{Depth: 8, Lines: 99})
	moves := map[draughts.Move]bool{}
	for _, line := range result.Lines {
		moves[line.PV[0]] = true
	}
	sorted := slices.IsSortedFunc(result.Lines, func(a, b Line) int { return int(b.Score - a.Score) })
	if len(moves) != len(game.Position().Moves()) || !sorted || result.Lines[0].Score != Win-3 || result.Lines[1].Score >= Win-3 {
		t.Errorf("got %+v", result.Lines)
	}
}

func TestThreadsThatShareOutMovesMissNone(t *testing.T) {
	rng, pair := rand.New(rand.NewPCG(8, 9)), New(Options{HashMB: 1, Threads: 3})
	game := newGame(t, draughts.American, "W:WK14,K15:BK5", "")
	want := search(t, game, Limits{Depth: 30}).Score
	if got, err := pair.Search(t.Context(), game, Limits{Depth: 30}, nil); err != nil || got.Score != want || want < decided {
		t.Errorf("three threads find %v, and one %v", got.Score, want)
	}
	for turn := range 100 {
		r := rank(rng.IntN(2*historyLimit)-historyLimit)<<32 | rank(rng.Uint32())
		later := r.postpone(turn)
		_, before := r.turn()
		if got, postponed := later.turn(); before || !postponed || got != turn || later >= r || later.place() != r.place() || later.key() != r.key() {
			t.Fatalf("%x, postponed at %d, is %x", r, turn, later)
		}
	}
}
