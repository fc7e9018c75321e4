package puzzle

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/coach"
)

// A Theme names an idea that a puzzle shows.
type Theme string

// An outline is a solution as the themes see it.
type outline struct {
	Tally
	start, end draughts.Position
	all        []step
	mine       []step // the player's moves
	theirs     []step
}

func (p Puzzle) outline() outline {
	o := outline{Tally: TallyOf(p.Start, p.Line), start: p.Start, all: steps(p.Start, p.Line)}
	for i, s := range o.all {
		if o.end = s.after; i%2 == 0 {
			o.mine = append(o.mine, s)
		} else {
			o.theirs = append(o.theirs, s)
		}
	}
	return o
}

// themes lists the most telling first.
var themes = []struct {
	name Theme
	fits func(outline) bool
}{
	{"one_move", func(o outline) bool { return len(o.mine) == 1 }},
	{"majority", func(o outline) bool { return slices.ContainsFunc(o.theirs, takesBait) }},
	{"crown_in_capture", func(o outline) bool { return slices.ContainsFunc(o.mine, crownsOnTheWay) }},
	{"in_and_out", inAndOut},
	{"blockade", func(o outline) bool { return o.end.Outcome().Reason == draughts.Blocked }},
	{"breakthrough", func(o outline) bool { return o.Crowned && o.Given > 0 && o.Taken <= o.Given }},
	{"king_trap", func(o outline) bool { return len(o.mine) > 1 && slices.ContainsFunc(o.mine, takesKing) }},
	{"two_for_one", func(o outline) bool { return o.all[0].offers() && o.Given == 1 && o.Taken == 2 }},
	{"fork", func(o outline) bool { return o.Taken > o.Given && slices.ContainsFunc(o.mine, forks) }},
	{"king_shot", func(o outline) bool {
		return o.Crowned && o.Given > 0 && slices.ContainsFunc(o.mine, func(s step) bool { return s.move.IsCapture() && s.crowns() })
	}},
	{"big_shot", func(o outline) bool {
		return o.Given > 0 && slices.ContainsFunc(o.mine, func(s step) bool { return s.move.Captured().Len() >= 3 })
	}},
	{"sacrifice", func(o outline) bool { return o.deepestDeficit() >= 2*man }},
	{"quiet_move", func(o outline) bool { return !o.all[0].move.IsCapture() && !o.all[0].offers() }},
	{"exchange", func(o outline) bool {
		return len(o.mine) > 1 && o.Given > 0 && o.Taken > o.Given && o.deepestDeficit() < 2*man && o.Taken > 2
	}},
	{"endgame", func(o outline) bool { return o.start.Occupied().Len() <= o.start.Variant().Rules().Size }},
}

// AllThemes lists every theme.
func AllThemes() []Theme {
	names := make([]Theme, len(themes))
	for i, theme := range themes {
		names[i] = theme.name
	}
	return names
}

// Themes returns the ideas that the solution shows, the most telling first.
func (p Puzzle) Themes() []Theme {
	o, names := p.outline(), []Theme{}
	for _, theme := range themes {
		if theme.fits(o) {
			names = append(names, theme.name)
		}
	}
	return names
}

// takesBait reports whether the majority rule forbade another piece's capture.
func takesBait(s step) bool {
	for sq := range s.before.Pieces(s.before.Turn()).All() {
		if rule, _ := s.before.Immobile(sq); rule == draughts.CaptureNotLargest {
			return true
		}
	}
	return false
}

func crownsOnTheWay(s step) bool { return coach.CrownsOnTheWay(s.before, s.move) }

// inAndOut reports whether a man is made to jump into the king row, and straight out again.
func inAndOut(o outline) bool {
	for i, out := range o.theirs[min(1, len(o.theirs)):] {
		if in := o.theirs[i]; in.move.IsCapture() && in.crowns() && out.move.IsCapture() && out.move.From() == in.move.To() {
			return true
		}
	}
	return false
}

func takesKing(s step) bool { return s.move.Captured()&s.before.Kings() != 0 }

// forks reports whether a step threatens two captures that share no piece.
func forks(s step) bool {
	if s.move.IsCapture() || s.offers() {
		return false
	}
	threats := s.after.WithTurn(s.before.Turn()).Moves()
	return slices.ContainsFunc(threats, func(m draughts.Move) bool {
		return m.IsCapture() && m.Captured()&threats[0].Captured() == 0
	})
}

// deepestDeficit returns the most material that the player is down on the way.
func (o outline) deepestDeficit() (deficit int) {
	side := o.start.Turn()
	for _, s := range o.theirs {
		deficit = max(deficit, balance(o.start, side)-balance(s.after, side))
	}
	return deficit
}
