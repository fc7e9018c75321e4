package draughts

import "iter"

// MoveList receives the moves of [Position.Generate]. The zero value is ready
// for use, and a list can be filled again and again.
type MoveList struct {
	position Position

	// Steps and men's single jumps are kept as their upper ends, on rising (/)
	// and on falling (\) diagonals. The upper end is empty for a move up and
	// holds the mover for a move down, so no two moves share one.
	rising, falling Squares
	capturing       bool

	// If there is no capture, flights holds where each flying king can go, in
	// the order of their squares.
	flights [64]Squares

	// Other captures are kept in bundles: Moves with a set of destinations. Only
	// composed positions have more of them than the array holds.
	bundled int
	others  int // the number of moves in flights or bundles
	captureWalk
	bundles  [32]Move
	overflow []Move
}

// Capturing reports whether the moves are captures. Either all are, or none.
func (l *MoveList) Capturing() bool { return l.capturing }

// DropReversible takes the kings' moves that capture nothing out of the list,
// and returns how many there were.
func (l *MoveList) DropReversible() (dropped int) {
	kings := l.position.own & l.position.kings
	if l.capturing || kings == 0 {
		return 0
	}
	if l.position.masks().flying != 0 {
		for i := range kings.Len() {
			dropped, l.flights[i&63] = dropped+l.flights[i&63].Len(), 0
		}
		return dropped
	}
	rising, falling := l.rising&(kings|kings<<7), l.falling&(kings|kings<<6)
	l.rising, l.falling = l.rising^rising, l.falling^falling
	return rising.Len() + falling.Len()
}

// All iterates over the moves.
func (l *MoveList) All() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		r := l.position.masks()
		for stride, tops, later := 7, l.rising, l.falling; tops|later != 0; tops &= tops - 1 {
			// Two ifs, as each compiles to a conditional move, not a branch.
			if tops == 0 {
				stride = 6
			}
			if tops == 0 {
				tops, later = later, 0
			}
			top := tops & -tops
			next := top >> (stride & 63)
			captured := next & l.position.other
			ends := top | (next ^ captured) | captured>>(stride&63)
			from := ends & l.position.own
			if !yield(Move{from, ends ^ from, captured, (ends ^ from) & r.crowningRow}) {
				return
			}
		}
		flyers := l.position.own & l.position.kings & r.flying
		if l.capturing {
			flyers = 0
		}
		for i := 0; flyers != 0 || i < l.bundled; i++ {
			var bundle Move
			if flyers != 0 {
				bundle, flyers = Move{from: flyers & -flyers, to: l.flights[i&63]}, flyers&(flyers-1)
			} else {
				bundle = *l.bundle(i)
			}
			for rest := bundle.to; rest != 0; rest &= rest - 1 {
				if !yield(bundle.endingOn(rest & -rest)) {
					return
				}
			}
		}
	}
}

// endingOn picks one move out of a bundle.
func (m Move) endingOn(to Squares) Move { return Move{m.from, to, m.captured, m.crowned & to} }

func (l *MoveList) bundle(i int) *Move {
	if uint(i) < uint(len(l.bundles)) {
		return &l.bundles[i]
	}
	return &l.overflow[i-len(l.bundles)]
}

func (l *MoveList) addBundle(bundle Move) {
	if i := uint(l.bundled); i < uint(len(l.bundles)) {
		l.bundles[i] = bundle
	} else {
		l.overflow = append(l.overflow[:l.bundled-len(l.bundles)], bundle)
	}
	l.bundled++
	l.others += bundle.to.Len()
}
