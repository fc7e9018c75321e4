package play

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

var untimed TimeControl

func TestADrawNeedsBothPlayers(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		ctx, id := t.Context(), h.friendly(untimed, "22-18 9-13")
		for range 2 {
			h.ok(h.OfferDraw(ctx, id, ann, 2))
		}
		h.endsAfter(0, id, "")
		h.ok(h.Decline(ctx, id, bob))
		h.refuses(ErrNotNow)(h.OfferDraw(ctx, id, ann, 2))

		h.play(id, "24-20")
		h.ok(h.OfferDraw(ctx, id, ann, 3))
		h.play(id, "5-9") // which declines it
		h.ok(h.OfferDraw(ctx, id, bob, 4))
		h.ok(h.Decline(ctx, id, bob))
		h.ok(h.OfferDraw(ctx, id, ann, 4))
		h.endsAfter(0, id, "")

		h.play(id, "28-24") // which leaves her own offer standing
		h.ok(h.OfferDraw(ctx, id, bob, 5))
		h.endsAfter(0, id, draughts.Agreement)
		h.refuses(ErrNothingToUndo)(h.Undo(ctx, id, ann, 5))
	})
}

func TestATakebackGoesToTheAskersTurn(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		ctx, id := t.Context(), h.friendly(blitz, "22-18 9-13 24-20 5-9")
		h.ok(h.Undo(ctx, id, ann, 4))
		h.after(0, id, 4)
		h.ok(h.Undo(ctx, id, bob, 4))
		h.after(0, id, 2)

		h.ok(h.Undo(ctx, id, bob, 2))
		h.play(id, "23-19") // which declines it
		if g := h.ok(h.Undo(ctx, id, ann, 3)); g.Plies != 3 || g.Offer.By != draughts.White {
			t.Errorf("ply %d, offer %+v", g.Plies, g.Offer)
		}
	})
}

func TestAbortingEndsOnceBothHaveMoved(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		early, late := h.friendly(blitz, "22-18"), h.friendly(blitz, "22-18 9-13")
		h.refuses(ErrNotYourSeat)(h.Abort(t.Context(), early, "onlooker"))
		h.ok(h.Abort(t.Context(), early, bob))
		h.refuses(ErrNotNow)(h.Abort(t.Context(), late, bob))
		h.endsAfter(time.Minute, early, CalledOff)
		h.refuses(ErrGameOver)(h.Move(t.Context(), early, bob, 1, "9-13", 0))
	})
}

func TestARematchNeedsBothPlayersAndIsOneGame(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		ctx, id := t.Context(), h.friendly(blitz, "22-18")
		h.refuses(ErrNotNow)(h.Rematch(ctx, id, ann))
		h.ok(h.Resign(ctx, id, ann))
		if g := h.ok(h.Rematch(ctx, id, ann)); g.ID != id || g.Offer.Kind != Rematch {
			t.Fatalf("asking alone gave game %s with %+v", g.ID, g.Offer)
		}
		next := h.ok(h.Rematch(ctx, id, bob))
		if again := h.ok(h.Rematch(ctx, id, ann)); again.ID != next.ID || next.ID == id || h.stored(id).Rematch != next.ID {
			t.Errorf("the rematches of %s are %s and %s", id, next.ID, again.ID)
		}
		if next.Players[draughts.White].Holder != bob || next.Clock != newClock(blitz) {
			t.Errorf("players %v, clock %+v", next.Players, next.Clock)
		}
	})
}

func TestAPlayerWhoHasLeftCanBeClaimedAgainst(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		ctx, id := t.Context(), h.friendly(untimed, "22-18 9-13 24-20")
		seen, _ := h.watch(id, ann)
		_, closeTab := h.watch(id, bob)
		_, leave := h.watch(id, bob)
		closeTab()
		if pass(leftAfter); seen.Load().Connected != [2]bool{true, true} {
			t.Errorf("connected: %v", seen.Load().Connected)
		}
		h.refuses(ErrNotNow)(h.Claim(ctx, id, ann))

		leave()
		if pass(leftAfter - time.Second); seen.Load().Connected != [2]bool{true, false} {
			t.Errorf("connected: %v", seen.Load().Connected)
		}
		h.refuses(ErrNotNow)(h.Claim(ctx, id, ann))

		h.restartAfter(time.Hour) // which is not held against him
		h.refuses(ErrNotNow)(h.Claim(ctx, id, ann))
		pass(leftAfter)
		h.refuses(ErrNotNow)(h.Claim(ctx, id, bob))
		h.ok(h.Claim(ctx, id, ann))
		if g := h.endsAfter(0, id, Abandonment); g.Outcome.Status != draughts.WhiteWon {
			t.Error(g.Outcome)
		}
	})
}

func TestTheLobbyKeepsOnlyChallengesThatCanBePlayed(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		challenge := func(lobby bool, clock TimeControl) (*Game, error) {
			return h.Create(t.Context(), ann, Settings{Start: whiteFirst, Opponent: Friend, Lobby: lobby, Clock: clock})
		}
		attended, byDays := h.ok(challenge(true, blitz)), h.ok(challenge(true, TimeControl{Base: 24 * time.Hour, PerMove: true}))
		deserted, private := h.ok(challenge(true, blitz)), h.ok(challenge(false, blitz))
		h.ok(h.Join(t.Context(), h.ok(challenge(true, blitz)).ID, bob))
		h.watch(attended.ID, ann)
		h.endsAfter(leftAfter+checkHostEvery+time.Second, deserted.ID, CalledOff)
		h.endsAfter(0, private.ID, "")
		if games, err := h.Lobby(t.Context()); err != nil || len(games) != 2 || games[0].ID != byDays.ID || games[1].ID != attended.ID {
			t.Fatalf("%d challenges, %v", len(games), err)
		}

		for range maxListed - 2 {
			h.ok(challenge(true, blitz))
		}
		h.refuses(ErrTooMany)(challenge(true, blitz))
	})
}

func TestAFollowerIsConnectedToOldAndNewGamesUntilTheyEnd(t *testing.T) {
	run(t, func(t *testing.T, h *harness) {
		old := h.friendly(untimed, "")
		ctx, stop := context.WithCancel(t.Context())
		var following sync.WaitGroup
		defer following.Wait()
		defer stop()
		following.Go(func() { h.Follow(ctx, bob, func(*Game) {}) })
		pass(time.Second)
		later := h.friendly(untimed, "")
		connected := func(id string) bool { return h.ok(h.Get(ctx, id)).Connected[draughts.Black] }
		if pass(time.Second); !connected(old) || !connected(later) {
			t.Errorf("connected to the old game: %v; to the new: %v", connected(old), connected(later))
		}
		h.ok(h.Resign(ctx, old, ann))
		if pass(2*followEndedFor + time.Second); connected(old) || !connected(later) {
			t.Errorf("connected to the ended game: %v; to the other: %v", connected(old), connected(later))
		}
	})
}
