package puzzle

import (
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// judged returns the judgement of some moves, and whether it took an engine.
func judged(t *testing.T, p Puzzle, moves []draughts.Move) (j Judgement, searched bool) {
	t.Helper()
	game := draughts.NewGame(p.Start)
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	j, err := p.Judge(t.Context(), game, func(search func(*engine.Engine) error) error {
		searched = true
		return search(engine.New(engine.Options{HashMB: 4}))
	})
	if err != nil {
		t.Fatal(err)
	}
	return j, searched
}

func expect(t *testing.T, p Puzzle, moves string, verdict Verdict, remark Remark) {
	t.Helper()
	line, err := parseLine(p.Start, strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	if j, _ := judged(t, p, line); j.Verdict != verdict || j.Remark != remark {
		t.Errorf("%s is %s (%s), want %s (%s)", moves, j.Verdict, j.Remark, verdict, remark)
	}
}

func TestFollowingTheHintsSolvesEveryPuzzleWithoutAnEngine(t *testing.T) {
	for _, v := range draughts.Variants() {
		for _, e := range Embedded(v) {
			var moves []draughts.Move
			j, searched := judged(t, e.Puzzle, nil)
			for j.Verdict == Asking && !searched {
				moves = append(moves, j.Hint)
				j, searched = judged(t, e.Puzzle, moves)
				moves = append(moves, j.Reply...)
			}
			if j.Verdict != Solved || searched || len(moves) != len(e.Line) {
				t.Fatalf("%s is %s after %d plies", e.Puzzle, j.Verdict, len(moves))
			}
		}
	}
}

func TestAMoveThatWinsAsWellIsRight(t *testing.T) {
	// Either landing square ends the game.
	p := mustParse(t, draughts.Russian, "W:WKa7,Kf2:BKh2 a7-b8 h2-g1 b8-a7 g1:e3 a7:g1")
	expect(t, p, "a7-b8 h2-g1 b8-a7 g1:e3 a7:f2", Solved, AsGood)
	expect(t, p, "a7-b8 h2-g1 f2-h4", Wrong, Missed)

	// The same trap from the other end: the puzzle follows it to the win.
	p = mustParse(t, draughts.American, "W:WK14,K15:BK29 15-18 29-25 14-17 25-29 17-22 29-25 22x29")
	moves, err := parseLine(p.Start, []string{"14-17"})
	if err != nil {
		t.Fatal(err)
	}
	j, _ := judged(t, p, moves)
	if j.Verdict != Asking || j.Remark != AsGood {
		t.Fatalf("another first move is %s (%s)", j.Verdict, j.Remark)
	}
	for j.Verdict == Asking {
		moves = append(append(moves, j.Reply...), j.Hint)
		j, _ = judged(t, p, moves)
	}
	if end := steps(p.Start, moves)[len(moves)-1].after; j.Verdict != Solved || !end.Outcome().Over() {
		t.Errorf("the other way is %s in %s", j.Verdict, end)
	}
}

func TestAWrongMoveIsRefuted(t *testing.T) {
	p := mustParse(t, draughts.Russian, "W:Wc5,b4,h4,a3,b2,h2,a1,e1:Bb8,d8,f8,h8,a7,e7,e5,e3 c5-b6 a7:c5 b4:d6:f4:d2")
	expect(t, p, "e1-f2", Wrong, Punished)
}

func TestAMistakeThatKeptALeadIsStillWrong(t *testing.T) {
	// Black is a man up, and the shot wins another.
	start, err := draughts.International.ParseFEN("B:W27,28,29,31,33,35,36,39,41,42,43,44,45,47,48,49,50:B1-14,16,18,19,20")
	if err != nil {
		t.Fatal(err)
	}
	p, err := FromMistake(start, []string{"18-23", "29x18", "12x21"})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, p, "10-15", Wrong, Missed)
}

func TestAMistakeAsksForAMoveAsGoodAsTheBest(t *testing.T) {
	start, err := draughts.American.ParseFEN("W:W21,22,25,26,28,29,30,31,32:B1,2,3,4,5,6,7,8,14")
	if err != nil {
		t.Fatal(err)
	}
	p, err := FromMistake(start, []string{"28-24", "8-11", "32-28"})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, p, "28-24", Solved, Right)
	expect(t, p, "32-27", Solved, AsGood)

	start, err = draughts.Russian.ParseFEN("W:Wa1,c1,e1,g1,f4:Bb8,d8,f8,h8,h6")
	if err != nil {
		t.Fatal(err)
	}
	if p, err = FromMistake(start, []string{"e1-f2"}); err != nil {
		t.Fatal(err)
	}
	expect(t, p, "f4-g5", Wrong, Punished)
}
