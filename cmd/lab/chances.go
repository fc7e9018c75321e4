package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/tablebase"
)

type chancesCmd struct {
	Curves  string             `type:"existingfile" default:"internal/coach/chances.json" help:"The file of curves to update."`
	Variant []draughts.Variant `default:"american,russian,international" placeholder:"NAME" help:"The variants to fit."`
	Games   int                `default:"400" help:"Games of each variant."`
	Nodes   uint64             `default:"3000" help:"Nodes for each move."`
	Slips   float64            `default:"0.04" help:"The share of moves before the first king that are random, since people err."`
	Tables  string             `type:"existingdir" placeholder:"DIR" help:"Endgame tables, which make the games' results truer."`
}

// An outlook is a position's score, and how the game ended for the side to move.
type outlook struct {
	traits coach.Traits
	score  engine.Score
	result float64 // 1, a half or 0
}

func (c *chancesCmd) Run(ctx context.Context) error {
	if c.Games < 1 || c.Nodes < 1 {
		return errors.New("--games and --nodes must be at least 1")
	}
	var curves map[draughts.Variant]coach.Curve
	text, err := os.ReadFile(c.Curves)
	if err := errors.Join(err, json.Unmarshal(text, &curves)); err != nil {
		return fmt.Errorf("%s: %w", c.Curves, err)
	}
	tables := tablesIn(c.Tables)
	player := engine.New(engine.Options{HashMB: 1, Tables: tables})
	for _, v := range c.Variant {
		var outlooks []outlook
		rng := rand.New(rand.NewPCG(1, uint64(v)))
		for range c.Games {
			played, err := c.play(ctx, player, tables, v, rng)
			if err != nil {
				return err
			}
			outlooks = append(outlooks, played...)
		}
		curves[v] = fitCurve(outlooks)
		reportFit(v, curves[v], outlooks)
	}
	if text, err = json.MarshalIndent(curves, "", "  "); err != nil {
		return err
	}
	return os.WriteFile(c.Curves, append(text, '\n'), 0o644)
}

func tablesIn(dir string) *tablebase.Tables {
	if dir == "" {
		return nil
	}
	return tablebase.Open(dir)
}

// play lets a fallible level start a game, so that leads of every size arise at
// every stage, and records the rest, which the engine plays well but for slips.
func (c *chancesCmd) play(ctx context.Context, e *engine.Engine, tables *tablebase.Tables, v draughts.Variant, rng *rand.Rand) (outlooks []outlook, err error) {
	const fallible engine.Level = 6
	game := draughts.NewGame(v.Start())
	if err := playLevel(ctx, e, game, fallible, 4+rng.IntN(4*v.Rules().Men), rng); err != nil {
		return nil, err
	}
	var final tablebase.Result // for the side to move
	for !game.Outcome().Over() {
		if answer, err := tables.Probe(ctx, game); err == nil {
			final = answer.Result
			break
		}
		result, err := e.Search(ctx, game, engine.Limits{Nodes: c.Nodes}, nil)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		if _, forced := result.Score.Plies(); forced {
			final = tablebase.Result(cmp.Compare(result.Score, 0))
			break
		}
		outlooks = append(outlooks, outlook{traits: coach.TraitsOf(game.Position(), result.Score), score: result.Score})
		// Kings shuffle for so long that a slip would end nearly every drawn ending.
		if moves := game.Position().Moves(); game.Position().Kings() == 0 && rng.Float64() < c.Slips {
			result.Move = moves[rng.IntN(len(moves))]
		}
		if err := game.Play(result.Move); err != nil {
			return nil, err
		}
	}
	if _, won := game.Outcome().Winner(); won {
		final = tablebase.Loss
	}
	for i := range slices.Backward(outlooks) {
		final = -final
		outlooks[i].result = float64(final+1) / 2
	}
	return outlooks, nil
}

// playLevel plays so many plies at a level, or to the end of the game.
func playLevel(ctx context.Context, e *engine.Engine, game *draughts.Game, level engine.Level, plies int, rng *rand.Rand) error {
	for ; plies > 0 && !game.Outcome().Over(); plies-- {
		move, err := e.Play(ctx, game, level, rng)
		if err != nil {
			return err
		}
		if err := game.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// fitCurve finds the likeliest curve, by trying each weight in turn with ever smaller steps.
func fitCurve(outlooks []outlook) coach.Curve {
	curve := coach.Curve{Margin: coach.Traits{4}, Spread: coach.Traits{3}}
	least := surprise(curve, outlooks)
	for step := 0.5; step > 0.01; {
		before := least
		for _, weights := range []*coach.Traits{&curve.Margin, &curve.Spread} {
			for i, kept := range weights {
				for _, tried := range []float64{kept + step, kept - step} {
					weights[i] = tried
					if s := surprise(curve, outlooks); s < least {
						least, kept = s, tried
						break
					}
				}
				weights[i] = kept
			}
		}
		if least == before {
			step /= 2
		}
	}
	return curve
}

// surprise is the mean negative log likelihood of the results. Each has some
// chance whatever the score, so that one freak game cannot bend the curve.
func surprise(curve coach.Curve, outlooks []outlook) (sum float64) {
	const freak = 0.002
	for _, o := range outlooks {
		win, loss := curve.Odds(o.traits, o.score)
		sum -= math.Log(freak + [...]float64{loss, 1 - win - loss, win}[int(2*o.result)])
	}
	return sum / float64(len(outlooks))
}

// reportFit compares what the curve expects of the side ahead with what it scored.
func reportFit(v draughts.Variant, curve coach.Curve, outlooks []outlook) {
	var bands [5]struct{ positions, expected, scored float64 }
	for _, o := range outlooks {
		win, loss := curve.Odds(o.traits, o.score)
		expected, scored := (1+win-loss)/2, o.result
		if expected < 0.5 {
			expected, scored = 1-expected, 1-scored
		}
		band := &bands[min(int(10*expected)-5, len(bands)-1)]
		band.positions, band.expected, band.scored = band.positions+1, band.expected+expected, band.scored+scored
	}
	fmt.Printf("%s: %d positions; expected and scored:", v, len(outlooks))
	for _, band := range bands {
		fmt.Printf("  %.0f%% %.0f%%", 100*band.expected/band.positions, 100*band.scored/band.positions)
	}
	chances := func(traits coach.Traits) float64 {
		win, loss := curve.Odds(traits, 100)
		return 50 * (1 + win - loss)
	}
	fmt.Printf("\n  +1.00 is worth %.0f%% at the start, and %.0f%% against a king with a quarter of the pieces left\n",
		chances(coach.Traits{1, 0, 0}), chances(coach.Traits{1, 0.75, 1}))
}
