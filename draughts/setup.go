package draughts

import "fmt"

// Setup is a placement of pieces that has not been checked yet.
type Setup struct {
	Variant      Variant
	Turn         Side
	White, Black Squares // men and kings
	Kings        Squares
}

// SetupError reports a square that a position cannot be played with.
type SetupError struct {
	Square string
	Cause  string
}

func (e *SetupError) Error() string { return fmt.Sprintf("square %s %s", e.Square, e.Cause) }

// Position checks the setup. The error is a [*SetupError].
func (s Setup) Position() (Position, error) {
	white, black, pieces := &masks[moverOf(s.Variant, White)&7], &masks[moverOf(s.Variant, Black)&7], s.White|s.Black
	switch uncrowned := (s.White&white.crowningRow | s.Black&black.crowningRow) &^ s.Kings; {
	case pieces&^white.board != 0:
		return Position{}, s.fault(pieces&^white.board, "is off the board")
	case s.White&s.Black != 0:
		return Position{}, s.fault(s.White&s.Black, "is used twice")
	case s.Kings&^pieces != 0:
		return Position{}, s.fault(s.Kings&^pieces, "has a crown but no piece")
	case uncrowned != 0:
		return Position{}, s.fault(uncrowned, "is on the crowning row, where only a king can stand")
	}
	return s.unchecked(), nil
}

func (s Setup) fault(squares Squares, cause string) error {
	return &SetupError{Customary.Square(s.Variant, squares.first()), cause}
}

func (s Setup) unchecked() Position {
	return Position{s.White, s.Black, s.Kings, moverOf(s.Variant, White)}.WithTurn(s.Turn)
}
