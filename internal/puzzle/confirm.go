package puzzle

import (
	"context"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// A solution scores at least decisive and every other first move at most
// harmless. The judge draws its line between them, clear of both.
const (
	decisive engine.Score = 85
	winning  engine.Score = 60
	harmless engine.Score = 30
)

// The nodes of the miner's searches, from a look at every position to the proof.
const (
	scoutNodes   = 800
	siftNodes    = 5_000
	stepNodes    = 25_000
	confirmNodes = 150_000
)

// search stops after the depth that passes so many nodes, so that it wastes none.
func search(ctx context.Context, e *engine.Engine, game *draughts.Game, nodes uint64, lines int) (engine.Result, error) {
	enough, stop := context.WithCancel(ctx)
	defer stop()
	result, err := e.Search(enough, game, engine.Limits{Nodes: 3 * nodes, Lines: lines}, func(r engine.Result) {
		if r.Nodes >= nodes {
			stop()
		}
	})
	if err != nil {
		return result, err
	}
	return result, ctx.Err()
}

// follow returns what the last move of a game is worth to its player, and the
// play expected after it.
func follow(ctx context.Context, e *engine.Engine, game *draughts.Game, nodes uint64) (engine.Score, []draughts.Move, error) {
	switch outcome := game.Outcome(); {
	case outcome.Status == draughts.Draw:
		return 0, nil, nil
	case outcome.Over():
		return engine.Win, nil, nil
	}
	result, err := search(ctx, e, game, nodes, 1)
	return -result.Score, result.PV, err
}

// solve returns the puzzle in a position, if just one move wins there and the
// gain becomes plain. Otherwise the puzzle has no line.
func solve(ctx context.Context, e *engine.Engine, p draughts.Position, nodes uint64) (Puzzle, error) {
	result, err := search(ctx, e, draughts.NewGame(p), nodes, 2)
	if err != nil || result.Score < decisive || result.Lines[1].Score > harmless {
		return Puzzle{}, err
	}
	return Puzzle{Start: p, Line: result.PV[:untilPlain(p, result.PV)]}, nil
}

// holds searches the rest of a solution afresh, since the far end of a line is
// seen least deeply. Each later move must win, and be the only one that does
// unless it is a capture or the dash for a king. The end must be won.
func holds(ctx context.Context, e *engine.Engine, p Puzzle) (bool, error) {
	o := p.outline()
	for i, s := range o.mine {
		if i == 0 || choices(s.before) == 1 {
			continue
		}
		result, err := search(ctx, e, draughts.NewGame(s.before), stepNodes, 2)
		if err != nil || result.Score < decisive {
			return false, err
		}
		unique := result.Move == s.move && result.Lines[1].Score <= harmless
		if !unique && !s.move.IsCapture() && !o.dashes(i) {
			return false, nil
		}
	}
	score, _, err := follow(ctx, e, draughts.NewGame(o.end), stepNodes)
	if o.end.Turn() == p.Start.Turn() {
		score = -score
	}
	return score >= decisive, err
}
