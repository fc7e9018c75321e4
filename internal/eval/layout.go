// Package eval estimates calm positions by summing trained weights, chosen by
// the contents of overlapping regions of the board.
//
// A position is always seen from the side to move, turned so that it plays up
// the board. The weights therefore know whose turn it is.
package eval

import (
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
)

// Layout says which weights a variant has, and where each table starts.
type Layout struct {
	Variant draughts.Variant
	Men     []Window // filled from the mover's men and the opponent's

	// Material is indexed by MaterialIndex, and Balance by the side and by the
	// surplus of its men on its left wing, from -MaxSkew.
	Material, Balance int
	// Pairs is indexed by a king's side, its square, the kind of another piece
	// and that one's square.
	Pairs int
	// Around is indexed by a short king's side and square, then like a window
	// of its four diagonal and its four next nearest neighbours, filled from
	// the pieces of both sides.
	Around  int
	Size    int // the number of weights
	Squares int // on the board

	bands       []band
	around      band
	flying      bool
	left, right draughts.Squares
	system      draughts.Squares // every other rank, for the opposition
	ordinal     [64]uint8
	phase       [64]int32
}

// The ranges of the counts that index tables.
const (
	MaxMen     = 20
	MaxKings   = 5
	MaxSkew    = 7
	Materials  = 2 * (MaxMen + 1) * (MaxMen + 1) * (MaxKings + 1) * (MaxKings + 1)
	AroundSize = 6561
	FullPhase  = 256
)

// MaterialIndex numbers a balance of material, with the parity of the pieces
// on every other rank, which decides who runs out of moves first.
func MaterialIndex(ownMen, otherMen, ownKings, otherKings, parity int) int {
	kings := min(ownKings, MaxKings)*(MaxKings+1) + min(otherKings, MaxKings)
	return ((kings*(MaxMen+1)+min(ownMen, MaxMen))*(MaxMen+1)+min(otherMen, MaxMen))*2 + parity&1
}

var layouts = func() (all []func() *Layout) {
	for _, v := range draughts.Variants() {
		all = append(all, sync.OnceValue(func() *Layout { return newLayout(v) }))
	}
	return all
}()

// LayoutOf returns the layout of a variant.
func LayoutOf(v draughts.Variant) *Layout { return layouts[v]() }

func newLayout(v draughts.Variant) *Layout {
	rules := v.Rules()
	size := rules.Size
	l := &Layout{
		Variant: v, Squares: v.Squares().Len(), flying: rules.FlyingKings,
		left: Rectangle(v, 0, 0, size/2-1, size), right: Rectangle(v, size/2+1, 0, size/2-1, size),
	}
	take := func(weights int) int {
		l.Size += weights
		return l.Size - weights
	}
	// Upright windows of 4 files by 5 ranks; on the small board, lying ones too.
	var files, ranks, fiveFiles, fiveRanks []draughts.Squares
	for first := 0; first < size; first += 2 {
		files, ranks = append(files, Rectangle(v, first, 0, 2, size)), append(ranks, Rectangle(v, 0, first, size, 2))
	}
	for _, first := range map[int][]int{8: {0, 3}, 10: {0, 2, 3, 5}}[size] {
		fiveFiles, fiveRanks = append(fiveFiles, Rectangle(v, first, 0, 5, size)), append(fiveRanks, Rectangle(v, 0, first, size, 5))
	}
	addBand := func(strips, sections []draughts.Squares) {
		b, windows := newBand(strips, sections, 1, l.Size)
		l.bands, l.Men = append(l.bands, b), append(l.Men, windows...)
		take(len(windows) * Pow3(len(windows[0].Squares)))
	}
	if addBand(files, fiveRanks); size == 8 {
		addBand(ranks, fiveFiles)
	}
	l.Material, l.Balance = take(Materials), take(2*(2*MaxSkew+1))
	l.Pairs = take(2 * l.Squares * 4 * l.Squares)
	if l.Around = l.Size; !l.flying {
		l.around, _ = newBand([]draughts.Squares{diagonallyAround, squarelyAround}, []draughts.Squares{diagonallyAround | squarelyAround}, 2, 0)
		take(2 * l.Squares * AroundSize)
	}

	for sq := range v.Squares().All() {
		l.ordinal[sq] = uint8((v.Squares() & (sq.Set() - 1)).Len())
		if sq.Rank()%2 == 0 {
			l.system |= sq.Set()
		}
	}
	for pieces := range l.phase {
		l.phase[pieces] = int32(min(max(pieces-4, 0)*FullPhase/(2*rules.Men-4), FullPhase))
	}
	return l
}

// The eight squares nearest to aroundCentre.
const (
	aroundCentre                      = 13
	diagonallyAround draughts.Squares = 1<<6 | 1<<7 | 1<<19 | 1<<20
	squarelyAround   draughts.Squares = 1<<0 | 1<<12 | 1<<14 | 1<<26
)

// Rectangle returns the dark squares of a block of files and ranks.
func Rectangle(v draughts.Variant, file, rank, files, ranks int) (squares draughts.Squares) {
	for sq := range v.Squares().All() {
		if uint(sq.File()-file) < uint(files) && uint(sq.Rank()-rank) < uint(ranks) {
			squares |= sq.Set()
		}
	}
	return squares
}
