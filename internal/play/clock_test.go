package play

import (
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

var blitz = TimeControl{Base: 10 * time.Second, Increment: 2 * time.Second}

// wantLeft allows for the uptime's standing still between a beat and an outage.
func (h *harness) wantLeft(id string, slack, white, black time.Duration) {
	h.t.Helper()
	g := h.stored(id)
	for side, want := range []time.Duration{white, black} {
		if got := g.TimeLeft(draughts.Side(side)); got < want-5*time.Millisecond || got > want+slack+5*time.Millisecond {
			h.t.Fatalf("%v has %v, want %v", draughts.Side(side), got, want)
		}
	}
}

func TestClocksStartWithTheFirstMoveAndGainTheIncrement(t *testing.T) {
	run(t, func(_ *testing.T, h *harness) {
		id := h.friendly(blitz, "")
		h.endsAfter(time.Minute, id, "")
		h.play(id, "22-18")
		pass(3 * time.Second)
		h.wantLeft(id, 0, 10*time.Second, 7*time.Second)
		h.play(id, "11-15")
		pass(time.Second)
		h.wantLeft(id, 0, 9*time.Second, 9*time.Second)
	})
}

func TestAClockWaitsForTheFriend(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.ok(h.Create(t.Context(), ann, Settings{Start: whiteFirst, Opponent: Friend, Clock: blitz})).ID
		h.play(id, "22-18")
		h.endsAfter(time.Minute, id, "")
		h.ok(h.Join(t.Context(), id, bob))
		h.endsAfter(11*time.Second, id, OutOfTime)
	})
}

func TestAFlagFallsWithNobodyConnected(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.friendly(blitz, "22-18")
		// Each side gains time and spends it, so that the first alarm rings early.
		for _, move := range []string{"9-13", "24-20", "5-9"} {
			pass(4 * time.Second)
			h.play(id, move)
		}
		h.endsAfter(8*time.Second+MaxLag-tick, id, "")
		if g := h.endsAfter(2*tick, id, OutOfTime); g.Outcome.Status != draughts.BlackWon || g.TimeLeft(draughts.White) != 0 {
			t.Errorf("%v, with %v left", g.Outcome, g.TimeLeft(draughts.White))
		}
		h.refuses(ErrGameOver)(h.Move(t.Context(), id, ann, 4, "28-24", 0))
	})
}

func TestLagIsForgivenWithinABound(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.friendly(blitz, "22-18")
		pass(10*time.Second + 200*time.Millisecond)
		h.ok(h.Move(t.Context(), id, bob, 1, "9-13", 300*time.Millisecond))
		pass(5 * time.Second)
		h.ok(h.Move(t.Context(), id, ann, 2, "24-20", time.Minute))
		h.wantLeft(id, 0, 7*time.Second+MaxLag, 2100*time.Millisecond)

		pass(2200 * time.Millisecond)
		h.refuses(ErrGameOver)(h.Move(t.Context(), id, bob, 3, "5-9", 50*time.Millisecond))
		h.endsAfter(0, id, OutOfTime)
	})
}

func TestAnOutageIsChargedToNobody(t *testing.T) {
	for name, outage := range map[string]func(*harness){
		"a long stop":  func(h *harness) { h.restartAfter(time.Hour) },
		"a short stop": func(h *harness) { h.restartAfter(1500 * time.Millisecond) },
		"a full disk":  func(h *harness) { defer h.fillDisk()(); pass(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, h *harness) {
				id := h.friendly(blitz, "22-18")
				pass(3 * time.Second)
				outage(h)
				pass(time.Second)
				h.wantLeft(id, time.Second, 10*time.Second, 6*time.Second)
				h.endsAfter(8*time.Second, id, OutOfTime)
			})
		})
	}
}

func TestWatchersHearThatAClockStoodStill(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.friendly(blitz, "22-18")
		latest, _ := h.watch(id, ann)
		pass(time.Second)
		free := h.fillDisk()
		pass(5 * time.Second)
		before := latest.Load()
		free()
		if pass(time.Second); latest.Load() == before {
			t.Error("nothing was shown")
		}
	})
}

func TestTimeForEachMove(t *testing.T) {
	run(t, func(_ *testing.T, h *harness) {
		id := h.friendly(TimeControl{Base: 20 * time.Second, PerMove: true}, "22-18")
		for _, move := range []string{"9-13", "24-20"} {
			h.endsAfter(19*time.Second, id, "")
			h.play(id, move)
			h.wantLeft(id, 0, 20*time.Second, 20*time.Second)
		}
		h.endsAfter(21*time.Second, id, OutOfTime)
	})
}

func TestOnlyThePlayerCanLoseOnTimeToTheComputer(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		h.engines.takes.Store(int64(20 * time.Second)) // as behind a long queue
		id := h.ok(h.Create(t.Context(), ann, Settings{Start: whiteFirst, Opponent: Computer, Level: 1, Clock: blitz})).ID
		h.play(id, "22-18")
		h.after(21*time.Second, id, 2)
		if clock := h.engines.clock.Load(); clock.Left <= 9*time.Second || clock.Left > blitz.Base || clock.Increment != blitz.Increment {
			t.Errorf("the engine was given %+v", clock)
		}
		h.endsAfter(10*time.Second, id, OutOfTime)
		h.refuses(ErrNothingToUndo)(h.Undo(t.Context(), id, ann, 2))
	})
}
