package draughts

// Status says whether a game goes on, and if not, who won.
type Status string

// The states of a game.
const (
	Playing  Status = "playing"
	WhiteWon Status = "white_won"
	BlackWon Status = "black_won"
	Draw     Status = "draw"
)

// Reason says why a game ended.
type Reason string

// The reasons for a win.
const (
	AllCaptured Reason = "all_captured" // the loser has no piece left
	Blocked     Reason = "blocked"      // the loser has pieces, but no move
	Resignation Reason = "resignation"
)

// The reasons for a draw. From KingMovesOnly on, each is a count of plies
// whose limit the variant's [DrawRule] gives.
const (
	Agreement        Reason = "agreement"
	Repetition       Reason = "repetition"         // a position stood three times with the same side to move
	KingMovesOnly    Reason = "king_moves_only"    // no capture and no man moved
	ThreeAgainstKing Reason = "three_against_king" // since a lone king first faced three pieces, one a king at least
	TwoAgainstKing   Reason = "two_against_king"   // a lone king faces one or two pieces, one a king at least
	LongDiagonal     Reason = "long_diagonal"      // a lone king, alone on the long diagonal, faces three pieces, one a king at least
	SameMaterial     Reason = "same_material"      // both sides have a king, and there was no capture or crowning
)

// AllReasons lists every Reason, for programs that put them in their own words.
func AllReasons() []Reason {
	return []Reason{
		AllCaptured, Blocked, Resignation, Agreement, Repetition,
		KingMovesOnly, ThreeAgainstKing, TwoAgainstKing, LongDiagonal, SameMaterial,
	}
}

// Outcome is a game's result and its reason. Reason is empty while Playing.
type Outcome struct {
	Status Status
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != "" }

// Winner returns the side that won, or false for a draw or an unfinished game.
func (o Outcome) Winner() (Side, bool) {
	if o.Status == BlackWon {
		return Black, true
	}
	return White, o.Status == WhiteWon
}

// LossFor returns the outcome in which side has lost. A program that referees
// may give a reason of its own, such as a clock.
func LossFor(side Side, reason Reason) Outcome {
	if side == White {
		return Outcome{BlackWon, reason}
	}
	return Outcome{WhiteWon, reason}
}

// Outcome judges the position alone. It finds wins; draws need a [Game].
func (p Position) Outcome() Outcome {
	var list MoveList
	switch {
	case p.own == 0:
		return LossFor(p.Turn(), AllCaptured)
	case p.other == 0:
		return LossFor(p.Turn().Opponent(), AllCaptured)
	case p.Generate(&list) == 0:
		return LossFor(p.Turn(), Blocked)
	}
	return Outcome{Status: Playing}
}
