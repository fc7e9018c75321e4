package train

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/eval"
	"github.com/kingme-draughts/kingme/tablebase"
)

const (
	// A target mixes the search's opinion with the next ply's target, so it
	// looks about 1/(1-hindsight) plies ahead.
	hindsight = 0.92
	// Targets fade toward a draw, so that a quicker win is a better one.
	patience = 0.998
	// A win in the tables fades faster, toward a floor: with no tables, the
	// engine finds its way through a long ending by this slope.
	urgency, distantWin = 0.985, 0.3
	// Now and then a move is random, to show the weights what search refutes.
	slipRate = 0.015

	hopeless = 4.0 // log odds at which a game has nothing more to teach
	dull     = 0.3 // and below which a run of king moves is taken for a draw
	dullRun  = 10
	// Where king moves run on despite a lead, the search tries harder. If it
	// still makes no progress the lead is only doubted, as a deep one often does.
	stuckEffort, stuckRun, doubt = 6, 30, 0.9
)

// player plays games against itself.
type player struct {
	engine *engine.Engine
	tables *tablebase.Tables
	layout *eval.Layout
	odds   float64
	nodes  uint64
	rng    *rand.Rand
}

// turn is one ply of a game, with the mover's opinion of it.
type turn struct {
	position draughts.Position
	opinion  float64 // from -1, a loss, to 1
	forced   bool    // so there was no search, and no opinion
	slipped  bool    // so what follows says nothing about this position
	calm     bool
}

func (p *player) randomMove(moves []draughts.Move) draughts.Move {
	return moves[p.rng.IntN(len(moves))]
}

// open plays a few random moves. They seldom give a piece away, or few games
// would be close.
func (p *player) open() *draughts.Game {
	game := draughts.NewGame(p.layout.Variant.Start())
	var replies draughts.MoveList
	for range 4 + p.rng.IntN(p.layout.Squares/4) {
		position := game.Position()
		moves := position.Moves()
		m := p.randomMove(moves)
		for range 2 {
			if position.Play(m).Generate(&replies); replies.Capturing() {
				m = p.randomMove(moves)
			}
		}
		if game.Play(m) != nil || game.Outcome().Over() {
			return p.open()
		}
	}
	return game
}

// search stops after the depth that passes the budget of nodes, so that it
// wastes none, and looks further where moves are few.
func (p *player) search(ctx context.Context, game *draughts.Game, kingMoves int) (engine.Result, error) {
	nodes := p.nodes
	if kingMoves >= dullRun {
		nodes *= stuckEffort
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return p.engine.Search(ctx, game, engine.Limits{Nodes: 8 * nodes}, func(result engine.Result) {
		if result.Nodes >= nodes {
			stop()
		}
	})
}

// play appends the samples of one game.
func (p *player) play(ctx context.Context, samples []sample) ([]sample, error) {
	game, turns := p.open(), make([]turn, 0, 256)
	for kingMoves := 0; ; {
		position, outcome := game.Position(), game.Outcome()
		if outcome.Over() {
			final := -1.0 // only the side to move can have lost
			if outcome.Status == draughts.Draw {
				final = 0
			}
			return p.label(samples, turns, final), nil
		}
		moves := position.Moves()
		t, m := turn{position: position, forced: len(moves) == 1, calm: !moves[0].IsCapture()}, moves[0]
		if !t.forced {
			result, err := p.search(ctx, game, kingMoves)
			if err != nil {
				return nil, err
			}
			logOdds := float64(result.Score) / p.odds
			m, t.opinion = result.Move, math.Tanh(logOdds/2)
			if math.Abs(logOdds) >= hopeless {
				return p.label(samples, append(turns, t), -t.opinion), nil
			}
			if math.Abs(logOdds) < dull && kingMoves >= dullRun {
				return p.label(samples, turns, 0), nil
			}
			if kingMoves >= stuckRun {
				return p.label(samples, turns, doubt*t.opinion), nil
			}
			if t.slipped = p.rng.Float64() < slipRate; t.slipped {
				m = p.randomMove(moves)
			}
		}
		if kingMoves++; m.IsCapture() || !position.Kings().Has(m.From()) {
			kingMoves = 0
		}
		if err := game.Play(m); err != nil {
			return nil, err
		}
		turns = append(turns, t)
	}
}

// label works back through a game from final, the value after its last turn.
func (p *player) label(samples []sample, turns []turn, final float64) []sample {
	value := final
	for i := len(turns) - 1; i >= 0; i-- {
		t := &turns[i]
		result, plies, known := p.tables.Lookup(t.position, draughts.NewDrawCounts(t.position))
		switch value *= -patience; {
		case known:
			value = float64(result) * (distantWin + (1-distantWin)*math.Pow(urgency, float64(plies)))
		case t.slipped:
			value = t.opinion
		case !t.forced:
			value = hindsight*value + (1-hindsight)*t.opinion
		}
		if t.calm {
			samples = append(samples, sample{p.layout.View(t.position), float32(1+value) / 2})
		}
	}
	return samples
}
