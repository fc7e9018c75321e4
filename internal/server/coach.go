package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/web"
)

func (s *Server) coachFor(r *http.Request) coach.Coach {
	return s.coachOf(string(caller(r)))
}

func (s *Server) coachOf(client string) coach.Coach {
	return coach.Coach{Engines: s.engines, Tables: s.tables, Client: client}
}

// A lineRequest gives a position and the moves played from it.
type lineRequest struct {
	Variant string `json:"variant"`
	FEN     string `json:"fen"`
	Moves   string `json:"moves"`
}

// readLine returns the game as it stands at the end of a line.
func readLine(w http.ResponseWriter, r *http.Request) (*draughts.Game, error) {
	var body lineRequest
	if err := readBody(w, r, &body); err != nil {
		return nil, err
	}
	record, err := body.replay()
	if err != nil {
		return nil, err
	}
	return coach.SinceLastDraw(record)
}

func (body lineRequest) replay() (*draughts.Game, error) {
	v, err := readVariant(body.Variant)
	if err != nil {
		return nil, err
	}
	start, err := readPosition(body.Variant, body.FEN, v.Rules().First)
	if err != nil {
		return nil, err
	}
	return playMoves(start, "moves", body.Moves)
}

// playMoves plays the moves in a field of a request, past any draw.
func playMoves(start draughts.Position, field, moves string) (*draughts.Game, error) {
	game := draughts.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.PlayOn(move)
		}
		if err != nil {
			return nil, refuse(http.StatusUnprocessableEntity, "illegal_move", "%s: ply %d: %v", field, game.Plies()+1, err)
		}
	}
	return game, nil
}

// streamLines answers with a line of JSON for each call of send, as it is made. A
// failure after the first line breaks the connection, so that a part of the
// answer cannot pass for all of it.
func (s *Server) streamLines(w http.ResponseWriter, r *http.Request, produce func(send func(any) error) error) error {
	connection, begun := http.NewResponseController(w), false
	err := produce(func(line any) error {
		if !begun {
			w.Header().Set("Content-Type", "application/x-ndjson")
			w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
		}
		begun = true
		_ = connection.SetWriteDeadline(time.Now().Add(writeTimeout))
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
		return connection.Flush()
	})
	if err != nil && begun {
		s.logFailure(r, err)
		panic(http.ErrAbortHandler)
	}
	return err
}

func (s *Server) hint(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if _, plays := g.Computer(); !plays {
		return refuse(http.StatusForbidden, "no_hints", "hints are for games against the computer")
	}
	if g.Outcome.Over() {
		return play.ErrGameOver
	}
	if !slices.Contains(g.Seats(caller(r)), g.Position.Turn()) {
		return play.ErrNotYourSeat
	}
	advice, err := s.coachFor(r).Hint(r.Context(), g.Rules)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, struct {
		FEN string `json:"fen"`
		adviceView
	}{g.Position.FEN(), viewAdvice(g.Position, advice)})
}

func (s *Server) analyse(w http.ResponseWriter, r *http.Request) error {
	game, err := readLine(w, r)
	if err != nil {
		return err
	}
	return s.streamLines(w, r, func(send func(any) error) error {
		if outcome := game.Outcome(); outcome.Over() {
			return send(viewGameOver(outcome))
		}
		return s.coachFor(r).Analyse(r.Context(), game, func(outlook coach.Outlook) error {
			return send(viewOutlook(game.Position(), outlook))
		})
	})
}

func (s *Server) judgeLastMove(w http.ResponseWriter, r *http.Request) error {
	game, err := readLine(w, r)
	if err != nil {
		return err
	}
	moves := game.Moves()
	if !game.Undo() {
		return badRequest("moves: missing; the last of them is the one that is judged")
	}
	verdict, err := s.coachFor(r).Judge(r.Context(), game, moves[len(moves)-1], coach.CloseLook)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, viewVerdict(verdict, web.Language(w, r)))
}
