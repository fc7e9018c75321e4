package coach

import (
	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// shortWin is the most plies of a forced win that explain a move better than
// anything that happens on the way.
const shortWin = 9

// A comparison is the line played and the best one, from the same position.
type comparison struct {
	p            draughts.Position
	best, played engine.Line
	outcome      draughts.Outcome // of the game, after the move played
}

// A finding is a reason, and the start of the line played that shows it.
type finding struct {
	Reason
	line []draughts.Move
}

// blame says what is wrong with the move played, and gives the moves after it
// that show it. The most concrete cause wins.
func blame(p draughts.Position, best, played engine.Line, outcome draughts.Outcome) (Reason, []draughts.Move) {
	c := comparison{p, best, played, outcome}
	found := c.positional()
	for _, cause := range []func() (finding, bool){c.draw, c.material, c.quickEnd, c.king, c.costlierLoss, c.result} {
		if concrete, ok := cause(); ok {
			found = concrete
			break
		}
	}
	found.Side = p.Turn()
	return found.Reason, found.line[min(1, len(found.line)):]
}

// draw finds that the move itself draws the game.
func (c comparison) draw() (finding, bool) {
	kind := usesUpCount
	if c.outcome.Reason == draughts.Repetition {
		kind = repeats
	}
	return finding{Reason: Reason{Kind: kind}}, c.outcome.Status == draughts.Draw
}

// material finds pieces lost or not won: whichever is quicker to see.
func (c comparison) material() (finding, bool) {
	loss, loses := extraGain(c.p, c.played.PV, c.best.PV, c.p.Turn().Opponent())
	missed, misses := extraGain(c.p, c.best.PV, c.played.PV, c.p.Turn())
	switch {
	case loses && (!misses || len(loss.line) <= len(missed.line)+lasting):
		return finding{c.loss(loss), loss.line}, true
	case misses:
		return finding{Reason: c.miss(missed)}, true
	}
	return finding{}, false
}

// costlierLoss finds pieces lost for nothing, where the best line gets something for them.
func (c comparison) costlierLoss() (finding, bool) {
	loss, loses := gain(c.p, c.played.PV, c.p.Turn().Opponent())
	if !loses || c.best.Score-c.played.Score < nearlyAMan {
		return finding{}, false
	}
	return finding{c.loss(loss), loss.line}, true
}

func (c comparison) loss(t tally) Reason {
	move, reply, after := t.line[0], t.line[1], c.p.Play(t.line[0])
	r := Reason{Gives: t.gives.amount(), Takes: t.takes.amount(), Tip: spotJumpsTip}
	switch free := t.gives.count() == 0; {
	case free && !reply.IsCapture():
		r.Kind, r.Tip = allowsTrap, ""
	case free && reply.Captured()&threatened(c.p)&^move.From().Set() != 0:
		if r.Kind = ignoresThreat; fromEdge(c.p, c.best.Move.To()) == 0 && reply.Captured().Has(c.best.Move.From()) {
			r.Tip = edgeTip
		}
	case free && reply.Captured().Has(move.To()):
		r.Kind = stepsIntoJump
	case free:
		r.Kind = opensGap
	case !t.forcing:
		r.Kind, r.Tip = allowsGain, ""
	case reply.IsCapture():
		r.Kind, r.Tip = badExchange, c.in(draughts.International, countExchangeTip, spotJumpsTip)
	default:
		r.Kind, r.Tip = allowsShot, sacrificeTip
	}
	switch {
	case isCrowning(c.p, move):
		r.Tip = costlyKingTip
	case crownsInAJump(c.p, t.line):
		r.Tip = crownInJumpTip
	case reply.IsCapture() && jumpsBackward(after, reply):
		r.Tip = c.in(draughts.Russian, noSafeSideTip, r.Tip)
	}
	return r
}

func (c comparison) miss(t tally) Reason {
	r := Reason{Kind: missesGain, Gives: t.gives.amount(), Takes: t.takes.amount()}
	switch {
	case c.best.Move.IsCapture():
		r.Kind, r.Tip = missesJump, c.in(draughts.International, countExchangeTip, "")
	case t.gives.count() == 0:
		r.Kind = missesTrap
	case t.forcing && t.takes.count() > 2:
		r.Kind, r.Tip = missesShot, c.in(draughts.International, forcedRepliesTip, multiJumpTip)
	case t.forcing:
		r.Kind, r.Tip = missesShot, sacrificeTip
	}
	return r
}

func (c comparison) quickEnd() (finding, bool) { return c.end(shortWin) }

// end finds a forced win of up to so many plies, allowed or missed.
func (c comparison) end(most int) (finding, bool) {
	if plies, forced := c.played.Score.Plies(); forced && c.played.Score < 0 && plies <= most {
		return finding{Reason{Kind: allowsWin, Moves: plies / 2}, c.played.PV[:min(len(c.played.PV), horizon)]}, true
	}
	if plies, forced := c.best.Score.Plies(); forced && c.best.Score > 0 && plies <= most {
		return finding{Reason: Reason{Kind: missesWin, Moves: (plies + 1) / 2}}, true
	}
	return finding{}, false
}

func (c comparison) king() (finding, bool) {
	mover, other := c.p.Turn(), c.p.Turn().Opponent()
	t, allowed := crowning(c.p, c.played.PV, other)
	if _, anyway := crowning(c.p, c.best.PV, other); allowed && !anyway {
		r := Reason{Kind: allowsKing, Tip: backRowTip}
		if t.net() < 0 || t.forcing && t.gives.count() > 0 {
			r = Reason{Kind: allowsCombination, Gives: t.gives.amount(), Takes: t.takes.amount(), Tip: kingsWorthTip}
			if t.takes.count() == 0 {
				r.Kind = allowsBreak
			}
		}
		return finding{r, t.line}, true
	}
	_, missed := crowning(c.p, c.best.PV, mover)
	_, anyway := crowning(c.p, c.played.PV, mover)
	return finding{Reason: Reason{Kind: missesKing, Tip: kingsWorthTip}}, missed && !anyway
}

// result finds a change in the result, however far off.
func (c comparison) result() (finding, bool) {
	const winning, deadLevel = 0.75, 1
	if chances(c.p, c.best.Score) < winning || max(c.played.Score, -c.played.Score) > deadLevel || c.p.Kings() == 0 {
		return c.end(int(engine.Win))
	}
	found := finding{Reason{Kind: allowsDraw}, opening(c.p, c.played.PV)}
	if jumpable(c.p.Play(c.played.Move)) != 0 {
		found.Tip = c.in(draughts.International, tradeTooFarTip, "")
	}
	return found, true
}

// positional describes a move whose harm is too slow to count in pieces.
func (c comparison) positional() finding {
	const stillLevel = 0.45
	move, better := c.played.Move, c.best.Move
	found := finding{line: opening(c.p, c.played.PV)}
	_, losesAnyway := gain(c.p, found.line, c.p.Turn().Opponent())
	switch cramped, squeezed := c.squeeze(c.played.PV); {
	case chances(c.p, c.played.Score) >= stillLevel:
		found.Kind = losesLead
	case losesAnyway:
		found.Kind = losesWorse
	case jumpable(c.p.Play(move)) != 0:
		found.Kind = poorTrade
	case squeezed:
		found.Kind, found.line = runsOutOfRoom, cramped
	case fromBackRow(c.p, move) && !fromBackRow(c.p, better):
		found.Kind, found.Tip = leavesBackRow, backRowTip
	case fromEdge(c.p, move.To()) == 0 && fromEdge(c.p, better.To()) > 0:
		found.Kind, found.Tip = goesToEdge, centreTip
	default:
		found.Kind = losesGround
	}
	return found
}

// squeeze finds the point of a line at which the mover has hardly a safe move left.
func (c comparison) squeeze(line []draughts.Move) ([]draughts.Move, bool) {
	for _, t := range tallies(c.p, line, c.p.Turn()) {
		if t.end.Turn() == c.p.Turn() && threatened(t.end) == 0 && safeMoves(t.end) <= 1 {
			return t.line, safeMoves(c.p) > 1
		}
	}
	return nil, false
}

// in chooses a tip that only one variant's pages have, or else another.
func (c comparison) in(v draughts.Variant, tip, otherwise Tip) Tip {
	if c.p.Variant() == v {
		return tip
	}
	return otherwise
}
