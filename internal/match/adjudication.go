package match

import (
	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/hub"
)

// Adjudication ends a game once both engines' scores have agreed for some plies
// in a row, forced moves aside. No plies turns a rule off. Scores are in
// hundredths of a man.
type Adjudication struct {
	DrawPlies int `json:"draw-plies"`
	DrawScore int `json:"draw-score"` // the most that either side may be ahead
	DrawAfter int `json:"draw-after"` // plies of the game before which none count
	WinPlies  int `json:"win-plies"`
	WinScore  int `json:"win-score"` // the least by which the winner is ahead
}

// streak counts the plies in a row, by each side, of which something holds.
type streak [2]int

func (s *streak) reaches(plies int, mover draughts.Side, holds bool) bool {
	if !holds {
		*s = streak{}
		return false
	}
	s[mover]++
	return plies > 0 && s[0]+s[1] >= plies && min(s[0], s[1]) > 0
}

type adjudicator struct {
	Adjudication
	level  streak
	behind [2]streak // by the side that is behind
}

// hear takes the score of the move that has made the game plies long.
func (a *adjudicator) hear(mover draughts.Side, reply hub.Reply, plies int) draughts.Outcome {
	outcome := draughts.Outcome{Status: draughts.Playing}
	if a.level.reaches(a.DrawPlies, mover, reply.Scored && plies > a.DrawAfter && max(reply.Score, -reply.Score) <= a.DrawScore) {
		outcome = draughts.Outcome{Status: draughts.Draw, Reason: Adjudicated}
	}
	for _, side := range []draughts.Side{mover, mover.Opponent()} {
		lead := reply.Score
		if side != mover {
			lead = -lead
		}
		if a.behind[side].reaches(a.WinPlies, mover, reply.Scored && lead <= -a.WinScore) {
			outcome = draughts.LossFor(side, Adjudicated)
		}
	}
	return outcome
}
