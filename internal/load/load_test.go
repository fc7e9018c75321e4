package load

import (
	"context"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestARunTimesEveryMove(t *testing.T) {
	run := &Run{Games: 6, Rate: 600, Site: NamedSite([]string{servertest.Start(t) + "/"}), Progress: t.Logf}
	var timing Timing
	report, err := run.play(t.Context(), func(ctx context.Context) error {
		for timing.Moves == 0 && ctx.Err() == nil { // on a busy machine, a short while may hold no move
			_ = run.time(ctx, 200*time.Millisecond, &timing)
		}
		return nil
	})
	if err != nil || report.Err() != nil || report.Moves < timing.Moves || timing.Median <= 0 || timing.P99 < timing.Median {
		t.Errorf("%+v, %+v, %v", report, timing, err)
	}
}

func TestARunFindsWhatAServerHasLost(t *testing.T) {
	run := &Run{Games: 3, Rate: 300, Site: NamedSite([]string{servertest.Start(t)}), Progress: t.Logf}
	var untrue *game
	report, err := run.play(t.Context(), func(ctx context.Context) error {
		run.mu.Lock()
		defer run.mu.Unlock()
		first := run.games[0]
		untrue = &game{pair: first.pair, id: first.id, acknowledged: []string{"a move that it never had"}}
		run.games = append(run.games, untrue, &game{pair: first.pair, id: "gone"})
		return ctx.Err()
	})
	if err != nil || report.Lost != 2 || !untrue.lost || report.Err() == nil {
		t.Errorf("%+v, %v", report, err)
	}
}
