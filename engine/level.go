package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// Level is a playing strength, from MinLevel for a first game to MaxLevel.
type Level int

// The range of levels.
const (
	MinLevel Level = 1
	MaxLevel Level = 10
)

// style is how a level plays. Weak levels err as people do, by not looking,
// and whim stays well under a man, so none gives up a piece that it sees lost.
type style struct {
	limits   Limits
	whim     Score   // the most that chance adds to a move's score
	careless float64 // the share of moves on which it watches only the piece that it moves
}

var styles = [...]style{
	1:  {limits: Limits{Depth: 1}, whim: 80, careless: 0.97},
	2:  {limits: Limits{Depth: 1}, whim: 65, careless: 0.58},
	3:  {limits: Limits{Depth: 1}, whim: 50, careless: 0.24},
	4:  {limits: Limits{Depth: 2}, whim: 50, careless: 0.15},
	5:  {limits: Limits{Depth: 3}, whim: 46, careless: 0.085},
	6:  {limits: Limits{Depth: 4}, whim: 28, careless: 0.016},
	7:  {limits: Limits{Depth: 6}, whim: 25},
	8:  {limits: Limits{Nodes: 8_000}, whim: 16},
	9:  {limits: Limits{Nodes: 90_000}, whim: 6},
	10: {limits: Limits{Time: 3 * time.Second}},
}

// Games on the large board are longer, so a step in care counts for more there.
var largeBoardStyles = [...]style{
	1:  {limits: Limits{Depth: 1}, whim: 75, careless: 0.9},
	2:  {limits: Limits{Depth: 1}, whim: 62, careless: 0.52},
	3:  {limits: Limits{Depth: 1}, whim: 46, careless: 0.2},
	4:  {limits: Limits{Depth: 2}, whim: 48, careless: 0.16},
	5:  {limits: Limits{Depth: 3}, whim: 40, careless: 0.068},
	6:  {limits: Limits{Depth: 4}, whim: 30, careless: 0.022},
	7:  {limits: Limits{Depth: 5}, whim: 22},
	8:  {limits: Limits{Nodes: 7_000}, whim: 18},
	9:  {limits: Limits{Nodes: 35_000}, whim: 11},
	10: styles[10],
}

// Even the top levels vary their first moves, so that no two games are alike:
// by the book, or else by whim.
const (
	firstBookLevel = 8
	openingPlies   = 8
	openingWhim    = 8
)

// Play chooses a move at a level. It draws on rng to vary its games, or on the
// global source if rng is nil. Level 10 thinks for 3 s, and the others for
// milliseconds. The error is [draughts.ErrGameOver], that of
// ctx, or one for a level out of range.
func (e *Engine) Play(ctx context.Context, game *draughts.Game, level Level, rng *rand.Rand) (draughts.Move, error) {
	return e.PlayTimed(ctx, game, level, Clock{}, rng)
}

// PlayTimed is [Engine.Play] for a game with a clock: it thinks for less if time is short.
func (e *Engine) PlayTimed(ctx context.Context, game *draughts.Game, level Level, clock Clock, rng *rand.Rand) (draughts.Move, error) {
	if level < MinLevel || level > MaxLevel {
		return draughts.Move{}, fmt.Errorf("there is no level %d: use %d to %d", level, MinLevel, MaxLevel)
	}
	if game.Outcome().Over() {
		return draughts.Move{}, draughts.ErrGameOver
	}
	p, how := game.Position(), styles[level]
	if p.Variant() == draughts.International {
		how = largeBoardStyles[level]
	}
	how.limits.Clock = clock
	moves := p.Moves()
	if len(moves) == 1 {
		return moves[0], ctx.Err()
	}
	rng = orGlobal(rng)
	if level >= firstBookLevel {
		if m, found := BookMove(p, rng); found {
			return m, ctx.Err()
		}
	}
	if game.Plies() < openingPlies && p.Kings() == 0 {
		how.whim = max(how.whim, openingWhim)
	}
	bias := make(map[draughts.Move]Score, len(moves))
	for _, m := range moves {
		bias[m] = Score(rng.IntN(int(how.whim) + 1))
	}
	if rng.Float64() < how.careless {
		return glance(p, moves, bias), ctx.Err()
	}
	j := &job{ctx: ctx, limits: how.limits, bias: bias, tables: e.tables}
	if level < MaxLevel {
		// Deep results from another game would lend the level sight that it should
		// not have, so it gets a fresh corner of the table, and no endgame tables.
		j.tables = nil
		whole := e.table
		e.table.buckets = whole.buckets[:min(len(whole.buckets), 16<<how.limits.Depth+int(how.limits.Nodes/8))]
		e.Reset()
		defer func() { e.table = whole }()
	}
	result, err := e.run(j, game)
	if err != nil {
		return draughts.Move{}, err
	}
	return result.Move, ctx.Err()
}

// glance picks a move as a beginner does: it likes to take and to advance, and
// minds that the piece it moves cannot be taken. It overlooks what threatens
// the others.
func glance(p draughts.Position, moves []draughts.Move, bias map[draughts.Move]Score) (choice draughts.Move) {
	const man, advance, crown, plainLoss = 100, 10, 60, 250
	best := -infinity
	for _, m := range moves {
		after, score := p.Play(m), bias[m]+Score(man*m.Captured().Len())
		if !p.Kings().Has(m.From()) {
			if score += advance; after.Kings().Has(m.To()) {
				score += crown
			}
		}
		if slices.ContainsFunc(after.Moves(), func(reply draughts.Move) bool { return reply.Captured().Has(m.To()) }) {
			score -= plainLoss
		}
		if score > best {
			choice, best = m, score
		}
	}
	return choice
}
