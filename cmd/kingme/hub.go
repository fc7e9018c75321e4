package main

import (
	"context"
	"errors"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/hub"
)

// botFlags are the flags of the commands that make kingme an engine for other programs.
type botFlags struct {
	Variant draughts.Variant `default:"international" predictor:"variant" placeholder:"international" help:"The rules: american, russian or international."`
	Level   int              `default:"10" help:"The strength, from 1 to 10, which is full strength."`
	Threads int              `default:"1" help:"Threads to search with."`
	Hash    int              `default:"16" help:"Megabytes for positions already searched."`
	Weights string           `placeholder:"FILE" help:"Evaluation weights to use in place of the built-in ones."`
	Book    bool             `help:"Play from the opening book."`
	Tables  bool             `help:"Use the endgame tables in the data folder."`
	dataFlag
}

func (f *botFlags) settings() (bot.Settings, error) {
	weights, err := bot.LoadWeights(f.Weights)
	options := engine.Options{HashMB: f.Hash, Threads: f.Threads, Weights: weights}
	if f.Tables {
		options.Tables = f.tables()
	}
	return bot.Settings{Options: options, Level: engine.Level(f.Level), Book: f.Book}, errors.Join(err,
		checkRange("level", f.Level, int(engine.MinLevel), int(engine.MaxLevel)),
		checkRange("threads", f.Threads, 1, engine.MaxThreads),
		checkRange("hash", f.Hash, 1, engine.MaxHashMB))
}

type hubCmd struct {
	botFlags
}

func (c *hubCmd) Run(ctx context.Context, out *console) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	return hub.Serve(ctx, out.stdin, out.stdout, hub.Params{Variant: c.Variant, Bot: settings, WeightsFile: c.Weights})
}
