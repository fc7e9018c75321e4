package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/internal/coach"
)

type reviewsCmd struct {
	Variant  []draughts.Variant `default:"american,russian,international" placeholder:"NAME" help:"The variants to check."`
	Planted  int                `default:"40" help:"Blunders to plant in each variant."`
	Blunders int                `default:"30" help:"Blunders in each variant to put to a search 20 times longer."`
	Seed     uint64             `default:"1" help:"Chooses the games."`
	Tables   string             `type:"existingdir" placeholder:"DIR" help:"Endgame tables."`
}

// A trial checks the review in one variant.
type trial struct {
	variant draughts.Variant
	coach   coach.Coach
	player  *engine.Engine
	rng     *rand.Rand
}

// judgements counts how some moves were judged.
type judgements map[coach.Judgement]int

func (j judgements) String() string {
	return fmt.Sprintf("%d blunders, %d mistakes, %d inaccuracies, %d good", j[coach.Blunder], j[coach.Mistake], j[coach.Inaccuracy], j[coach.Good])
}

func (c *reviewsCmd) Run(ctx context.Context) error {
	tables := tablesIn(c.Tables)
	reviewer := coach.Coach{Engines: analysis.NewPool(1, tables), Tables: tables}
	for _, v := range c.Variant {
		t := trial{v, reviewer, engine.New(engine.Options{Tables: tables}), rand.New(rand.NewPCG(c.Seed, uint64(v)))}
		found, err := t.findPlanted(ctx, c.Planted)
		if err != nil {
			return err
		}
		fmt.Printf("%s: of %d planted blunders, the review calls %v\n", v, c.Planted, found)
		t.rng = rand.New(rand.NewPCG(c.Seed, uint64(v))) // so that --planted does not change these games
		confirmed, err := t.confirmBlunders(ctx, c.Blunders)
		if err != nil {
			return err
		}
		fmt.Printf("%s: of %d blunders in reviews, a search 20 times longer calls %v\n", v, c.Blunders, confirmed)
	}
	return nil
}

func (t trial) review(ctx context.Context, game *draughts.Game) (verdicts []coach.Verdict, err error) {
	err = t.coach.Review(ctx, game, func(v coach.Verdict) error {
		verdicts = append(verdicts, v)
		return nil
	})
	return verdicts, err
}

// findPlanted reviews sound games that each end with one planted blunder.
func (t trial) findPlanted(ctx context.Context, count int) (judgements, error) {
	const sound engine.Level = 8
	found := judgements{}
	for count > 0 {
		game := draughts.NewGame(t.variant.Start())
		if err := playLevel(ctx, t.player, game, sound, 4+t.rng.IntN(3*t.variant.Rules().Men), t.rng); err != nil {
			return nil, err
		}
		planted, err := t.plant(ctx, game)
		if err != nil {
			return nil, err
		} else if !planted {
			continue
		}
		verdicts, err := t.review(ctx, game)
		if err != nil {
			return nil, err
		}
		found[verdicts[len(verdicts)-1].Judgement]++
		count--
	}
	return found, nil
}

// plant plays a random move that turns a level game into one a whole man worse,
// if there is one. Neither the curve nor the review's searches have a say.
func (t trial) plant(ctx context.Context, game *draughts.Game) (bool, error) {
	const level, man = 25, 100
	score := func() (engine.Score, error) {
		result, err := t.player.Search(ctx, game, engine.Limits{Nodes: 2 * coach.CloseLook}, nil)
		return result.Score, errors.Join(err, ctx.Err())
	}
	moves := game.Position().Moves()
	if game.Outcome().Over() || len(moves) == 1 {
		return false, nil
	}
	before, err := score()
	if err != nil || max(before, -before) > level {
		return false, err
	}
	for _, i := range t.rng.Perm(len(moves)) {
		if err := game.Play(moves[i]); err != nil {
			return false, err
		}
		if !game.Outcome().Over() {
			if reply, err := score(); err != nil || before+reply >= man {
				return true, err
			}
		}
		game.Undo()
	}
	return false, nil
}

// confirmBlunders looks again at what the review calls blunders in games
// between the middle levels, which err as people do.
func (t trial) confirmBlunders(ctx context.Context, count int) (judgements, error) {
	const longer, mostPlies = 20, 120
	confirmed := judgements{}
	for count > 0 {
		game := draughts.NewGame(t.variant.Start())
		if err := playLevel(ctx, t.player, game, engine.Level(3+t.rng.IntN(4)), mostPlies, t.rng); err != nil {
			return nil, err
		}
		verdicts, err := t.review(ctx, game)
		if err != nil {
			return nil, err
		}
		replay := draughts.NewGame(game.Start())
		for _, v := range verdicts {
			if v.Judgement == coach.Blunder && count > 0 {
				second, err := t.coach.Judge(ctx, replay, v.Move, longer*coach.CloseLook)
				if err != nil {
					return nil, err
				}
				if confirmed[second.Judgement]++; second.Judgement != coach.Blunder {
					fmt.Printf("  %s in %s costs %.2f, not %.2f\n", v.Before.FormatMove(v.Move), v.Before, second.Cost, v.Cost)
				}
				count--
			}
			if err := replay.Play(v.Move); err != nil {
				return nil, err
			}
		}
	}
	return confirmed, nil
}
