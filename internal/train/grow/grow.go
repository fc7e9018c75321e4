// Package grow makes an opening book from the engine's own analysis.
package grow

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/opening"
)

// A line costs plyCost for each ply, and the points that its moves give away.
// The cheapest line is extended next, so sound lines grow long, and doubtful
// ones are still met with an answer.
const plyCost = 3

// Add analyses the position that the book needs most, with so many nodes. It
// returns false if there is none.
func Add(ctx context.Context, book opening.Book, v draughts.Variant, e *engine.Engine, nodes uint64) (bool, error) {
	p, found := neediest(book.Resolve(), opening.Start(v))
	if !found {
		return false, nil
	}
	limits := engine.Limits{Nodes: nodes, Lines: 3}
	switch {
	case len(p.Moves()) == 1:
		limits.Nodes /= 3
	case len(book) <= len(v.Start().Moves()): // people open with anything
		limits.Nodes, limits.Lines = 4*nodes, len(p.Moves())
	}
	result, err := e.Search(ctx, draughts.NewGame(p), limits, nil)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return false, err
	}
	for _, line := range result.Lines {
		book[p] = append(book[p], opening.Choice{Move: line.Move, Score: int(line.Score)})
	}
	return true, nil
}

// neediest returns the end of the cheapest line that leaves a resolved book.
func neediest(book opening.Book, start draughts.Position) (draughts.Position, bool) {
	costs := map[draughts.Position]int{}
	var walk func(p draughts.Position, cost int)
	walk = func(p draughts.Position, cost int) {
		if known, seen := costs[p]; seen && known <= cost || p.Kings() != 0 || p.Outcome().Over() {
			return
		}
		costs[p] = cost
		for _, c := range book[p] {
			if p == start {
				walk(opening.Next(p, c.Move), 0)
			} else {
				walk(opening.Next(p, c.Move), cost+plyCost*min(len(book[p])-1, 1)+book[p][0].Score-c.Score)
			}
		}
	}
	walk(start, 0)
	maps.DeleteFunc(costs, func(p draughts.Position, _ int) bool { return book[p] != nil })
	if len(costs) == 0 {
		return start, false
	}
	return slices.MinFunc(slices.Collect(maps.Keys(costs)), func(p, q draughts.Position) int {
		return cmp.Or(cmp.Compare(costs[p], costs[q]),
			cmp.Compare(p.Pieces(draughts.White), q.Pieces(draughts.White)), cmp.Compare(p.Pieces(draughts.Black), q.Pieces(draughts.Black)))
	}), true
}
