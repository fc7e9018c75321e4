package engine

import (
	"context"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// AcceptsDraw reports whether the engine, playing side, takes a draw: when it
// stands clearly worse, or no better once half the pieces are gone. The error
// is [draughts.ErrGameOver] or that of ctx.
func (e *Engine) AcceptsDraw(ctx context.Context, game *draughts.Game, side draughts.Side) (bool, error) {
	const clearlyWorse, noBetter Score = -70, 20
	result, err := e.Search(ctx, game, Limits{Nodes: 1_000_000, Time: 400 * time.Millisecond}, nil)
	if err != nil {
		return false, err
	}
	p, score := game.Position(), result.Score
	if p.Turn() != side {
		score = -score
	}
	late := p.Occupied().Len() <= p.Variant().Rules().Men
	return score <= clearlyWorse || late && score <= noBetter, ctx.Err()
}
