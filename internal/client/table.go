package client

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const (
	resendAfter = 250 * time.Millisecond
	// maxEventBytes is room for a whole game of 100,000 plies.
	maxEventBytes = 16 << 20
	// silenceLimit is several of the server's pings. A connection can die without a word.
	silenceLimit = time.Minute
)

// A Table is a client's WebSocket to one game.
type Table struct {
	client  *Client
	id      string
	conn    atomic.Pointer[websocket.Conn]
	pending atomic.Pointer[moveCommand] // sent, and not yet seen in the game
}

type moveCommand struct {
	Type string `json:"type"`
	Move string `json:"move"`
	Ply  int    `json:"ply"`
}

type event struct {
	Type string `json:"type"`
	Game
	Last  *Move    `json:"last"`
	Error *Refusal `json:"error"`
}

// Table returns a table that is not yet connected.
func (c *Client) Table(id string) *Table {
	return &Table{client: c, id: id}
}

// Watch calls show with the game now and after each change, until ctx ends or
// the server refuses for good. It connects again as often as it must.
func (t *Table) Watch(ctx context.Context, show func(Game)) error {
	silence := time.AfterFunc(silenceLimit, t.hangUp)
	defer silence.Stop()
	defer context.AfterFunc(ctx, t.hangUp)()
	for {
		err := t.client.retry(ctx, func() error { return t.dial(ctx, func() { silence.Reset(silenceLimit) }) })
		if err == nil && ctx.Err() == nil {
			silence.Reset(silenceLimit)
			err = t.listen(show)
		}
		t.hangUp()
		if _, refused := errors.AsType[*Refusal](err); refused {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(resendAfter):
		}
	}
}

func (t *Table) hangUp() {
	if conn := t.conn.Load(); conn != nil {
		_ = conn.CloseNow()
	}
}

func (t *Table) dial(ctx context.Context, pinged func()) error {
	url, err := t.client.url("/games/" + t.id + "/events")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, url, &websocket.DialOptions{ //nolint:bodyclose // Dial does
		HTTPClient: t.client.HTTP, HTTPHeader: t.client.header(),
		OnPingReceived: func(context.Context, []byte) bool {
			pinged()
			return true
		},
	})
	if response != nil && response.StatusCode >= http.StatusBadRequest {
		return readRefusal(response)
	}
	if err == nil {
		conn.SetReadLimit(maxEventBytes)
		t.conn.Store(conn)
	}
	return err
}

// listen reads events until the connection is lost or a move is refused for good.
func (t *Table) listen(show func(Game)) error {
	t.sendPending()
	var game Game
	for {
		var e event
		if err := wsjson.Read(context.Background(), t.conn.Load(), &e); err != nil {
			return err
		}
		switch e.Type {
		case "game":
			game = e.Game
		case "state":
			game.State = e.State
			if e.Ply > len(game.Moves) {
				game.Moves = append(game.Moves, e.Last.Move)
			} else if e.Ply < len(game.Moves) {
				game.Moves = slices.Clip(game.Moves[:e.Ply])
			}
		case "error":
			if err := t.refused(e.Error); err != nil {
				return err
			}
			continue
		}
		if move := t.pending.Load(); move != nil && (move.Ply != game.Ply || game.Over()) {
			t.pending.CompareAndSwap(move, nil)
		}
		show(game)
	}
}

// refused returns the refusal of a move if nothing but a bug explains it.
func (t *Table) refused(r *Refusal) error {
	switch {
	case r.passing():
		time.AfterFunc(resendAfter, t.sendPending)
	case r.Code != "stale_ply" && r.Code != "game_over": // for those, an event is on its way
		return r
	}
	return nil
}

// Move sends a move after ply others, and again until the game shows it.
func (t *Table) Move(move string, ply int) {
	t.pending.Store(&moveCommand{"move", move, ply})
	t.sendPending()
}

func (t *Table) sendPending() {
	if conn, move := t.conn.Load(), t.pending.Load(); conn != nil && move != nil {
		_ = wsjson.Write(context.Background(), conn, move) // the next connection sends it again
	}
}
