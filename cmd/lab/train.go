package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/train"
	"github.com/kingme-draughts/kingme/tablebase"
)

type trainCmd struct {
	Variant     draughts.Variant `required:"" placeholder:"NAME" help:"american, russian or international."`
	Dir         string           `required:"" type:"path" help:"The folder for games and weights."`
	Start       string           `type:"existingfile" placeholder:"FILE" help:"Weights to play the first generation with. The default only counts pieces."`
	Tables      string           `type:"existingdir" placeholder:"DIR" help:"Endgame tables, which give the positions that they cover exact targets."`
	Generations int              `required:"" help:"The last generation to make."`
	Batches     int              `default:"10" help:"Batches of 1,000 games in each generation."`
	Nodes       int              `default:"500" help:"Each move's search ends with the depth that passes this many nodes."`
	Share       float64          `default:"0.6" help:"The share of all batches, the newest, that a fit uses."`
	Epochs      int              `default:"2" help:"Passes over the games in a fit."`
	Blend       string           `type:"existingfile" placeholder:"FILE" help:"Weights to average each fit with."`
	Threads     int              `help:"The default is one for each core."`
}

func (c *trainCmd) Run(ctx context.Context) error {
	if min(c.Generations, c.Batches, c.Nodes, c.Epochs) < 1 || c.Threads < 0 {
		return errors.New("--generations, --batches, --nodes, --epochs and --threads must be at least 1")
	}
	if c.Threads == 0 {
		c.Threads = runtime.GOMAXPROCS(0)
	}
	run := train.Run{
		Variant: c.Variant, Dir: c.Dir, Start: c.Start, Generations: c.Generations, Batches: c.Batches, BatchGames: 1000,
		Nodes:       uint64(c.Nodes),
		FittedShare: c.Share, Epochs: c.Epochs, Blend: c.Blend, Threads: c.Threads,
		OnGeneration: func(r train.Report) {
			fmt.Printf("%s  %d positions, error %.4f, odds %.0f; played in %v, fitted in %v\n",
				r.Weights, r.Samples, r.Miss, r.Odds, r.Playing.Round(time.Second), r.Fitting.Round(time.Second))
		},
	}
	if c.Tables != "" {
		run.Tables = tablebase.Open(c.Tables)
	}
	return run.Train(ctx)
}
