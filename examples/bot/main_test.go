package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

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

// No event follows a refused move, so a bot that waited for one would lose on time.
func TestARefusedMoveEndsTheConnection(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			for _, code := range []string{"stale_ply", "rate_limited"} {
				_ = conn.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"type": "error", "error": {"code": %q, "message": %[1]q}}`, code))
			}
			_ = conn.Close(websocket.StatusNormalClosure, "")
		}
	}))
	defer server.Close()
	if err := play(t.Context(), server.URL, ""); err.Error() != "rate_limited" {
		t.Errorf("it ended with %v", err)
	}
}
