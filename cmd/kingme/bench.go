package main

import (
	"context"
	"fmt"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

type benchCmd struct {
	Depth int  `default:"17" help:"How deep to search each position."`
	JSON  bool `help:"Print one JSON object a line."`
}

// Help is shown by kong.
func (*benchCmd) Help() string {
	return "The node counts change only when the engine's behaviour does."
}

// benchPositions holds an opening, a middle game and an ending of each variant.
var benchPositions = map[draughts.Variant][]string{
	draughts.American: {
		"B:W21-32:B1-12",
		"B:W14,19,21,22,23,26,27,30,32:B1,3,5,6,7,8,11,12,16",
		"W:WK10,K19,21,27,28:BK30,3,5,12,13",
	},
	draughts.Russian: {
		"W:W21-32:B1-12",
		"W:W18,20,21,22,23,26,27,30,32:B1,3,5,6,7,9,11,12,16",
		"W:W20,21,22,27,28:B5,6,11,12,13",
	},
	draughts.International: {
		"W:W31-50:B1-20",
		"W:W27,28,32-39,42,43,45,48:B3,6,8,9,11-14,16,18,19,23-25",
		"W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26",
	},
}

func (c *benchCmd) Run(ctx context.Context, out *console) error {
	if err := checkRange("depth", c.Depth, 1, engine.MaxDepth); err != nil {
		return err
	}
	e := engine.New(engine.Options{})
	for _, v := range draughts.Variants() {
		var nodes uint64
		var elapsed time.Duration
		for _, fen := range benchPositions[v] {
			p, err := v.ParseFEN(fen)
			if err != nil {
				return err
			}
			e.Reset()
			result, err := e.Search(ctx, draughts.NewGame(p), engine.Limits{Depth: c.Depth}, nil)
			if err != nil {
				return err
			}
			nodes, elapsed = nodes+result.Nodes, elapsed+result.Elapsed
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		speed := float64(nodes) / max(elapsed, time.Microsecond).Seconds()
		err := out.print(c.JSON, map[string]any{"variant": v, "nodes": nodes, "nodes_per_second": int(speed)},
			fmt.Sprintf("%-13s %10d nodes  %5.1f million a second", v, nodes, speed/1e6))
		if err != nil {
			return err
		}
	}
	return nil
}
