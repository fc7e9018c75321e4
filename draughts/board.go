package draughts

import "math/bits"

// boardNumbering maps between a board's squares and their numbers.
type boardNumbering struct {
	all     Squares
	spare   int // bits above the last square
	ranks   [10]Squares
	squares [51]Square
	numbers [64]uint8
}

var numbering = func() (boards [len(variants)]boardNumbering) {
	for v := range boards {
		board, size, number := &boards[v], variants[v].Size, uint8(0)
		for rank := size - 1; rank >= 0; rank-- {
			for file := rank % 2; file < size; file += 2 {
				sq := squareAt(file, rank)
				number++
				board.all |= sq.Set()
				board.ranks[rank] |= sq.Set()
				board.squares[number], board.numbers[sq] = sq, number
			}
		}
		board.spare = bits.LeadingZeros64(uint64(board.all))
	}
	return boards
}()

func squareAt(file, rank int) Square { return Square((13*rank + file) / 2) }

// Squares returns the squares that the variant is played on.
func (v Variant) Squares() Squares { return numbering[v].all }

// Square returns the square with the given number, or false if the board has
// none. Square 1 is the first dark square of the top row, with White below.
func (v Variant) Square(number int) (Square, bool) {
	if number < 1 || number > variants[v].Size*variants[v].Size/2 {
		return 0, false
	}
	return numbering[v].squares[number], true
}

// SquareAt returns the square on a file and rank, both counted from 0, or
// false if that one is light or off the board.
func (v Variant) SquareAt(file, rank int) (Square, bool) {
	size := variants[v].Size
	if file < 0 || file >= size || rank < 0 || rank >= size || (file+rank)%2 != 0 {
		return 0, false
	}
	return squareAt(file, rank), true
}

// Number returns the number of sq, or 0 if it is off the variant's board.
func (v Variant) Number(sq Square) int { return int(numbering[v].numbers[sq&63]) }

// Mirror returns a set as it looks from the other side of the board.
func (v Variant) Mirror(s Squares) Squares {
	return Squares(bits.Reverse64(uint64(s)) >> (numbering[v].spare & 63))
}

// Row returns one row of the board as a side sees it, from 0, its own back
// row, to the row where its men are crowned.
func (v Variant) Row(side Side, row int) Squares {
	if side == Black {
		row = variants[v].Size - 1 - row
	}
	return numbering[v].ranks[row]
}

// CrowningRow returns the row where a side's men become kings.
func (v Variant) CrowningRow(side Side) Squares { return v.Row(side, variants[v].Size-1) }
