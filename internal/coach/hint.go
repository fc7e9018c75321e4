package coach

import (
	"context"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// Advice is a move to play, and why.
type Advice struct {
	Move   draughts.Move
	Reason Reason
	Line   []draughts.Move // from Move until the reason is plain
}

// Hint returns the best move of a game that is not over.
func (c Coach) Hint(ctx context.Context, game *draughts.Game) (Advice, error) {
	if game.Outcome().Over() {
		return Advice{}, draughts.ErrGameOver
	}
	lines, err := c.search(ctx, game, engine.Limits{Nodes: 2 * CloseLook, Lines: 2})
	if err != nil {
		return Advice{}, err
	}
	return advise(game.Position(), lines[0], standsOut(game.Position(), lines)), nil
}

// advise finds the most concrete thing to say for the best line. It is alone if
// every other move is a mistake.
func advise(p draughts.Position, best engine.Line, alone bool) Advice {
	const nearKing = 7 // plies
	move, line, r := best.Move, opening(p, best.PV), Reason{Side: p.Turn()}
	plies, ends := best.Score.Plies()
	won, gains := gain(p, best.PV, p.Turn())
	king, crowned := crowning(p, best.PV, p.Turn())
	switch {
	case len(p.Moves()) == 1:
		r.Kind = onlyMove
	case ends && best.Score < 0:
		r.Kind = resists
	case ends && (plies <= shortWin || !gains):
		r.Kind, r.Moves, line = winsGame, (plies+1)/2, best.PV[:min(len(best.PV), horizon)]
	case gains && (won.forcing || len(won.line) <= shortWin):
		r.Kind, r.Gives, r.Takes, line = gainKind(won), won.gives.amount(), won.takes.amount(), won.line
	case isCrowning(p, move):
		r.Kind = crowns
	case crowned && len(king.line) <= nearKing && (king.forcing || runs(king.line)):
		r.Kind, line = headsForKing, king.line
	default:
		r.Kind = quietKind(p, best, alone)
	}
	return Advice{Move: move, Reason: r, Line: line}
}

// contrast sets advice with little to say for itself against a move that loses pieces.
func (a *Advice) contrast(p draughts.Position, fault Reason) {
	loses := slices.Contains([]Kind{stepsIntoJump, opensGap, badExchange, allowsShot, allowsTrap, allowsGain}, fault.Kind)
	bland := slices.Contains([]Kind{threatens, takesCentre, staysSafe}, a.Reason.Kind)
	if _, anyway := gain(p, a.Line, p.Turn().Opponent()); loses && bland && !anyway {
		a.Reason.Kind = avoidsLoss
	}
}

func gainKind(won tally) Kind {
	switch first := won.line[0]; {
	case first.IsCapture() && won.gives.count() == 0:
		return takesFree
	case won.gives.count() == 0:
		return setsTrap
	case won.forcing && !first.IsCapture():
		return playsShot
	}
	return winsExchange
}

// runs reports whether the first mover of a line moves the same piece throughout.
func runs(line []draughts.Move) bool {
	for i := 2; i < len(line); i += 2 {
		if line[i].From() != line[i-2].To() {
			return false
		}
	}
	return true
}

// quietKind describes a move that wins nothing soon.
func quietKind(p draughts.Position, best engine.Line, alone bool) Kind {
	after, calm := p.Play(best.Move), tallies(p, best.PV, p.Turn())
	jumped := jumpable(after) != 0
	switch {
	case best.Move.IsCapture():
		return bestJump
	case jumped && len(calm) > 0 && calm[0].net() == 0:
		return trades
	case !jumped && threatened(p) != 0:
		return meetsThreat
	case alone:
		return onlyGoodMove
	case jumped:
		return limitsLoss
	case threatened(after) != 0:
		return threatens
	case towardCentre(p, best.Move):
		return takesCentre
	}
	return staysSafe
}
