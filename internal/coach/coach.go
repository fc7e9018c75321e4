// Package coach turns searches into teaching: hints, the best lines of a
// position, and the review of a game. It gives reasons as kinds and numbers,
// and leaves their wording to the catalogue.
package coach

import (
	"context"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/tablebase"
)

// A Coach works for one client, who takes turns with the others on the pool.
// No method changes the game that it is given.
type Coach struct {
	Engines *analysis.Pool
	Tables  *tablebase.Tables // nil for none
	Client  string
}

// afresh lends look an engine that remembers nothing, so that a search bounded
// by nodes always gives the same result.
func (c Coach) afresh(ctx context.Context, look func(*engine.Engine) error) error {
	return c.Engines.Lend(ctx, c.Client, func(e *engine.Engine) error {
		e.Reset()
		return look(e)
	})
}

// search returns the best lines of a game's position, the best first.
func (c Coach) search(ctx context.Context, game *draughts.Game, limits engine.Limits) (lines []engine.Line, err error) {
	err = c.afresh(ctx, func(e *engine.Engine) error {
		lines, err = bestLines(ctx, e, game, limits)
		return err
	})
	return lines, err
}

// bestLines gives a finished game one line, with a score and no moves.
func bestLines(ctx context.Context, e *engine.Engine, game *draughts.Game, limits engine.Limits) ([]engine.Line, error) {
	if outcome := game.Outcome(); outcome.Status == draughts.Draw {
		return []engine.Line{{}}, nil
	} else if outcome.Over() {
		return []engine.Line{{Score: -engine.Win}}, nil
	}
	var whole engine.Line
	result, err := e.Search(ctx, game, limits, func(depth engine.Result) { whole = depth.Line })
	if err != nil {
		return nil, err
	}
	// A depth that was cut short may leave too little of a line to explain a move by.
	if best := &result.Lines[0]; best.Move == whole.Move && len(best.PV) < len(whole.PV) {
		best.PV = whole.PV
	}
	return result.Lines, ctx.Err()
}

func exactLine(answer tablebase.Answer) engine.Line {
	line := engine.Line{Score: engine.Score(answer.Result) * (engine.Win - engine.Score(answer.Plies)), PV: answer.Line}
	if len(line.PV) > 0 {
		line.Move = line.PV[0]
	}
	return line
}

// leadingTo returns the line of a move, given the best line after it.
func leadingTo(move draughts.Move, reply engine.Line) engine.Line {
	score := -reply.Score
	if _, forced := score.Plies(); forced && score > 0 {
		score--
	} else if forced {
		score++
	}
	return engine.Line{Move: move, Score: score, PV: append([]draughts.Move{move}, reply.PV...)}
}

// extended returns a copy of game with one more move.
func extended(game *draughts.Game, move draughts.Move) (*draughts.Game, error) {
	next := game.Clone()
	return next, next.Play(move)
}

// reopened returns a game in which another move can be played. Where the players
// of a record went on past a draw, it starts afresh from their position.
func reopened(game *draughts.Game) *draughts.Game {
	if game.Outcome().Over() {
		return draughts.NewGame(game.Position())
	}
	return game
}

// SinceLastDraw returns what a review takes for the game at the end of a record:
// the moves since the last draw that its players went on past, or else all.
func SinceLastDraw(record *draughts.Game) (*draughts.Game, error) {
	game := draughts.NewGame(record.Start())
	for _, move := range record.Moves() {
		game = reopened(game)
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	return game, nil
}
