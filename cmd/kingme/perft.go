package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

type perftCmd struct {
	positionFlags
	Depth   int  `required:"" placeholder:"N" help:"The length of the lines, in plies."`
	Threads *int `placeholder:"N" help:"The default is one for each core."`
	Divide  bool `help:"Also print the count below each first move."`
}

func (c *perftCmd) Run(ctx context.Context, out *console) error {
	threads := min(runtime.GOMAXPROCS(0), engine.MaxThreads)
	if c.Threads != nil {
		threads = *c.Threads
	}
	p, err := c.position()
	err = errors.Join(err, checkRange("depth", c.Depth, 0, engine.MaxDepth), checkRange("threads", threads, 1, engine.MaxThreads))
	if err != nil {
		return err
	}

	started, total := time.Now(), uint64(0)
	if c.Divide && c.Depth > 0 {
		total, err = c.divide(ctx, p, threads, out)
	} else {
		total, err = parallelPerft(ctx, p, c.Depth, threads)
	}
	if err != nil {
		return err
	}
	seconds := time.Since(started).Seconds()
	return out.print(c.JSON, map[string]any{"nodes": total, "depth": c.Depth, "seconds": seconds},
		fmt.Sprintf("%d nodes in %.3f s", total, seconds))
}

func (c *perftCmd) divide(ctx context.Context, p draughts.Position, threads int, out *console) (total uint64, err error) {
	for _, m := range sortedMoves(p, c.notation()) {
		nodes, err := parallelPerft(ctx, p.Play(m.Move), c.Depth-1, threads)
		if err != nil {
			return 0, err
		}
		total += nodes
		if err := out.print(c.JSON, map[string]any{"move": m.name, "nodes": nodes}, fmt.Sprintf("%-9s %d", m.name, nodes)); err != nil {
			return 0, err
		}
	}
	return total, nil
}

// parallelPerft deals out subtrees small enough to even out the threads' work
// and to notice an interruption.
func parallelPerft(ctx context.Context, p draughts.Position, depth, threads int) (uint64, error) {
	type subtree struct {
		root  draughts.Position
		depth int
	}
	subtreeDepth := min(max(depth-3, 4), 7)
	subtrees := make(chan subtree, 1024)
	var deal func(draughts.Position, int)
	deal = func(p draughts.Position, depth int) {
		if depth <= subtreeDepth {
			subtrees <- subtree{p, depth}
			return
		}
		for _, m := range p.Moves() {
			if ctx.Err() == nil {
				deal(p.Play(m), depth-1)
			}
		}
	}

	var total atomic.Uint64
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			for tree := range subtrees {
				if ctx.Err() == nil {
					total.Add(tree.root.Perft(tree.depth))
				}
			}
		})
	}
	deal(p, depth)
	close(subtrees)
	workers.Wait()
	return total.Load(), ctx.Err()
}
