package puzzle

import (
	"context"
	"errors"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

func mineGames(t *testing.T, c *Collection, games int) *Collection {
	t.Helper()
	miner := NewMiner(c, 1000, nil)
	for range games {
		if err := miner.Game(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func TestMiningResumesAsIfItHadNotStopped(t *testing.T) {
	whole := mineGames(t, &Collection{Variant: draughts.Russian, Seed: 7}, 2)
	half, err := Parse(draughts.Russian, mineGames(t, &Collection{Variant: draughts.Russian, Seed: 7}, 1).String())
	if err != nil {
		t.Fatal(err)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := NewMiner(half, 1000, nil).Game(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted game: %v", err)
	}
	if resumed := mineGames(t, half, 1); len(whole.Puzzles) == 0 || resumed.String() != whole.String() {
		t.Errorf("resumed:\n%s\nin one run:\n%s", resumed, whole)
	}
}

func TestTheAuditDoubtsAMoveThatDoesNotWin(t *testing.T) {
	audit := NewAudit(nil)
	if err := audit.Add(t.Context(), mustParse(t, draughts.Russian, "W:WKd4,Ke5:BKa1 e5-f4")); err != nil {
		t.Fatal(err)
	}
	if audit.Steps != 1 || audit.Doubted != 1 || audit.Others != 1 || audit.Rejected != 0 {
		t.Errorf("%+v, want one step in doubt, and the real win accepted", *audit)
	}
}
