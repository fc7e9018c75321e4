package puzzle

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

const (
	// Material is counted in half men.
	man, shortKing, flyingKing = 2, 3, 6

	// lasting is how many plies a gain must survive: a new king that is caught at once is none.
	lasting = 6
	// longest bounds a puzzle's plies.
	longest = 17
)

// balance returns side's lead in material.
func balance(p draughts.Position, side draughts.Side) int {
	king := shortKing
	if p.Variant().Rules().FlyingKings {
		king = flyingKing
	}
	worth := func(pieces draughts.Squares) int { return man*pieces.Len() + (king-man)*(pieces&p.Kings()).Len() }
	return worth(p.Pieces(side)) - worth(p.Pieces(side.Opponent()))
}

// gained reports whether the side to move at start has won by p, or has gained
// and leads: by a man, or by the only king.
func gained(start, p draughts.Position) bool {
	side := start.Turn()
	if winner, over := p.Outcome().Winner(); over {
		return winner == side
	}
	lead := min(balance(p, side), balance(p, side)-balance(start, side))
	return lead >= man || lead > 0 && p.Kings()&p.Pieces(side.Opponent()) == 0
}

// untilPlain returns the plies after which a line's gain is plain on the board,
// with no capture pending and nothing given back soon, or 0 if it never is.
func untilPlain(start draughts.Position, line []draughts.Move) int {
	all := steps(start, line)
	givenBack := func(s step) bool { return !mustCapture(s.after) && !gained(start, s.after) }
	for i, s := range all[:min(len(all), longest)] {
		if !mustCapture(s.after) && !slices.ContainsFunc(all[i:min(len(all), i+1+lasting)], givenBack) {
			return i + 1
		}
	}
	return 0
}

// A Tally is what a line changes on the board, for the side that begins it.
type Tally struct {
	Given   int  `json:"given"` // in pieces
	Taken   int  `json:"taken"`
	Crowned bool `json:"crowned"` // it ends with more kings than it had
}

// TallyOf counts a line.
func TallyOf(start draughts.Position, line []draughts.Move) Tally {
	end, side := start, start.Turn()
	for _, m := range line {
		end = end.Play(m)
	}
	return Tally{
		Given:   start.Pieces(side).Len() - end.Pieces(side).Len(),
		Taken:   start.Pieces(side.Opponent()).Len() - end.Pieces(side.Opponent()).Len(),
		Crowned: (end.Pieces(side) & end.Kings()).Len() > (start.Pieces(side) & start.Kings()).Len(),
	}
}
