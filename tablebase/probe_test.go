package tablebase

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

// referee solves endings by plain minimax over the rules' own counts, which
// end every game. It takes from the tables only which positions would be drawn
// even with no limit.
type referee struct {
	tables *Tables
	known  map[claim]Result
}

func (r *referee) result(p draughts.Position, counts draughts.DrawCounts) Result {
	moves := p.Moves()
	if len(moves) == 0 {
		return Loss
	}
	c, _ := r.tables.cell(boards[p.Variant()](), p)
	if left, running := counts.Left(); running && left == 0 || c.far == 0 {
		return Draw
	}
	state, hoped := claim{position: p, counts: counts}, c.unlimited().result()
	result, found := r.known[state]
	if found {
		return result
	}
	result = min(hoped, Draw)
	for _, m := range moves {
		if result = max(result, -r.result(p.Play(m), counts.After(p, m, p.Play(m)))); result == max(hoped, Draw) {
			break
		}
	}
	r.known[state] = result
	return result
}

func TestAnswersAgreeWithMinimaxAsTheCountsRunDown(t *testing.T) {
	type ending struct {
		variant  draughts.Variant
		material material
	}
	cases, games := []ending{
		{draughts.American, material{army{kings: 2}, army{kings: 1}}},
		{draughts.Russian, material{army{kings: 3}, army{kings: 1}}},
		{draughts.Russian, material{army{men: 2}, army{kings: 1}}},
		{draughts.International, material{army{men: 1, kings: 1}, army{kings: 1}}},
		{draughts.International, material{army{kings: 3}, army{kings: 1}}},
	}, 12
	if *built != "" { // these take minutes
		withMan := material{army{men: 1, kings: 2}, army{kings: 1}}
		cases, games = append(cases, ending{draughts.Russian, withMan}, ending{draughts.International, withMan}), 100
	}
	cutShort := 0
	for _, c := range cases {
		tables, rng := tablesOf(t, c.variant), rand.New(rand.NewPCG(3, 4))
		truth := referee{tables, map[claim]Result{}}
		for played := 0; played < games; {
			game := draughts.NewGame(randomPosition(rng, c.variant, c.material))
			if _, plies, _ := tables.Lookup(game.Position(), game.DrawCounts()); plies < 5 {
				continue
			}
			// The players dawdle: any move will do that would keep the win with no limit.
			played++
			for !game.Outcome().Over() {
				p, counts := game.Position(), game.DrawCounts()
				unlimited, _ := tables.cell(boards[c.variant](), p)
				want, got := truth.result(p, counts), tables.newReader(t.Context(), c.variant).result(p, counts)
				if quick, _, sure := tables.Lookup(p, counts); got != want || sure && quick != want {
					t.Fatalf("%v %v after %v from %v: %v, and %v by Lookup, want %v", c.variant, p, game.Moves(), game.Start(), got, quick, want)
				}
				if want != unlimited.unlimited().result() {
					cutShort++
				}
				moves := slices.DeleteFunc(p.Moves(), func(m draughts.Move) bool {
					next, _ := tables.cell(boards[c.variant](), p.Play(m))
					return next.unlimited().result() != -unlimited.unlimited().result()
				})
				if unlimited.far == 0 || game.Play(moves[rng.IntN(len(moves))]) != nil {
					break
				}
			}
		}
	}
	if cutShort == 0 {
		t.Error("no count ever mattered")
	}
}

func play(t *testing.T, game *draughts.Game, moves ...draughts.Move) {
	t.Helper()
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALineEndsTheGameAsPromised(t *testing.T) {
	for _, v := range draughts.Variants() {
		tables, rng := tablesOf(t, v), rand.New(rand.NewPCG(5, 6))
		all := endings(tables.Pieces(v))
		for range 150 {
			halves := all[rng.IntN(len(all))].halves()
			game := draughts.NewGame(randomPosition(rng, v, halves[rng.IntN(len(halves))]))
			a, err := tables.Probe(t.Context(), game)
			if err != nil {
				t.Fatal(err)
			}
			moves, err := tables.Moves(t.Context(), game)
			if err != nil || len(moves) != len(game.Position().Moves()) || len(moves) > 0 && moves[0].Result != a.Result {
				t.Fatalf("%v is a %v, but its moves give %v, %v", game.Position(), a.Result, moves, err)
			}
			play(t, game, a.Line...)
			winner, won := game.Outcome().Winner()
			if won != (a.Result != Draw) || won && (a.Plies != game.Plies() || (winner == game.Start().Turn()) != (a.Result == Win)) {
				t.Fatalf("%v: promised a %v in %d, and got %v after %v", game.Start(), a.Result, a.Plies, game.Outcome(), a.Line)
			}
		}
	}
}

func TestDawdlingCutsAWinShort(t *testing.T) {
	tables, game := tablesOf(t, draughts.Russian), draughts.NewGame(parse(t, draughts.Russian, "W:WKa1,Kc3,Kb4:BKf8"))
	for {
		moves, err := tables.Moves(t.Context(), game)
		if err != nil || game.Outcome().Over() {
			t.Fatalf("no win was cut short: %v", err)
		}
		if i := slices.IndexFunc(moves, func(a Answer) bool { return a.CutShort }); i >= 0 {
			play(t, game, moves[i].Line...)
			break
		}
		slowest := slices.IndexFunc(moves, func(a Answer) bool { return a.Result != moves[0].Result }) - 1
		if moves[0].Result == Loss {
			slowest = 0
		}
		play(t, game, moves[max(slowest, 0)].Line[0])
	}
	now, _ := tables.Probe(t.Context(), game)
	afresh, _ := tables.Probe(t.Context(), draughts.NewGame(game.Position()))
	if now.Result != Draw || !now.CutShort || afresh.Result == Draw {
		t.Errorf("%v is a %v in the game and a %v afresh", game.Position(), now.Result, afresh.Result)
	}
}

func TestTheLoserTakesAThirdRepetition(t *testing.T) {
	tables, game := tablesOf(t, draughts.American), draughts.NewGame(parse(t, draughts.American, "W:WK29,K30:BK1"))
	for _, text := range []string{"29-25", "1-5", "25-29", "5-1", "29-25", "1-5", "25-29"} {
		m, err := game.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		play(t, game, m)
	}
	if a, err := tables.Probe(t.Context(), game); err != nil || a.Result != Draw || game.Position().FormatMove(a.Line[0]) != "5-1" {
		t.Errorf("got %+v, %v; want a draw by 5-1", a, err)
	}
}

func TestPositionsWithoutATable(t *testing.T) {
	small := draughts.NewGame(parse(t, draughts.American, "W:WK29:BK1"))
	for tables, game := range map[*Tables]*draughts.Game{
		nil: small, Open(t.TempDir()): small, tablesOf(t, draughts.American): draughts.NewGame(draughts.American.Start()),
	} {
		_, _, sure := tables.Lookup(game.Position(), game.DrawCounts())
		_, noMoves := tables.Moves(t.Context(), game)
		if _, err := tables.Probe(t.Context(), game); !errors.Is(err, ErrNotCovered) || !errors.Is(noMoves, ErrNotCovered) || sure {
			t.Errorf("%v: %v, %v", game.Position(), err, noMoves)
		}
	}
}
