package tablebase

import (
	"iter"
	"math/bits"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
)

// board numbers the sets of squares of one variant. A set has a rank among
// those of its size, as its owner sees the board, so one table serves either
// colour to move. A man that advances raises its set's rank, and the sets that
// men can stand on come first.
type board struct {
	variant            draughts.Variant
	terms              [2][8][64]int32 // by side, by a square's place in its set from a1 or back, and by square
	menSets, kingSets  [8]int          // how many there are of each size
	sets               func() *[2][mostPieces][]draughts.Squares
	severalDrawCounts  bool
	longAgainstOneKing bool // a count runs to the end of the game once a king stands alone
}

var boards = func() (all []func() *board) {
	for _, v := range draughts.Variants() {
		all = append(all, sync.OnceValue(func() *board { return newBoard(v) }))
	}
	return all
}()

func binomial(n, k int) int {
	product := 1
	for i := range k {
		product = product * (n - i) / (i + 1)
	}
	return product
}

func newBoard(v draughts.Variant) *board {
	b := &board{variant: v, severalDrawCounts: len(v.Rules().Draws) > 1}
	for _, rule := range v.Rules().Draws {
		b.longAgainstOneKing = b.longAgainstOneKing || rule.Reason == draughts.ThreeAgainstKing
	}
	squares := v.Squares().Len()
	for k := range b.menSets {
		b.menSets[k], b.kingSets[k] = binomial(squares-v.CrowningRow(draughts.White).Len(), k), binomial(squares, k)
		for sq := range v.Squares().All() {
			below := (v.Squares() & (sq.Set() - 1)).Len()
			b.terms[draughts.White][k][sq] = int32(binomial(below, k+1))
			b.terms[draughts.Black][k][sq] = int32(binomial(squares-1-below, k+1))
		}
	}
	b.sets = sync.OnceValue(b.listSets)
	return b
}

// listSets gives each side's sets by size and rank.
func (b *board) listSets() *[2][mostPieces][]draughts.Squares {
	sets := &[2][mostPieces][]draughts.Squares{{{0}}, {{0}}}
	for size := 1; size < MaxPieces(b.variant); size++ {
		for sq := range b.variant.Squares().All() {
			for _, lower := range sets[draughts.White][size-1] {
				if lower >= sq.Set() {
					break
				}
				sets[draughts.White][size] = append(sets[draughts.White][size], lower|sq.Set())
				sets[draughts.Black][size] = append(sets[draughts.Black][size], b.variant.Mirror(lower|sq.Set()))
			}
		}
	}
	return sets
}

// rank returns the number of a side's set, and its size.
func (b *board) rank(side draughts.Side, set draughts.Squares) (rank, size int) {
	terms := &b.terms[side&1]
	if side == draughts.White {
		for ; set != 0; set, size = set&(set-1), size+1 {
			rank += int(terms[size&7][bits.TrailingZeros64(uint64(set))&63])
		}
		return rank, size
	}
	size = set.Len()
	for place := size - 1; set != 0; set, place = set&(set-1), place-1 {
		rank += int(terms[place&7][bits.TrailingZeros64(uint64(set))&63])
	}
	return rank, size
}

// size returns the length of a table. Places whose sets overlap are unused.
func (b *board) size(m material) int {
	return b.menSets[m.own.men] * b.menSets[m.other.men] * b.sliceSize(m)
}

// sliceSize returns the length of a slice: the places that differ by kings alone.
func (b *board) sliceSize(m material) int { return b.kingSets[m.other.kings] * b.kingSets[m.own.kings] }

// locate returns the table of a position, and its place there.
func (b *board) locate(p draughts.Position) (material, int) {
	turn, kings := p.Turn(), p.Kings()
	own, other := p.Pieces(turn), p.Pieces(turn.Opponent())
	ownMen, a := b.rank(turn, own&^kings)
	otherMen, c := b.rank(turn.Opponent(), other&^kings)
	ownKings, k := b.rank(turn, own&kings)
	otherKings, l := b.rank(turn.Opponent(), other&kings)
	return material{army{a, k}, army{c, l}}, ((ownMen*b.menSets[c&7]+otherMen)*b.kingSets[l&7]+otherKings)*b.kingSets[k&7] + ownKings
}

// slice is the positions of a table that have the same men, with White to move.
type slice struct {
	variant              draughts.Variant
	start                int // in the table
	ownMen, otherMen     draughts.Squares
	ownKings, otherKings []draughts.Squares // by rank
}

func (b *board) slice(m material, ownMen, otherMen int) slice {
	sets := b.sets()
	own, other := &sets[draughts.White], &sets[draughts.Black]
	return slice{
		b.variant, (ownMen*b.menSets[m.other.men] + otherMen) * b.sliceSize(m),
		own[m.own.men][ownMen], other[m.other.men][otherMen], own[m.own.kings], other[m.other.kings],
	}
}

// position puts kings among the slice's men. They must stand on free squares.
func (s *slice) position(own, other draughts.Squares) draughts.Position {
	p, _ := draughts.Setup{Variant: s.variant, White: s.ownMen | own, Black: s.otherMen | other, Kings: own | other}.Position()
	return p
}

// all iterates over the slice's positions, each with its place in the slice.
func (s *slice) all() iter.Seq2[int, draughts.Position] {
	return func(yield func(int, draughts.Position) bool) {
		if s.ownMen&s.otherMen != 0 {
			return
		}
		men := s.ownMen | s.otherMen
		for major, other := range s.otherKings {
			if other&men != 0 {
				continue
			}
			for minor, own := range s.ownKings {
				if own&(men|other) == 0 && !yield(major*len(s.ownKings)+minor, s.position(own, other)) {
					return
				}
			}
		}
	}
}
