package coach

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

const (
	// horizon is the most plies of a line that a learner is asked to follow.
	horizon = 14
	// lasting is how many plies a gain must survive, to be more than half a trade.
	lasting = 4
	// glimpse is how many plies are shown of a line in which nothing is won.
	glimpse = 4
)

// loot is the pieces that one side has captured.
type loot struct{ men, kings int }

func (l loot) count() int { return l.men + l.kings }

func (l loot) amount() Amount {
	switch {
	case l.count() == 0:
		return Amount{}
	case l.kings == 0:
		return Amount{l.men, "men"}
	case l.men == 0:
		return Amount{l.kings, "kings"}
	}
	return Amount{l.count(), "pieces"}
}

// A tally is what one side has got out of the start of a line.
type tally struct {
	line         []draughts.Move
	end          draughts.Position
	takes, gives loot
	crowned      bool // it has made a king
	forcing      bool // the other side has had to jump at each turn since this one first moved
}

// net is the tally's balance in men, with a king at the guide's rough worth.
func (t tally) net() int {
	king := 2
	if t.end.Variant().Rules().FlyingKings {
		king = 3
	}
	return t.takes.men - t.gives.men + king*(t.takes.kings-t.gives.kings)
}

// tallies follows a line for a side, and reports wherever no jump is pending.
func tallies(p draughts.Position, line []draughts.Move, side draughts.Side) (calm []tally) {
	t := tally{forcing: true}
	for i, move := range line[:min(len(line), horizon)] {
		taken := &t.gives
		if p.Turn() == side {
			taken, t.crowned = &t.takes, t.crowned || isCrowning(p, move)
		} else if i > 0 && !move.IsCapture() {
			t.forcing = false
		}
		taken.kings += (move.Captured() & p.Kings()).Len()
		taken.men += (move.Captured() &^ p.Kings()).Len()
		p = p.Play(move)
		if t.line, t.end = line[:i+1], p; jumpable(p) == 0 {
			calm = append(calm, t)
		}
	}
	return calm
}

// gain finds the first point of a line at which a side is ahead, and stays so.
func gain(p draughts.Position, line []draughts.Move, side draughts.Side) (tally, bool) {
	calm := tallies(p, line, side)
	for i, t := range calm {
		givenBack := func(later tally) bool { return len(later.line) <= len(t.line)+lasting && later.net() <= 0 }
		if !slices.ContainsFunc(calm[i:], givenBack) {
			return t, true
		}
	}
	return tally{}, false
}

// extraGain is gain, unless the side gains as much, about as soon, in another line.
func extraGain(p draughts.Position, line, other []draughts.Move, side draughts.Side) (tally, bool) {
	t, found := gain(p, line, side)
	anyway, also := gain(p, other, side)
	return t, found && (!also || anyway.net() < t.net() || len(anyway.line) > len(t.line)+lasting)
}

// crowning finds the first point of a line at which a side has a new king.
func crowning(p draughts.Position, line []draughts.Move, side draughts.Side) (tally, bool) {
	kings := func(p draughts.Position) int { return (p.Pieces(side) & p.Kings()).Len() }
	for _, t := range tallies(p, line, side) {
		if t.crowned && kings(t.end) > kings(p) {
			return t, true
		}
	}
	return tally{}, false
}

// opening returns the first few plies of a line, to the end of any exchange.
func opening(p draughts.Position, line []draughts.Move) []draughts.Move {
	calm := tallies(p, line, p.Turn())
	for i, t := range calm {
		if len(t.line) < glimpse {
			continue
		}
		evens := func(later tally) bool { return len(later.line) <= len(t.line)+lasting && later.net() == 0 }
		return calm[i+max(slices.IndexFunc(calm[i:], evens), 0)].line
	}
	return line[:min(len(line), horizon)]
}
