package coach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// spelt writes a reason as "KIND GIVES/TAKES TIP".
func spelt(r Reason) string {
	return strings.TrimSpace(fmt.Sprintf("%s %d/%d %s", r.Kind, r.Gives.Count, r.Takes.Count, r.Tip))
}

// The lines are given, so that these cases do not hang on the evaluation.
func TestFaults(t *testing.T) {
	for _, test := range []struct {
		variant           draughts.Variant
		fen, played, best string
		want              string
		pliesOfRefutation int
	}{
		{american, "W:W20,24,30:B2,6,11", "20-16 11x27 30-26", "30-26", "steps_into_jump 0/2 spot-a-multi-jump", 1},
		{american, "W:W18,23,32:B1,9,14", "23-19 14x23 19-15", "32-27", "opens_gap 0/1 spot-a-multi-jump", 1},
		{american, "W:W17,30:B10,14", "30-26 14x21", "17-13", "ignores_threat 0/1 edge", 1},
		{american, "W:W8,25,26,32:B13,17,18", "8-3 17-22 26x17 13x29 3-7", "25-21", "allows_shot 1/2 costly-king", 3},
		{american, "B:W23,27,32:B3,11,14", "11-16 23-19 16x23 27x9", "3-7", "allows_shot 1/2 sacrifice", 3},
		{american, "W:W23,27,32:B3,14,16", "32-28 3-7", "23-19 16x23 27x9", "misses_shot 1/2 sacrifice", 0},
		{american, "W:W23,30,31:B9,20,22", "30-26 22-25 23-18 25-29 18-15", "23-19", "allows_king 0/0 back-row", 3},
		{american, "B:W10,12,14:B2,3,7,20", "20-24 12-8 3x12 10x3", "7-11", "allows_combination 1/1 worth-of-a-king", 3},
		{american, "W:W24,30:B1,2", "24-20 1-6", "24-19", "goes_to_edge 0/0 centre", 1},
		{american, "W:W24,28,30:B1,2", "30-26 1-6", "24-19", "leaves_back_row 0/0 back-row", 1},
		{american, "W:W23,27,32:B3,14", "23-18 14x23 27x18 3-7", "32-28", "poor_trade 0/0", 3},
		{american, "W:W19,29,30,32:B1,10,11", "30-26 11-15 29-25 15x24 32-28 1-5 28x19", "32-27", "loses_ground 0/0", 6}, // a slow trade
		{russian, "W:W16,28:B15,18", "16-11 15x8", "16-12", "steps_into_jump 0/1 no-safe-side", 1},
		{international, "W:W29,34,40:B2,18,20", "29-23 18x29 34x23", "29-24 20x29 34x12", "misses_shot 1/2 sacrifice", 0},
		{international, "B:W26,28,37:B2,12,17,21", "17-22 28x8 2x13 26x17", "2-7", "bad_exchange 1/3 count-the-exchange", 3},
	} {
		line := func(moves string, score engine.Score) engine.Line {
			pv := played(t, test.variant, test.fen, moves).Moves()
			return engine.Line{Move: pv[0], Score: score, PV: pv}
		}
		p := played(t, test.variant, test.fen, "").Position()
		fault, refutation := blame(p, line(test.best, 0), line(test.played, -150), draughts.Outcome{})
		if spelt(fault) != test.want || len(refutation) != test.pliesOfRefutation || fault.Side != p.Turn() {
			t.Errorf("%s in %s: %s, shown by %v; want %s", test.played, test.fen, spelt(fault), refutation, test.want)
		}
	}
}

func TestTheBetterLineShowsTheKingThatWasMissed(t *testing.T) {
	const fen = "W:W17,32:B4,12"
	pv := played(t, american, fen, "17-13 4-8 32-27 8-11 13-9 11-15 9-6 15-18 6-1").Moves()
	advice := advise(played(t, american, fen, ""), engine.Line{Move: pv[0], PV: pv}, false, missesKing)
	if advice.Reason.Kind != headsForKing || len(advice.Line) != len(pv) {
		t.Errorf("%+v", advice)
	}
}

func TestRepetitionsAreSeenAndNamed(t *testing.T) {
	exact := withTables(t, american)
	judged := func(game *draughts.Game, text string) Verdict {
		move, err := game.Position().ParseMove(text)
		check(t, err)
		verdict, err := exact.Judge(t.Context(), game, move, CloseLook)
		check(t, err)
		return verdict
	}
	ahead := played(t, american, "B:WK22,K19:BK5", "5-1 22-18 1-5 18-22 5-1 22-18 1-5")
	if v := judged(ahead, "18-22"); v.Judgement != Blunder || v.Fault.Kind != repeats {
		t.Errorf("two kings repeat against one: %+v", v)
	}
	// Without the history the position is lost, and would make no puzzle.
	behind := played(t, american, "W:WK18,K19:BK1", "18-22 1-5 22-18 5-1 18-22 1-5 22-18")
	if v := judged(behind, "5-9"); v.Judgement != Blunder || v.Best.Reason.Kind != draws || v.Clear {
		t.Errorf("the lone king could have repeated: %+v", v)
	}
}

func TestTheSecondHalfOfATradeIsNotCalledFree(t *testing.T) {
	advice, err := plain.Hint(t.Context(), played(t, american, "", "11-15 22-18 15x22"))
	if err != nil || spelt(advice.Reason) != "recaptures 0/1" {
		t.Errorf("%s, %v", spelt(advice.Reason), err)
	}
}

func TestHints(t *testing.T) {
	for _, test := range []struct {
		variant         draughts.Variant
		fen, move, want string
	}{
		{american, "W:W29:B1", "29-25", "only_move 0/0"},
		{american, "W:W26:B13", "26-22", "wins_game 0/0"},
		{american, "W:W23,27,32:B3,14,16", "23-19", "plays_shot 1/2"},
		{american, "W:W17,30:B10,14", "17-13", "meets_threat 0/0"},
		{russian, "B:Wa1,a3,c1,c3,e1,e3,f2,g1,g3,h4,b2,d2:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,e5", "e5-d4", "plays_shot 1/2"},
	} {
		game := played(t, test.variant, test.fen, "")
		advice, err := plain.Hint(t.Context(), game)
		check(t, err)
		if move := game.Position().FormatMove(advice.Move); move != test.move || spelt(advice.Reason) != test.want {
			t.Errorf("%s: %s, %s; want %s, %s", test.fen, move, spelt(advice.Reason), test.move, test.want)
		}
	}
}
