package coach

import (
	"context"
	"math"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// A Judgement grades a move by the chances that it gives up.
type Judgement string

// The judgements. A forced move is the only legal one.
const (
	Forced     Judgement = "forced"
	Good       Judgement = "good"
	Inaccuracy Judgement = "inaccuracy"
	Mistake    Judgement = "mistake"
	Blunder    Judgement = "blunder"
)

// The least loss of chances that earns each judgement. Turning a sure draw into
// a sure loss costs 0.5.
const (
	inaccuracyCost = 0.08
	mistakeCost    = 0.16
	blunderCost    = 0.3
)

// The nodes of one search.
const (
	glance = 40_000 // at every position of a game
	// CloseLook is for a hint, and for each of the three searches that test a suspect move.
	CloseLook = 200_000
)

// nearlyAMan is the drop in score that goes with the loss of a piece, and makes
// a judgement one grade worse.
const nearlyAMan engine.Score = 70

const aMan engine.Score = 100

// Faulty reports whether the judgement is an inaccuracy or worse.
func (j Judgement) Faulty() bool { return j != Forced && j != Good }

// Serious reports whether the judgement is a mistake or a blunder.
func (j Judgement) Serious() bool { return j == Mistake || j == Blunder }

// A Verdict is what the coach thinks of one move.
type Verdict struct {
	Before    draughts.Position
	Move      draughts.Move
	Judgement Judgement
	Chances   float64 // White's, after the move
	Cost      float64 // the chances that the mover gave up
	Best      Advice  // with a Reason and a Line only after a close look

	// These are set for a faulty move.
	Fault      Reason
	Refutation []draughts.Move // what follows the move, until the fault is plain; none for a missed chance
	Clear      bool            // no other move comes near Best, even with no draw count or repetition in view
}

// Judge takes a close look at one move of the game's position, with searches of
// so many nodes.
func (c Coach) Judge(ctx context.Context, game *draughts.Game, move draughts.Move, nodes uint64) (Verdict, error) {
	verdict, _, err := c.judge(ctx, game, move, nodes)
	return verdict, err
}

// judge also returns the best line after the move.
func (c Coach) judge(ctx context.Context, game *draughts.Game, move draughts.Move, nodes uint64) (verdict Verdict, reply engine.Line, err error) {
	after, err := extended(game, move)
	if err != nil {
		return verdict, reply, err
	}
	// One engine does both, so that it chooses a move knowing what is wrong with this one.
	var best engine.Line
	err = c.afresh(ctx, func(e *engine.Engine) error {
		replies, err := bestLines(ctx, e, after, engine.Limits{Nodes: nodes})
		if err != nil {
			return err
		}
		choices, err := bestLines(ctx, e, game, engine.Limits{Nodes: nodes})
		if err == nil {
			reply, best = replies[0], choices[0]
		}
		return err
	})
	if err != nil {
		return verdict, reply, err
	}

	p, played := game.Position(), leadingTo(move, reply)
	if grade(p, best, played, nodes).Judgement.Faulty() {
		// The better move must stand up to as long a search as the one played.
		answer, err := c.replyTo(ctx, game, best.Move, nodes)
		if err != nil {
			return verdict, reply, err
		}
		best = leadingTo(best.Move, answer)
	}
	if verdict = grade(p, best, played, nodes); verdict.Best.Move == move {
		best = played
	}
	if verdict.Judgement.Serious() {
		// A clear mistake is kept as a puzzle, which has the position and no history.
		rivals, err := c.search(ctx, draughts.NewGame(p), engine.Limits{Nodes: glance, Lines: 2})
		if err != nil {
			return verdict, reply, err
		}
		verdict.Clear = rivals[0].Move == best.Move && standsOut(p, rivals)
	}
	if verdict.Judgement.Faulty() {
		verdict.Fault, verdict.Refutation = blame(p, best, played, after.Outcome())
	}
	verdict.Best = advise(game, best, verdict.Clear, verdict.Fault.Kind)
	return verdict, reply, nil
}

// replyTo returns the best line after a move.
func (c Coach) replyTo(ctx context.Context, game *draughts.Game, move draughts.Move, nodes uint64) (engine.Line, error) {
	after, err := extended(game, move)
	if err != nil {
		return engine.Line{}, err
	}
	// In a drawn ending the engine would search on, for the move that presses hardest.
	if answer, err := c.Tables.Probe(ctx, after); err == nil && !after.Outcome().Over() {
		return exactLine(answer), nil
	}
	replies, err := c.search(ctx, after, engine.Limits{Nodes: nodes})
	if err != nil {
		return engine.Line{}, err
	}
	return replies[0], nil
}

// grade compares the line played with the best, as searches of so many nodes found them.
func grade(p draughts.Position, best, played engine.Line, nodes uint64) Verdict {
	verdict := Verdict{
		Before: p, Move: played.Move, Judgement: Good, Best: Advice{Move: played.Move},
		Chances: whiteChances(p.Play(played.Move), -played.Score),
	}
	if len(p.Moves()) == 1 {
		verdict.Judgement = Forced
	}
	if best.Move == played.Move || best.Score <= played.Score {
		return verdict
	}
	verdict.Best.Move, verdict.Cost = best.Move, cost(p, best, played)
	heavy, dropped := best.Score-played.Score >= nearlyAMan, 0
	if heavy {
		dropped = droppedMen(p, best, played)
	}
	switch sure := verdict.Cost * (1 - doubt(nodes, best.Score-played.Score)); {
	case sure >= blunderCost || heavy && sure >= mistakeCost:
		verdict.Judgement = Blunder
	case verdict.Cost >= mistakeCost || heavy && verdict.Cost >= inaccuracyCost || dropped > 1:
		verdict.Judgement = Mistake
	case verdict.Cost >= inaccuracyCost || dropped > 0:
		verdict.Judgement = Inaccuracy
	}
	return verdict
}

// doubt is the share of a cost that a longer search than one of so many nodes may
// take back. A move is called a blunder only with that much to spare.
func doubt(nodes uint64, drop engine.Score) float64 {
	share := 0.35
	if drop >= aMan {
		share = 0.2
	}
	return share * math.Sqrt(CloseLook/float64(nodes))
}

func cost(p draughts.Position, best, other engine.Line) float64 {
	return chances(p, best.Score) - chances(p, other.Score)
}

// Sound reports whether a move with a score gives up too little against the best
// score in p to be called an inaccuracy.
func Sound(p draughts.Position, best, score engine.Score) bool {
	return chances(p, best)-chances(p, score) < inaccuracyCost
}

// standsOut reports whether the second of the lines would be a mistake.
func standsOut(p draughts.Position, lines []engine.Line) bool {
	return len(lines) > 1 && cost(p, lines[0], lines[1]) >= mistakeCost
}

// droppedMen returns a plain loss of material in a game that the curve already
// takes for decided. Between people it is not, and the loss has a lesson in it.
func droppedMen(p draughts.Position, best, played engine.Line) int {
	const decided, plainPlies = 0.2, 6
	_, bestEnds := best.Score.Plies()
	_, playedEnds := played.Score.Plies()
	if standing := chances(p, best.Score); min(standing, 1-standing) > decided || bestEnds && best.Score < 0 || playedEnds && played.Score > 0 {
		return 0
	}
	loss, found := extraGain(p, played.PV, best.PV, p.Turn().Opponent())
	if !found || len(loss.line) > plainPlies {
		return 0
	}
	return loss.net()
}
