package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// occupy starts a search that lasts until release is closed, and returns once
// it is running or queued.
func occupy(p *Pool, slow bool, release <-chan struct{}, running chan<- *engine.Engine) {
	go func() {
		_ = p.run(context.Background(), "busy", slow, func(e *engine.Engine) error {
			running <- e
			<-release
			return nil
		})
	}()
	synctest.Wait()
}

func TestClientsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := newTurnstile(0)
		served := make(chan string, 9)
		for job := range strings.FieldsSeq("a1 a2 a3 a4 b1 c1 b2") {
			go func() {
				if gate.enter(t.Context(), job[:1]) == nil {
					served <- job
					gate.leave()
				}
			}()
			synctest.Wait()
		}
		gate.leave()
		synctest.Wait()
		close(served)
		var order []string
		for job := range served {
			order = append(order, job)
		}
		if got, want := strings.Join(order, " "), "a1 b1 c1 a2 b2 a3 a4"; got != want {
			t.Errorf("served %s, want %s", got, want)
		}
	})
}

func TestACancelledJobLeavesNoTrace(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for places := range 2 {
		gate := newTurnstile(places)
		for range 100 {
			if gate.enter(ctx, "a") == nil {
				gate.leave()
			}
		}
		if gate.free != places || len(gate.waiting) != 0 || gate.round.Len() != 0 {
			t.Errorf("%d of %d places free, %d clients waiting", gate.free, places, len(gate.waiting))
		}
	}
}

func TestThePoolIsBoundedAndKeepsAnEngineForQuickSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(1, nil)
		release, running := make(chan struct{}), make(chan *engine.Engine, 9)
		for i, step := range []struct {
			slow    bool
			running int
		}{{true, 1}, {true, 1}, {false, 2}, {false, 2}} {
			occupy(p, step.slow, release, running)
			if len(running) != step.running {
				t.Errorf("after search %d, %d are running; want %d", i+1, len(running), step.running)
			}
		}
		close(release)
		synctest.Wait()
		if len(running) != 4 || len(p.idle) != 2 {
			t.Errorf("%d searches ran on %d engines, want 4 on 2", len(running), len(p.idle))
		}
	})
}

func TestOneSearchAtATimeNeedsOneEngine(t *testing.T) {
	p := NewPool(8, nil)
	for _, v := range draughts.Variants() {
		move, err := p.MoveTimed(t.Context(), "a", draughts.NewGame(v.Start()), 1, engine.Clock{})
		if err != nil || !slices.Contains(v.Start().Moves(), move) {
			t.Errorf("%v: move %v, error %v", v, move, err)
		}
	}
	if len(p.idle) != 1 {
		t.Errorf("%d engines were made", len(p.idle))
	}
}

func TestACrashCostsOnlyItsEngine(t *testing.T) {
	p := NewPool(1, nil)
	err := p.run(t.Context(), "a", true, func(*engine.Engine) error { panic("boom") })
	if err == nil || !strings.Contains(err.Error(), "boom") || len(p.idle) != 0 {
		t.Fatalf("error %v, %d engines kept", err, len(p.idle))
	}
	done := errors.New("done")
	if err := p.run(t.Context(), "a", true, func(*engine.Engine) error { return done }); !errors.Is(err, done) {
		t.Errorf("the next search: %v", err)
	}
}

func TestAMoveOvertakesTwentyReviews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(1, nil)
		release, started := make(chan struct{}), make(chan struct{}, 20)
		for i := range cap(started) {
			go func() {
				_ = p.Lend(t.Context(), fmt.Sprint("reviewer ", i), func(*engine.Engine) error {
					started <- struct{}{}
					<-release
					return nil
				})
			}()
		}
		synctest.Wait()
		// With only one legal move, even the top level needs no time to pass.
		forced, err := draughts.American.ParseFEN("W:W29:B1")
		if err != nil {
			t.Fatal(err)
		}
		moved := make(chan error, 2)
		for _, level := range []engine.Level{engine.MaxLevel - 1, engine.MaxLevel} {
			go func() {
				_, err := p.MoveTimed(t.Context(), "player", draughts.NewGame(forced), level, engine.Clock{})
				moved <- err
			}()
		}
		if synctest.Wait(); len(moved) != 1 || len(started) != 1 {
			t.Errorf("during the first slice, %d moves were made and %d slices begun; want the quick move alone", len(moved), len(started))
		}
		release <- struct{}{}
		if synctest.Wait(); len(moved) != 2 || len(started) != 2 {
			t.Errorf("after one slice, %d moves were made and %d slices begun; want 2 and 2", len(moved), len(started))
		}
		close(release)
		if err := errors.Join(<-moved, <-moved); err != nil {
			t.Error(err)
		}
	})
}

func TestASpareEngineIsRecalledOnlyWhenItIsWanted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, recalled := NewPool(1, nil), make(chan error, 1)
		go func() {
			recalled <- p.LendSpare(t.Context(), "analyst", func(ctx context.Context, _ *engine.Engine) error {
				<-ctx.Done()
				return nil
			})
		}()
		if time.Sleep(100 * slice); len(recalled) > 0 {
			t.Fatal("the engine was recalled for nobody")
		}
		if err := errors.Join(p.run(t.Context(), "player", true, func(*engine.Engine) error { return nil }), <-recalled); err != nil {
			t.Error(err)
		}
	})
}
