package play

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/store"
)

func TestUndoGoesBackToThePlayersTurn(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Computer, "B:W21-32:B1-12", "")
		h.after(time.Second, id, 1)
		if _, err := h.Undo(t.Context(), id, ann, 1); !errors.Is(err, ErrNothingToUndo) {
			t.Errorf("undoing the computer's first move: %v", err)
		}
		_, err := h.Move(t.Context(), id, ann, 1, "24-20", 0)
		h.must(err)
		h.after(time.Second, id, 3)
		_, err = h.Undo(t.Context(), id, ann, 3)
		h.must(err)
		h.after(time.Minute, id, 1)
	})
}

func TestUndoRestoresAWinningCaptureThatCrowned(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		g, err := h.Undo(t.Context(), h.game(Computer, "W:W17:B7,14", "17x10x3"), ann, 1)
		h.must(err)
		if g.Position != g.Start || g.Outcome.Over() || len(g.History) != 0 {
			t.Errorf("after undo: %v, %v, history %v", g.Position, g.Outcome, g.History)
		}
	})
}

func TestUndoTakesBackAResignationAlone(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Computer, usual, "22-18")
		g, err := h.Resign(t.Context(), id, ann)
		h.must(err)
		if g.Outcome.Status != draughts.BlackWon {
			t.Errorf("White resigned on Black's turn: %v", g.Outcome)
		}
		h.after(time.Minute, id, 1)
		_, err = h.Undo(t.Context(), id, ann, 1)
		h.must(err)
		h.after(time.Second, id, 2)
	})
}

func TestAMoveThatCannotBeStoredIsNotPlayed(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Local, usual, "")
		latest, _ := h.watch(id, ann)
		free := h.fillDisk()
		h.refuses(store.ErrUnavailable)(h.Move(t.Context(), id, ann, 0, "22-18", 0))
		if pass(time.Second); latest.Load().Plies != 0 {
			t.Error("the move was announced")
		}
		free()
		h.play(id, "24-20")
		h.after(0, id, 1)
	})
}

func TestOneOfManyRacingMovesIsPlayed(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Local, usual, "")
		var racers sync.WaitGroup
		var played atomic.Int32
		for _, move := range []string{"21-17", "22-17", "22-18", "23-18", "23-19", "24-19", "24-20"} {
			racers.Go(func() {
				if _, err := h.Move(t.Context(), id, ann, 0, move, 0); err == nil {
					played.Add(1)
				} else if !errors.Is(err, ErrStale) {
					t.Errorf("%s: %v", move, err)
				}
			})
		}
		racers.Wait()
		if played.Load() != 1 {
			t.Errorf("%d moves were acknowledged", played.Load())
		}
		h.after(0, id, 1)
	})
}

func TestAnIdleGameTakesNoMemory(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		id := h.game(Computer, usual, "22-18")
		_, leave := h.watch(id, ann)
		h.after(time.Second, id, 2)
		leave()
		if _, err := h.Watch(t.Context(), "unknown", ann, nil); !errors.Is(err, ErrNotFound) {
			t.Errorf("watching an unknown game: %v", err)
		}
		pass(forgetAfter + forgetEvery)
		if stats := h.Stats(); stats != (Stats{Moves: 2}) {
			t.Errorf("%+v", stats)
		}
	})
}

func TestABallotCannotBeTakenBackAndServesTheRematch(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		g := h.ok(h.Create(t.Context(), ann, Settings{Start: whiteFirst, Opponent: Local, Ballot: true}))
		h.play(g.ID, g.Position.FormatMove(g.Position.Moves()[0]))
		h.ok(h.Undo(t.Context(), g.ID, ann, 4))
		h.refuses(ErrNothingToUndo)(h.Undo(t.Context(), g.ID, ann, 3))
		if again := h.ok(h.Rematch(t.Context(), g.ID, ann)); again.Plies != 3 || again.Position != g.Position || again.CanUndo(ann) {
			t.Errorf("the ballot was %q, and the rematch has %q", g.moves, again.moves)
		}
	})
}
