// Command bot plays random moves in every game that its token has a seat in.
//
//	KINGME_TOKEN=kingme_… go run ./examples/bot http://127.0.0.1:3228
package main

import (
	"context"
	"errors"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the server's address, and a token in KINGME_TOKEN")
	}
	for ; ; time.Sleep(time.Second) { // a new connection brings every game up to date
		log.Print(play(context.Background(), os.Args[1], os.Getenv("KINGME_TOKEN")))
	}
}

func play(ctx context.Context, server, token string) error {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	conn, _, err := websocket.Dial(ctx, server+"/api/v1/events", options) //nolint:bodyclose // Dial does
	if err != nil {
		return err
	}
	conn.SetReadLimit(-1)
	for err == nil {
		var event struct {
			ID, Turn string
			Ply      int
			Seats    []string
			Legal    []struct{ Move string }
			Error    struct{ Code, Message string }
		}
		err = wsjson.Read(ctx, conn, &event)
		if len(event.Legal) > 0 && slices.Contains(event.Seats, event.Turn) {
			move := event.Legal[rand.IntN(len(event.Legal))].Move
			err = wsjson.Write(ctx, conn, map[string]any{"type": "move", "game": event.ID, "ply": event.Ply, "move": move})
		} else if code := event.Error.Code; code != "" && code != "stale_ply" {
			err = errors.New(event.Error.Message)
		}
	}
	_ = conn.CloseNow()
	return err
}
