// Package analysis runs searches on a bounded pool of engines.
package analysis

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/tablebase"
)

const (
	hashMB = 16
	// firstSlowLevel is the lowest level that may not hold the last engine.
	firstSlowLevel engine.Level = 10
	// slice is how long a search keeps a spare engine that others are waiting for.
	slice = 40 * time.Millisecond
)

// A Pool shares a few engines among any number of clients, who take turns.
// A search ends, or leaves the queue, when its context does.
type Pool struct {
	all  *turnstile // a place for each engine
	slow *turnstile // one place fewer, so that a quick search never waits for a slow one to end
	// lent keeps background work out of the other two queues until there is an
	// engine for it, so that a game's move overtakes all of it that is waiting.
	lent *turnstile

	tables *tablebase.Tables

	mu   sync.Mutex
	idle []*engine.Engine
}

// NewPool returns a pool with an engine for each of so many cores, and one more
// for quick searches. An engine takes no memory until it is needed.
func NewPool(cores int, tables *tablebase.Tables) *Pool {
	return &Pool{tables: tables, all: newTurnstile(cores + 1), slow: newTurnstile(cores), lent: newTurnstile(cores)}
}

// MoveTimed returns the move that the computer plays at the given level with
// that much on its clock, if it has one. The wait for an engine comes off it.
func (p *Pool) MoveTimed(ctx context.Context, client string, game *draughts.Game, level engine.Level, clock engine.Clock) (draughts.Move, error) {
	var move draughts.Move
	asked := time.Now()
	err := p.run(ctx, client, level >= firstSlowLevel, func(e *engine.Engine) (err error) {
		if clock != (engine.Clock{}) {
			clock.Left = max(clock.Left-time.Since(asked), time.Millisecond) // zero would mean no clock
		}
		move, err = e.PlayTimed(ctx, game, level, clock, nil)
		return err
	})
	return move, err
}

// Lend runs a search that no game is waiting for. A move may have to wait for
// it, so it should last some tens of milliseconds: longer work asks again for
// each slice. The engine remembers other clients' searches until it is Reset.
func (p *Pool) Lend(ctx context.Context, client string, search func(*engine.Engine) error) error {
	if err := p.lent.enter(ctx, client); err != nil {
		return err
	}
	defer p.lent.leave()
	return p.run(ctx, client, true, search)
}

// LendSpare is Lend for a search that is better for not being interrupted. Its
// context ends only when it has had its slice and other work is waiting.
func (p *Pool) LendSpare(ctx context.Context, client string, search func(context.Context, *engine.Engine) error) error {
	return p.Lend(ctx, client, func(e *engine.Engine) error {
		ctx, recall := context.WithCancel(ctx)
		defer recall()
		go func() {
			for slices := time.Tick(slice); ctx.Err() == nil; {
				select {
				case <-ctx.Done():
				case <-slices:
					if p.lent.crowded() || p.slow.crowded() || p.all.crowded() {
						recall()
					}
				}
			}
		}()
		return search(ctx, e)
	})
}

// AcceptsDraw reports whether the computer, playing side, agrees to a draw.
func (p *Pool) AcceptsDraw(ctx context.Context, client string, game *draughts.Game, side draughts.Side) (bool, error) {
	var accepts bool
	err := p.run(ctx, client, false, func(e *engine.Engine) (err error) {
		accepts, err = e.AcceptsDraw(ctx, game, side)
		return err
	})
	return accepts, err
}

// run waits for the client's turn and lends search an engine.
func (p *Pool) run(ctx context.Context, client string, slow bool, search func(*engine.Engine) error) (err error) {
	if slow {
		if err := p.slow.enter(ctx, client); err != nil {
			return err
		}
		defer p.slow.leave()
	}
	if err := p.all.enter(ctx, client); err != nil {
		return err
	}
	defer p.all.leave()

	// A fault in one search costs that engine, and not every game on the server.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the search crashed: %v\n%s", fault, debug.Stack())
		}
	}()
	e := p.take()
	err = search(e)
	p.put(e)
	return err
}

func (p *Pool) take() *engine.Engine {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		return engine.New(engine.Options{HashMB: hashMB, Tables: p.tables})
	}
	e := p.idle[last]
	p.idle = p.idle[:last]
	return e
}

func (p *Pool) put(e *engine.Engine) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, e)
}
