package engine

import (
	"context"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

// The largest options and limits; larger ones are cut down to these.
const (
	MaxDepth   = 100
	MaxThreads = 256
	MaxHashMB  = 16384
)

// Options sizes an Engine. The zero value is one thread and 16 MB.
type Options struct {
	HashMB  int // memory for positions already searched
	Threads int
	Weights *Weights          // for their own variant; nil for the built-in ones
	Tables  *tablebase.Tables // endgame tables; nil for none
}

// Limits ends a search at whichever comes first. Zero means no limit.
type Limits struct {
	Time  time.Duration
	Depth int    // in plies
	Nodes uint64 // over all threads
	Clock Clock

	// Ponder, if not nil, holds off Time and Clock until it is closed: the
	// engine thinks on the opponent's time until the move that it expects comes.
	Ponder <-chan struct{}
	// Lines is how many of the best moves get a score and a line; 0 means 1.
	Lines int
}

// Line is a move, its score and what follows from it.
type Line struct {
	Move  draughts.Move
	Score Score
	PV    []draughts.Move // the play expected of both sides, starting with Move
}

// Result is what a search has found so far.
type Result struct {
	Line           // the best
	Lines   []Line // as many as Limits asks for, the best first
	Depth   int
	Nodes   uint64
	Elapsed time.Duration
}

// Engine searches positions of any variant, and remembers what it learns from
// one search to the next. It runs one search at a time.
type Engine struct {
	table     table
	searchers []*searcher
	weights   *Weights
	tables    *tablebase.Tables
}

// New allocates all that an engine needs.
func New(options Options) *Engine {
	if options.HashMB <= 0 {
		options.HashMB = 16
	}
	e := &Engine{table: newTable(min(options.HashMB, MaxHashMB)), weights: options.Weights, tables: options.Tables}
	var shared *claims
	if options.Threads > 1 {
		shared = new(claims)
	}
	for range min(max(options.Threads, 1), MaxThreads) {
		e.searchers = append(e.searchers, newSearcher(shared))
	}
	return e
}

// Reset forgets earlier searches.
func (e *Engine) Reset() {
	e.table.clear()
	for _, s := range e.searchers {
		s.history = history{}
	}
}

// Search finds the best move of the game's current position. It calls
// progress, if not nil, after each depth. Ending ctx ends the search like any
// limit, and depth 1 is always completed, so there is always a move. A position
// that the endgame tables cover is answered at once. The only error is
// [draughts.ErrGameOver].
func (e *Engine) Search(ctx context.Context, game *draughts.Game, limits Limits, progress func(Result)) (Result, error) {
	return e.run(&job{ctx: ctx, limits: limits, progress: progress, tables: e.tables}, game)
}

func (e *Engine) run(j *job, game *draughts.Game) (Result, error) {
	if game.Outcome().Over() {
		return Result{}, draughts.ErrGameOver
	}
	j.started = time.Now()
	if result, solved := e.solve(j, game); solved {
		return result, nil
	}
	return e.search(j, game), nil
}

func (e *Engine) search(j *job, game *draughts.Game) Result {
	e.table.age++
	for _, s := range e.searchers {
		s.prepare(j, e.table, e.weights.orEmbedded(game.Start().Variant()), game)
	}
	// The other threads search the same tree, and pass on their results through the table.
	var helpers sync.WaitGroup
	for i, s := range e.searchers[1:] {
		helpers.Go(func() { s.deepen(2+i%2, false) })
	}
	result := e.searchers[0].deepen(1, true)
	j.done.Store(true)
	helpers.Wait()
	result.Nodes, result.Elapsed = j.nodes.Load(), time.Since(j.started)
	return result
}
