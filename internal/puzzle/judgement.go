package puzzle

import "github.com/kingme-draughts/kingme/draughts"

// A Verdict says how an attempt stands.
type Verdict string

// The verdicts. After Wrong, the player takes the move back.
const (
	Asking Verdict = "asking"
	Solved Verdict = "solved"
	Wrong  Verdict = "wrong"
)

// A Remark names the reason for a verdict, for the interface to put in words.
type Remark string

// The remarks on a puzzle.
const (
	Begin    Remark = "begin"
	Right    Remark = "right"
	AsGood   Remark = "as_good"  // not the move on file, but it does as well
	Missed   Remark = "missed"   // the chance has gone
	Punished Remark = "punished" // and the reply wins material
)

// A Judgement answers the player's latest move.
type Judgement struct {
	Verdict Verdict
	Remark  Remark
	Reply   []draughts.Move // the opponent's move or, after a wrong one, what follows from it
	Hint    draughts.Move   // a right next move, while Asking
	ToGo    int             // in an ending, the player's moves to the goal at the least
}
