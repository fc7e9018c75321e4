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
	return advise(game, lines[0], standsOut(game.Position(), lines), ""), nil
}

// advise finds the most concrete thing to say for the best line. It is alone if
// every other move is a mistake. Where the fault of another move is that it
// misses a gain or a king, the advice shows that, however far off it is.
func advise(game *draughts.Game, best engine.Line, alone bool, fault Kind) Advice {
	const nearKing = 7 // plies
	p := game.Position()
	move, line, r := best.Move, opening(p, best.PV), Reason{Side: p.Turn()}
	plies, ends := best.Score.Plies()
	won, gains := gain(p, best.PV, p.Turn())
	king, crowned := crowning(p, best.PV, p.Turn())
	switch {
	case len(p.Moves()) == 1:
		r.Kind = onlyMove
	case endsInDraw(game, move):
		r.Kind = draws
	case ends && best.Score < 0:
		r.Kind = resists
	case ends && (plies <= shortWin || !gains):
		r.Kind, r.Moves, line = winsGame, (plies+1)/2, best.PV[:min(len(best.PV), horizon)]
	case gains && (won.forcing || len(won.line) <= shortWin || fault == missesJump || fault == missesTrap || fault == missesGain):
		r.Kind, r.Gives, r.Takes, line = gainKind(game, won), won.gives.amount(), won.takes.amount(), won.line
	case isCrowning(p, move):
		r.Kind = crowns
	case crowned && (len(king.line) <= nearKing && (king.forcing || runs(king.line) && threatened(p) == 0) || fault == missesKing):
		r.Kind, line = headsForKing, king.line
	default:
		if r.Kind = quietKind(p, best, alone); spares(p, line, r.Kind, fault) {
			r.Kind = avoidsLoss
		}
	}
	return Advice{Move: move, Reason: r, Line: line}
}

// spares reports whether a line with little to say for itself saves the pieces that a fault loses.
func spares(p draughts.Position, line []draughts.Move, merit, fault Kind) bool {
	loses := slices.Contains([]Kind{stepsIntoJump, opensGap, badExchange, allowsShot, allowsTrap, allowsGain}, fault)
	bland := slices.Contains([]Kind{threatens, takesCentre, staysSafe}, merit)
	_, anyway := gain(p, line, p.Turn().Opponent())
	return loses && bland && !anyway
}

func endsInDraw(game *draughts.Game, move draughts.Move) bool {
	after, err := extended(game, move)
	return err == nil && after.Outcome().Status == draughts.Draw
}

func gainKind(game *draughts.Game, won tally) Kind {
	switch first := won.line[0]; {
	case first.IsCapture() && won.gives.count() == 0:
		if plies := game.Plies(); plies > 0 && game.Moves()[plies-1].IsCapture() {
			return recaptures
		}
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
