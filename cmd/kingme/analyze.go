package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

type analyzeCmd struct {
	positionFlags
	Time    *time.Duration `placeholder:"1s" help:"How long to think. The default is 1s, or no limit with --depth."`
	Depth   *int           `placeholder:"N" help:"How deep to search, in plies."`
	Threads int            `default:"1" help:"Threads to search with."`
	Hash    int            `default:"16" placeholder:"16" help:"Megabytes for positions already searched."`
	dataFlag
}

func (c *analyzeCmd) limits() (limits engine.Limits, err error) {
	if c.Depth != nil {
		limits.Depth = *c.Depth
		err = checkRange("depth", limits.Depth, 1, engine.MaxDepth)
	} else {
		limits.Time = time.Second
	}
	if c.Time != nil {
		if limits.Time = *c.Time; limits.Time <= 0 {
			err = fmt.Errorf("--time must be more than zero, not %v", limits.Time)
		}
	}
	return limits, err
}

func (c *analyzeCmd) Run(ctx context.Context, out *console) error {
	p, badPosition := c.position()
	limits, badLimits := c.limits()
	err := errors.Join(badPosition, badLimits,
		checkRange("threads", c.Threads, 1, engine.MaxThreads), checkRange("hash", c.Hash, 1, engine.MaxHashMB))
	if err != nil {
		return err
	}
	if winner, won := p.Outcome().Winner(); won {
		return fmt.Errorf("there is nothing to analyze: %s has already won", winner)
	}

	var printed engine.Result
	e := engine.New(engine.Options{HashMB: c.Hash, Threads: c.Threads, Tables: c.tables()})
	final, searchErr := e.Search(ctx, draughts.NewGame(p), limits, func(result engine.Result) {
		printed, err = result, errors.Join(err, c.print(p, result, out))
	})
	if err = errors.Join(searchErr, err); err != nil || final.Nodes == printed.Nodes {
		return err
	}
	return c.print(p, final, out)
}

func (c *analyzeCmd) print(p draughts.Position, result engine.Result, out *console) error {
	pv := c.line(p, result.PV)
	line := struct {
		Move    string       `json:"move"`
		Score   engine.Score `json:"score"`
		Depth   int          `json:"depth"`
		Nodes   uint64       `json:"nodes"`
		Seconds float64      `json:"seconds"`
		PV      []string     `json:"pv"`
	}{pv[0], result.Score, result.Depth, result.Nodes, result.Elapsed.Seconds(), pv}
	return out.print(c.JSON, line, fmt.Sprintf("depth %2d  %6v  %10d nodes  %6.2f s  %s",
		line.Depth, line.Score, line.Nodes, line.Seconds, strings.Join(pv, " ")))
}
