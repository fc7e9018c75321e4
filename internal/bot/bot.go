// Package bot is the engine as other programs meet it: one way to ask for a
// move, at any level and under any limit, in a game that someone else referees.
package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// Name is how the engine introduces itself.
const Name = "kingme"

// Settings describe a Bot.
type Settings struct {
	engine.Options
	Level engine.Level
	Book  bool // use the opening book also when a limit is given
}

// Suit refuses weights for another variant, which the engine would pass over in silence.
func (s Settings) Suit(v draughts.Variant) error {
	if s.Weights != nil && s.Weights.Variant() != v {
		return fmt.Errorf("the weights are for %s, and the variant is %s", s.Weights.Variant(), v)
	}
	return nil
}

// LoadWeights reads a file of evaluation weights. No path gives nil, which
// stands for the built-in ones.
func LoadWeights(path string) (*engine.Weights, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	weights, err := engine.ReadWeights(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return weights, nil
}

// Bot chooses moves, one at a time.
type Bot struct {
	engine *engine.Engine
	level  engine.Level
	book   bool
	rng    *rand.Rand
}

// New allocates a Bot.
func New(settings Settings) *Bot {
	return &Bot{engine: engine.New(settings.Options), level: settings.Level, book: settings.Book}
}

// NewGame forgets earlier searches. The levels vary their play with rng, or
// with the global source if it is nil.
func (b *Bot) NewGame(ctx context.Context, v draughts.Variant, rng *rand.Rand) {
	// A first search loads the evaluation, which should not happen on the clock.
	_, _ = b.engine.Search(ctx, draughts.NewGame(v.Start()), engine.Limits{Depth: 1}, nil)
	b.engine.Reset()
	b.rng = rng
}

// Analyze searches at full strength, whatever the level. The only error is
// [draughts.ErrGameOver], for a position with no move.
func (b *Bot) Analyze(ctx context.Context, game *draughts.Game, limits engine.Limits, progress func(engine.Result)) (engine.Result, error) {
	return b.engine.Search(ctx, undrawn(game), limits, progress)
}

// Move chooses the move of a game. The top level searches as far as the limits
// allow. The others, and the top one when there is no limit, keep their own
// pace, cut short if time is shorter, and give a result with a move alone.
func (b *Bot) Move(ctx context.Context, game *draughts.Game, limits engine.Limits, progress func(engine.Result)) (engine.Result, error) {
	timed := limits.Time > 0 || limits.Clock.Left > 0
	if b.level < engine.MaxLevel || !timed && limits.Depth == 0 && limits.Nodes == 0 {
		return b.playLevel(ctx, game, limits)
	}
	if b.book {
		if m, found := engine.BookMove(game.Position(), b.rng); found {
			return bare(m), nil
		}
	}
	if timed && len(game.Position().Moves()) == 1 {
		limits.Depth = 1
	}
	return b.Analyze(ctx, game, limits, progress)
}

func (b *Bot) playLevel(ctx context.Context, game *draughts.Game, limits engine.Limits) (engine.Result, error) {
	const movesToPlanFor = 30
	for _, limit := range []time.Duration{limits.Time, limits.Clock.Left / movesToPlanFor} {
		if limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
	}
	// A level that is cut short still gives its move, beside the error of ctx.
	m, err := b.engine.Play(ctx, undrawn(game), b.level, b.rng)
	if m == (draughts.Move{}) {
		return engine.Result{}, err
	}
	return bare(m), nil
}

func bare(m draughts.Move) engine.Result {
	return engine.Result{Line: engine.Line{Move: m, PV: []draughts.Move{m}}}
}

// undrawn returns a game that the engine will search. Another referee may play
// on past one of our automatic draws, and then history starts afresh there.
func undrawn(game *draughts.Game) *draughts.Game {
	if game.Outcome().Status != draughts.Draw {
		return game
	}
	rest := draughts.NewGame(game.Start())
	for _, m := range game.Moves() {
		after := rest.Position().Play(m)
		if rest.Play(m) != nil || rest.Outcome().Over() {
			rest = draughts.NewGame(after)
		}
	}
	return rest
}
