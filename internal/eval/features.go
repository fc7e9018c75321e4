package eval

import (
	"math/bits"

	"github.com/kingme-draughts/kingme/draughts"
)

// Board is a position as the side to move sees it, playing upward.
type Board struct{ Own, Other, Kings draughts.Squares }

// View turns a position to face the side to move.
func (l *Layout) View(p draughts.Position) Board {
	b := Board{p.Pieces(p.Turn()), p.Pieces(p.Turn().Opponent()), p.Kings()}
	if p.Turn() == draughts.White {
		return b
	}
	if b.Kings != 0 {
		b.Kings = l.Variant.Mirror(b.Kings)
	}
	return Board{l.Variant.Mirror(b.Own), l.Variant.Mirror(b.Other), b.Kings}
}

// Terms is what an evaluation is made from.
type Terms struct {
	Count    int // of Weights in use
	Phase    int // from FullPhase on a full board to 0
	Material int // the balance's index, which also picks the scale
	Lead     int // in pieces
	Weights  [maxTerms]int32
}

// Kings past MaxKings a side count as material alone, which keeps the terms
// within half of this.
const maxTerms = 2048

// Describe lists the weights that apply to b.
func (l *Layout) Describe(b Board, t *Terms) {
	ownMen, otherMen := b.Own&^b.Kings, b.Other&^b.Kings
	var n uint
	for i := range l.bands {
		n = l.bands[i].index(ownMen, otherMen, &t.Weights, n)
	}
	t.Weights[n%maxTerms] = int32(l.Balance + l.skew(ownMen))
	t.Weights[(n+1)%maxTerms] = int32(l.Balance + 2*MaxSkew + 1 + l.skew(otherMen))

	own, other, ownKings, otherKings := b.Own.Len(), b.Other.Len(), 0, 0
	t.Count = int(n + 3)
	if b.Kings != 0 {
		ownKings, otherKings = (b.Own & b.Kings).Len(), (b.Other & b.Kings).Len()
		l.describeKings(b, 0, b.Own&b.Kings, t)
		l.describeKings(b, 1, b.Other&b.Kings, t)
	}
	t.Phase, t.Lead = int(l.phase[(own+other)&63]), own-other
	t.Material = MaterialIndex(own-ownKings, other-otherKings, ownKings, otherKings, ((b.Own | b.Other) & l.system).Len())
	t.Weights[(n+2)%maxTerms] = int32(l.Material + t.Material)
}

func (l *Layout) skew(men draughts.Squares) int {
	return MaxSkew + min(max((men&l.left).Len()-(men&l.right).Len(), -MaxSkew), MaxSkew)
}

func (l *Layout) describeKings(b Board, side int, kings draughts.Squares, t *Terms) {
	n := uint(t.Count)
	for seen := 0; kings != 0 && seen < MaxKings; seen, kings = seen+1, kings&(kings-1) {
		king := bits.TrailingZeros64(uint64(kings))
		row := side*l.Squares + int(l.ordinal[king&63])
		for kind, pieces := range [4]draughts.Squares{b.Own &^ b.Kings, b.Other &^ b.Kings, b.Own & b.Kings, b.Other & b.Kings} {
			table := l.Pairs + (row*4+kind)*l.Squares
			for sq := range pieces.All() {
				t.Weights[n%maxTerms] = int32(table + int(l.ordinal[sq&63]))
				n++
			}
		}
		if !l.flying {
			own, other := bits.RotateLeft64(uint64(b.Own), aroundCentre-king), bits.RotateLeft64(uint64(b.Other), aroundCentre-king)
			l.around.index(draughts.Squares(own), draughts.Squares(other), &t.Weights, n)
			t.Weights[n%maxTerms] += int32(l.Around + row*AroundSize)
			n++
		}
	}
	t.Count = int(n)
}
