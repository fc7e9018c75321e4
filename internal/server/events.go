package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/internal/play"
)

// watchGame sends a game over a WebSocket, at once and after each change.
func (s *Server) watchGame(w http.ResponseWriter, r *http.Request) error {
	return s.openSocket(w, r, func(show func(*play.Game)) (func(), error) {
		return s.games.Watch(r.Context(), r.PathValue("id"), caller(r), show)
	})
}

// followPlayer is watchGame for all the caller's games with people, those to come as well.
func (s *Server) followPlayer(w http.ResponseWriter, r *http.Request) error {
	player := caller(r)
	return s.openSocket(w, r, func(show func(*play.Game)) (func(), error) {
		ctx, stop := context.WithCancel(s.stopping)
		var following sync.WaitGroup
		following.Go(func() { s.games.Follow(ctx, player, show) })
		return func() {
			stop()
			following.Wait()
		}, nil
	})
}

// openSocket takes over r's connection and returns at once, so that an idle
// socket costs one goroutine and keeps nothing of its request.
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request, watch func(show func(*play.Game)) (unwatch func(), err error)) error {
	if !s.mayOpenSocket(r) {
		return errCrossOrigin
	}
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		w.Header().Set("Upgrade", "websocket")
		return refuse(http.StatusUpgradeRequired, "upgrade_required", "events come over a WebSocket; connect with a WebSocket client")
	}
	release, err := s.reserveSocket(r)
	if err != nil {
		return err
	}
	c := newSocket(s, r)
	unwatch, err := watch(c.show)
	if err != nil {
		release()
		return err
	}
	s.sockets.Add(1)
	accepted := c.accept(w, r)
	go func() {
		defer s.sockets.Done()
		defer release()
		defer unwatch()
		if accepted {
			c.serve()
		}
	}()
	return nil
}

// A command is a message from a client.
type command struct {
	Type string `json:"type"`
	Game string `json:"game"`
	Move string `json:"move"`
	Ply  *int   `json:"ply"`
}

// obey carries out a message, and returns the answer, if it needs one. A move
// that is played needs none: the game's next event says so.
func (c *socket) obey(message []byte) []byte {
	cmd := command{Game: c.game}
	err := json.Unmarshal(message, &cmd)
	switch {
	case !c.allowance.requests.Allow():
		err = tooMany("requests from your address")
	case err != nil:
		err = badRequest(`a message is a JSON object, such as {"type": "move", "move": "22-18", "ply": 0}: %v`, err)
	case cmd.Type == "ping":
		return []byte(`{"type":"pong"}`)
	case cmd.Type == "move":
		err = c.move(cmd)
	default:
		err = badRequest("type: %q is not one of move, ping", cmd.Type)
	}
	if err == nil {
		return nil
	}
	return encode(struct {
		Type  string    `json:"type"`
		Game  string    `json:"game,omitempty"`
		Ply   *int      `json:"ply,omitempty"`
		Error *apiError `json:"error"`
	}{"error", cmd.Game, cmd.Ply, c.server.explain(c.server.stopping, "a move by WebSocket", err)})
}

func (c *socket) move(cmd command) error {
	if cmd.Game == "" {
		return badRequest("game: missing; give the id of the game to move in")
	}
	if err := checkMove(cmd.Move, cmd.Ply); err != nil {
		return err
	}
	if err := c.server.checkToken(c.server.stopping, c.who); err != nil {
		return err
	}
	_, err := c.server.playMove(c.server.stopping, cmd.Game, c.who.player, *cmd.Ply, cmd.Move, time.Duration(c.lag.Load()))
	return err
}

// revoked reports whether the token that opened the socket is known to be gone.
func (c *socket) revoked() bool {
	return errors.Is(c.server.checkToken(c.server.stopping, c.who), errRevoked)
}
