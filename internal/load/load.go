// Package load plays many games at once over WebSockets, to time a server and
// to check that it loses nothing while it is being killed.
package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// requestsAtOnce bounds the games that are being set up or checked.
	requestsAtOnce = 64
	// stuckAfter is how long a game may go without its next move, once all is well.
	stuckAfter = 30 * time.Second
	pollEvery  = 20 * time.Millisecond
)

// A Run is a crowd of players, two to a game, each with a socket of their own.
// When a game ends, its players start another.
type Run struct {
	Games int
	Rate  float64 // moves a second, in all
	Site  *Site
	// Progress is told of each stage.
	Progress func(format string, args ...any)

	http        *http.Client
	pairs       []*pair
	began       chan struct{} // closed once every game is connected
	moves       atomic.Int64
	lastFailure atomic.Value // of a request that was tried again, as a string

	mu        sync.Mutex
	latencies []time.Duration
	games     []*game // every one begun
}

// A Report is what a run has found.
type Report struct {
	Timing *Timing // nil after chaos
	Games  int     // begun
	Moves  int     // acknowledged
	// Lost counts the games that lack an acknowledged move, Stuck those that
	// stopped, and OutOfTime those in which a flag fell.
	Lost, Stuck, OutOfTime int
}

// Err says what went wrong, if anything did.
func (r Report) Err() error {
	if r.Lost+r.Stuck+r.OutOfTime > 0 {
		return fmt.Errorf("%d games lost a move, %d are stuck and %d ran out of time", r.Lost, r.Stuck, r.OutOfTime)
	}
	return nil
}

// play keeps the games going while during runs, and then checks them.
func (r *Run) play(ctx context.Context, during func(context.Context) error) (report Report, err error) {
	transport := &http.Transport{MaxIdleConnsPerHost: requestsAtOnce, DisableCompression: true, WriteBufferSize: 512}
	defer transport.CloseIdleConnections()
	r.http, r.began = &http.Client{Transport: transport}, make(chan struct{})

	playing, stop := context.WithCancel(ctx)
	defer stop()
	crowd, playing := errgroup.WithContext(playing)
	r.Progress("Starting %d games.", r.Games)
	if r.seat(playing, crowd); playing.Err() == nil {
		close(r.began)
		if err = during(playing); err == nil {
			report.Stuck = r.countStuck(playing)
		}
	}
	stop()
	if failure := crowd.Wait(); failure != nil && !errors.Is(failure, context.Canceled) {
		return report, failure
	}
	if err != nil {
		return report, err
	}
	r.Progress("Checking %d games against the server.", len(r.games))
	return report, r.verify(ctx, &report)
}

// seat starts the pairs a few at a time, and returns once all are connected.
func (r *Run) seat(ctx context.Context, crowd *errgroup.Group) {
	var setUp errgroup.Group
	setUp.SetLimit(requestsAtOnce)
	for number := range r.Games {
		p := newPair(r, number)
		r.pairs = append(r.pairs, p)
		setUp.Go(func() error {
			crowd.Go(func() error { return p.play(ctx) })
			select {
			case <-p.connected:
			case <-ctx.Done():
			case <-time.After(stuckAfter):
				crowd.Go(func() error {
					return fmt.Errorf("game %d cannot begin; the last failure: %v", number+1, r.lastFailure.Load())
				})
			}
			return nil
		})
	}
	_ = setUp.Wait() // the crowd has the errors
}

// pace is the mean time between two moves of a game.
func (r *Run) pace() time.Duration {
	return time.Duration(float64(r.Games) / r.Rate * float64(time.Second))
}

// countStuck waits for a further move from every pair.
func (r *Run) countStuck(ctx context.Context) int {
	since, waiting := time.Now(), slices.Clone(r.pairs)
	ctx, cancel := context.WithTimeout(ctx, 2*r.pace()+stuckAfter)
	defer cancel()
	_ = until(ctx, func() bool {
		waiting = slices.DeleteFunc(waiting, func(p *pair) bool { return p.movedSince(since) })
		return len(waiting) == 0
	})
	return len(waiting)
}

// verify compares what the players were told with what the server now has.
func (r *Run) verify(ctx context.Context, report *Report) error {
	ctx, cancel := context.WithTimeout(ctx, stuckAfter+time.Duration(len(r.games))*5*time.Millisecond)
	defer cancel()
	var checks errgroup.Group
	checks.SetLimit(requestsAtOnce)
	for _, g := range r.games {
		checks.Go(func() error { return g.verify(ctx) })
	}
	err := checks.Wait()
	for _, g := range r.games {
		report.Games++
		report.Moves += len(g.acknowledged)
		if g.lost {
			report.Lost++
		}
		if g.outOfTime {
			report.OutOfTime++
		}
	}
	return err
}

func until(ctx context.Context, done func() bool) error {
	for !done() {
		if err := sleep(ctx, pollEvery); err != nil {
			return err
		}
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
