package play

import (
	"errors"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

func TestTheReplyWaitsForThePlayersEye(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		search, want    time.Duration
	}{
		{"a step", usual, "22-18", 0, 500 * time.Millisecond},
		{"a double jump", "W:W22:B1,11,18", "22x15x8", 0, 625 * time.Millisecond},
		{"a long capture stays within a second", "W:WK30:B1,10,11,17,19,25,26", "30x23x16x7x14x21x30", 0, 875 * time.Millisecond},
		{"the search is part of the pause", usual, "22-18", 300 * time.Millisecond, 500 * time.Millisecond},
		{"a long search needs none", usual, "22-18", 3 * time.Second, 3 * time.Second},
	} {
		t.Run(c.name, func(t *testing.T) {
			run(t, func(_ *testing.T, h *harness) {
				h.engines.takes.Store(int64(c.search))
				id := h.game(Computer, c.fen, c.move)
				h.after(c.want-time.Millisecond, id, 1)
				h.after(10*time.Millisecond, id, 2) // the store may be pacing its commits
			})
		})
	}
}

func TestASearchIsCancelled(t *testing.T) {
	for name, c := range map[string]struct {
		by    func(h *harness, id string) error
		plies int
	}{
		"by undo":      {func(h *harness, id string) error { _, err := h.Undo(h.t.Context(), id, ann, 1); return err }, 0},
		"by resigning": {func(h *harness, id string) error { _, err := h.Resign(h.t.Context(), id, ann); return err }, 1},
		"by shutdown":  {func(h *harness, _ string) error { h.Stop(); return nil }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(t *testing.T, h *harness) {
				h.engines.takes.Store(int64(time.Hour))
				id := h.game(Computer, usual, "22-18")
				h.after(time.Second, id, 1)
				h.must(c.by(h, id))
				h.after(time.Minute, id, c.plies)
				if searches, cancelled := h.engines.searches.Load(), h.engines.cancelled.Load(); searches != 1 || cancelled != 1 {
					t.Errorf("%d searches, %d cancelled", searches, cancelled)
				}
			})
		})
	}
}

func TestAFinishedGameIsNeverSearched(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		h.after(time.Minute, h.game(Computer, "W:W22:B18", "22x15"), 1)
		h.after(time.Minute, h.game(Computer, "B:W22:B", ""), 0)
		if n := h.engines.searches.Load(); n != 0 {
			t.Errorf("%d searches", n)
		}
	})
}

func TestAFailedSearchStillMoves(t *testing.T) {
	run(t, func(_ *testing.T, h *harness) {
		h.engines.broken.Store(true)
		h.after(time.Second, h.game(Computer, usual, "22-18"), 2)
	})
}

func TestTheComputerOutlastsAFullDisk(t *testing.T) {
	run(t, func(_ *testing.T, h *harness) {
		id := h.game(Computer, usual, "22-18")
		free := h.fillDisk()
		h.after(time.Minute, id, 1)
		free()
		h.after(slowestRetry, id, 2)
	})
}

func TestTheComputerResumesAfterARestart(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		watched, unwatched := h.game(Computer, usual, "22-18"), h.game(Computer, usual, "22-18")
		h.restartAfter(time.Hour)
		h.ok(h.Get(t.Context(), watched))
		h.after(DefaultPause, watched, 2)
		h.after(takeOverAfter+time.Second, unwatched, 2)
	})
}

func TestAFullQueueRefusesTheMove(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Computer, usual, "")
		h.thinkers[ann] = maxThinkingPerPlayer
		h.refuses(ErrTooMany)(h.Move(t.Context(), id, ann, 0, "22-18", 0))
		h.thinkers[ann], h.thinking = 0, maxThinking
		h.refuses(ErrUnavailable)(h.Move(t.Context(), id, ann, 0, "22-18", 0))
		h.after(time.Minute, id, 0)
	})
}

func TestTheComputerAnswersADrawOffer(t *testing.T) {
	for _, accepts := range []bool{false, true} {
		run(t, func(t *testing.T, h *harness) {
			h.engines.acceptsDraws.Store(accepts)
			g, err := h.OfferDraw(t.Context(), h.game(Computer, usual, ""), ann, 0)
			h.must(err)
			if (g.Outcome.Reason == draughts.Agreement) != accepts {
				t.Errorf("the engine says %v: outcome %v", accepts, g.Outcome)
			}
		})
	}
}

func TestADrawIsNotAgreedInALaterPosition(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		h.engines.acceptsDraws.Store(true)
		// The reply comes after half a second, and the answer to the offer after a whole one.
		if _, err := h.OfferDraw(t.Context(), h.game(Computer, usual, "22-18"), ann, 1); !errors.Is(err, ErrStale) {
			t.Errorf("error %v, want ErrStale", err)
		}
	})
}
