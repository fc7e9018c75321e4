package coach

import (
	"context"
	"errors"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/tablebase"
)

const (
	linesShown = 3
	// analysisTime is how long one position may keep an engine, in all its slices.
	analysisTime = 10 * time.Second
	// firstDepth is the shallowest that is worth showing. It takes about a millisecond.
	firstDepth = 6
)

// An Outlook is how a position stands, and its best lines, the best first.
type Outlook struct {
	Lines   []engine.Line
	Chances float64 // White's
	Depth   int     // 0 if Exact
	Exact   bool    // from the tables, where a score of 0 is a proven draw
}

// Analyse calls emit with ever deeper outlooks on a game that is not over. It
// returns when there is no more to learn, its time is up or ctx ends.
func (c Coach) Analyse(ctx context.Context, game *draughts.Game, emit func(Outlook) error) error {
	if answers, err := c.Tables.Moves(ctx, game); err == nil {
		return emit(exactOutlook(game.Position(), answers))
	}

	// A slow reader must not hold the engine, so the search runs apart, and there
	// is room for every depth.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	outlooks, done := make(chan Outlook, engine.MaxDepth), make(chan error)
	go func() {
		err := c.deepen(ctx, game, outlooks)
		close(outlooks)
		done <- err
	}()
	var failed error
	for outlook := range outlooks {
		if failed == nil {
			if failed = emit(outlook); failed != nil {
				stop()
			}
		}
	}
	return errors.Join(failed, <-done)
}

// deepen searches in as many slices as the pool cuts it into. Each starts again
// from depth 1, but is quick over what the engine still remembers.
func (c Coach) deepen(ctx context.Context, game *draughts.Game, outlooks chan<- Outlook) error {
	depth := 0
	report := func(result engine.Result) {
		if result.Depth > depth {
			depth = result.Depth
			outlooks <- Outlook{Lines: result.Lines, Chances: whiteChances(game.Position(), result.Score), Depth: depth}
		}
	}
	for left := analysisTime; left > 0; {
		err := c.Engines.LendSpare(ctx, c.Client, func(spare context.Context, e *engine.Engine) error {
			result, err := e.Search(spare, game, engine.Limits{Time: left, Lines: linesShown}, func(result engine.Result) {
				if result.Depth >= firstDepth {
					report(result)
				}
			})
			if left -= result.Elapsed; spare.Err() == nil {
				left = 0
			}
			return err
		})
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func exactOutlook(p draughts.Position, answers []tablebase.Answer) Outlook {
	outlook := Outlook{Exact: true}
	for _, answer := range answers[:min(len(answers), linesShown)] {
		outlook.Lines = append(outlook.Lines, exactLine(answer))
	}
	outlook.Chances = seenBy(p.Turn(), float64(answers[0].Result+1)/2)
	return outlook
}
