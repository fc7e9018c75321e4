package tablebase

import "github.com/kingme-draughts/kingme/draughts"

// span is the stretch of play that an ending's limited distances measure. It
// is that of the ending's longest-lived draw count, so comparing a distance
// with that count is exact. Counts that restart within the span are left to
// the prover.
type span uint8

const (
	toProgress   span = iota // until a capture or a man's move
	toConversion             // until a capture or a crowning
	toEnd                    // of the game
)

func (b *board) span(m material) span {
	loneKing := army{kings: 1}
	switch {
	case b.longAgainstOneKing:
		if m.pieces() <= 4 && (m.own == loneKing || m.other == loneKing) {
			return toEnd
		}
	case b.severalDrawCounts && m.own.kings > 0 && m.other.kings > 0 && m.own.men+m.other.men > 0:
		return toConversion
	}
	return toProgress
}

// continues reports whether the span goes on after m leads from p to child.
func (s span) continues(p draughts.Position, m draughts.Move, child draughts.Position) bool {
	switch s {
	case toProgress:
		return !m.IsCapture() && p.Kings().Has(m.From())
	case toConversion:
		return !m.IsCapture() && child.Kings().Len() == p.Kings().Len()
	}
	return true
}

// before returns the limited value of the move m, from that of its child.
func (s span) before(p draughts.Position, m draughts.Move, child draughts.Position, v value) value {
	if s.continues(p, m, child) {
		return v.before()
	}
	return decided(-v.result(), 1)
}

// deadline returns the plies that the counts leave for the whole span.
func (s span) deadline(v draughts.Variant, counts draughts.DrawCounts) int {
	plies := mostNear
	for count := range counts.Running(v) {
		switch count.Reason {
		case draughts.ThreeAgainstKing, draughts.SameMaterial:
		case draughts.KingMovesOnly:
			if s != toProgress {
				continue
			}
		default:
			continue
		}
		plies = min(plies, count.Left)
	}
	return plies
}

// outlasts reports whether a count surely lets a result come about that takes
// so many plies. The count of the long diagonal runs on through a crowning.
func (s span) outlasts(count draughts.Countdown, plies int) bool {
	return count.Left >= plies && (s != toConversion || count.Reason != draughts.LongDiagonal)
}

// unhindered reports whether no running count can matter to such a result.
func (s span) unhindered(v draughts.Variant, counts draughts.DrawCounts, plies int) bool {
	for count := range counts.Running(v) {
		if !s.outlasts(count, plies) {
			return false
		}
	}
	return true
}

// settled reports whether a table's limited value, which is for fresh counts,
// is sure to hold for these.
func (s span) settled(v draughts.Variant, counts draughts.DrawCounts, plies int) bool {
	for count := range counts.Running(v) {
		if count.Left != count.Limit && !s.outlasts(count, plies) {
			return plies == 0
		}
	}
	return true
}
