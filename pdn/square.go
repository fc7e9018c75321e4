package pdn

import "github.com/kingme-draughts/kingme/draughts"

// code is a square as it is written, before the variant is known.
type code uint8

const (
	// Codes below 100 are square numbers.
	firstAlgebraic code = 100 // plus 10 a file, plus the rank's digit
	firstFile      code = 200 // plus the file: the origin of a short move such as ed4

	offBoard draughts.Square = 255
)

// squareTable says what each code stands for on one board.
type squareTable struct {
	named   [256]draughts.Square  // or offBoard
	origins [256]draughts.Squares // as the first code of a move, which may be a file
}

// turnedSquares is for American games whose algebraic squares are named from
// Black's side of the board.
var turnedSquares = newSquareTable(draughts.American, true)

func newSquareTable(v draughts.Variant, turned bool) (table squareTable) {
	for i := range table.named {
		table.named[i] = offBoard
	}
	name := func(c code, sq draughts.Square) { table.named[c], table.origins[c] = sq, sq.Set() }
	size := v.Rules().Size
	for sq := range v.Squares().All() {
		name(code(v.Number(sq)), sq)
		file, rank := sq.File(), sq.Rank()
		if turned {
			file, rank = size-1-file, size-1-rank
		}
		if size == 8 {
			name(firstAlgebraic+code(10*file+rank+1), sq)
			table.origins[firstFile+code(file)] |= sq.Set()
		}
	}
	return table
}

func (c code) String() string {
	switch {
	case c >= firstFile:
		return string(rune('a' + c - firstFile))
	case c >= firstAlgebraic:
		return string([]rune{rune('a' + (c-firstAlgebraic)/10), rune('0' + c%10)})
	case c >= 10:
		return string([]rune{rune('0' + c/10), rune('0' + c%10)})
	}
	return string(rune('0' + c))
}
