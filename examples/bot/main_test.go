package main

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/internal/client"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestTwoBotsFinishAGame(t *testing.T) {
	url := servertest.Start(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	var bots []*client.Client
	for _, token := range []string{"the first bot's secret", "the second bot's secret"} {
		bots = append(bots, &client.Client{Server: func() string { return url }, Token: token, HTTP: http.DefaultClient})
		playing.Go(func() { _ = play(ctx, url, token) })
	}

	g, err := bots[0].Post(ctx, "/games", map[string]any{"variant": "russian", "opponent": "friend"})
	if err == nil {
		_, err = bots[1].Post(ctx, "/games/"+g.ID+"/join", nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	err = bots[0].Table(g.ID).Watch(ctx, func(latest client.Game) {
		if g = latest; g.Over() {
			stop()
		}
	})
	if game, bad := g.Replay(); bad != nil || !game.Outcome().Over() {
		t.Errorf("after %q: %v, %v", g.Moves, err, bad)
	}
}
