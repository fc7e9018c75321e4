package engine

import (
	"context"
	"slices"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

const (
	// Larger tables do not fit the cache, and reading a block from disk costs
	// as much as a search of this depth.
	cachedPieces, readDepth = 4, 3
	// In a drawn ending, a search this long picks the move that presses hardest.
	drawnNodes = 200_000
)

func exactScore(result tablebase.Result, plies int) Score {
	return Score(result) * (Win - Score(min(plies, int(Win-decided))))
}

// lookUp returns the tables' score for the position at ply, if they have one.
func (s *searcher) lookUp(p draughts.Position, depth, ply int) (Score, bool) {
	if pieces := p.Occupied().Len(); pieces > s.tablePieces || pieces > cachedPieces && depth < readDepth {
		return 0, false
	}
	result, plies, ok := s.job.tables.Lookup(p, s.frames[ply].counts)
	return exactScore(result, ply+plies), ok
}

// solve answers from the tables, if they cover the game's position and can do
// so in half the time allowed.
func (e *Engine) solve(j *job, game *draughts.Game) (Result, bool) {
	if p := game.Position(); p.Occupied().Len() > j.tables.Pieces(p.Variant()) {
		return Result{}, false
	}
	ctx, cancel := context.WithTimeout(j.ctx, j.longest()/2)
	defer cancel()
	answers, err := exactAnswers(ctx, j.tables, game, j.limits.Lines)
	if err != nil {
		return Result{}, false
	}
	var result Result
	for _, a := range answers {
		result.Lines = append(result.Lines, Line{Move: a.Line[0], Score: exactScore(a.Result, a.Plies), PV: a.Line})
	}
	if result.Depth = max(answers[0].Plies, 1); answers[0].Result == tablebase.Draw {
		// To the tables, giving pieces away is as good as any other way to draw.
		choice := &job{ctx: j.ctx, started: j.started, bias: j.bias, limits: j.limits}
		choice.limits.Lines, choice.limits.Nodes = 1, drawnNodes
		for _, line := range result.Lines {
			if line.Score == 0 {
				choice.only = append(choice.only, line.Move)
			}
		}
		chosen := e.search(choice, game)
		first := &result.Lines[slices.Index(choice.only, chosen.Move)]
		result.Lines[0], *first, result.Nodes = *first, result.Lines[0], chosen.Nodes
	}
	result.Lines = result.Lines[:min(max(j.limits.Lines, 1), len(result.Lines))]
	result.Line, result.Elapsed = result.Lines[0], time.Since(j.started)
	if j.progress != nil {
		j.progress(result)
	}
	return result, true
}

// exactAnswers gives at least so many of the best moves, and in a draw all that keep it.
func exactAnswers(ctx context.Context, tables *tablebase.Tables, game *draughts.Game, lines int) ([]tablebase.Answer, error) {
	if lines > 1 {
		return tables.Moves(ctx, game)
	}
	best, err := tables.Probe(ctx, game)
	if err != nil || best.Result != tablebase.Draw {
		return []tablebase.Answer{best}, err
	}
	_, moves, err := tables.Keeping(ctx, game)
	answers := []tablebase.Answer{best}
	for _, m := range moves {
		if m != best.Line[0] {
			answers = append(answers, tablebase.Answer{Line: []draughts.Move{m}})
		}
	}
	return answers, err
}
