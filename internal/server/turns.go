package server

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
)

// checkPly requires the ply, which keeps a late or repeated request from acting
// on a position that its sender has not seen.
func checkPly(ply *int) error {
	if ply == nil || *ply < 0 {
		return badRequest("ply: give the number of moves played so far, 0 or more")
	}
	return nil
}

// readPly reads a body that holds only a ply.
func readPly(w http.ResponseWriter, r *http.Request) (int, error) {
	var body struct {
		Ply *int `json:"ply"`
	}
	if err := readBody(w, r, &body); err != nil {
		return 0, err
	}
	if err := checkPly(body.Ply); err != nil {
		return 0, err
	}
	return *body.Ply, nil
}

// checkMove requires both parts of a move.
func checkMove(move string, ply *int) error {
	if move == "" {
		return errNoMove
	}
	return checkPly(ply)
}

// playMove is a move by HTTP or by WebSocket.
func (s *Server) playMove(ctx context.Context, id string, player play.Player, ply int, move string, lag time.Duration) (*play.Game, error) {
	defer prometheus.NewTimer(s.metrics.moveSeconds).ObserveDuration()
	return s.games.Move(ctx, id, player, ply, move, lag)
}

func (s *Server) move(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Move string `json:"move"`
		Ply  *int   `json:"ply"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	if err := checkMove(body.Move, body.Ply); err != nil {
		return err
	}
	g, err := s.playMove(r.Context(), r.PathValue("id"), caller(r), *body.Ply, body.Move, 0)
	return respondGame(w, r, g, err)
}

func (s *Server) undo(w http.ResponseWriter, r *http.Request) error {
	ply, err := readPly(w, r)
	if err != nil {
		return err
	}
	g, err := s.games.Undo(r.Context(), r.PathValue("id"), caller(r), ply)
	return respondGame(w, r, g, err)
}

func (s *Server) offerDraw(w http.ResponseWriter, r *http.Request) error {
	ply, err := readPly(w, r)
	if err != nil {
		return err
	}
	g, err := s.games.OfferDraw(r.Context(), r.PathValue("id"), caller(r), ply)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, struct {
		DrawAccepted bool `json:"drawAccepted"`
		gameView
	}{g.Outcome.Reason == draughts.Agreement, viewGame(g, caller(r))})
}

// plainAction serves an action on a game that takes no fields.
func plainAction(act func(ctx context.Context, id string, player play.Player) (*play.Game, error)) endpoint {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := readBody(w, r, &struct{}{}); err != nil {
			return err
		}
		g, err := act(r.Context(), r.PathValue("id"), caller(r))
		return respondGame(w, r, g, err)
	}
}
