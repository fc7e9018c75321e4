package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/store"
)

// An apiError is a refusal as the client sees it.
type apiError struct {
	status     int
	Code       string        `json:"code"`
	Message    string        `json:"message"`
	Rule       draughts.Rule `json:"rule,omitempty"`
	Pieces     []int         `json:"pieces,omitempty"`
	Candidates []string      `json:"candidates,omitempty"`
}

func (e *apiError) Error() string { return e.Message }

func refuse(status int, code, format string, args ...any) error {
	return &apiError{status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "bad_request", format, args...)
}

var (
	errInternal = &apiError{
		status: http.StatusInternalServerError, Code: "internal",
		Message: "the server could not do that; try again, and if it keeps failing, see the server's log",
	}
	errDatabase = &apiError{
		status: http.StatusServiceUnavailable, Code: "unavailable",
		Message: "the server cannot use its database just now; try again in a moment",
	}
)

var playRefusals = map[error]apiError{
	play.ErrNotFound:      {status: http.StatusNotFound, Code: "not_found"},
	play.ErrNotYourSeat:   {status: http.StatusForbidden, Code: "not_your_seat"},
	play.ErrStale:         {status: http.StatusConflict, Code: "stale_ply"},
	play.ErrGameOver:      {status: http.StatusConflict, Code: "game_over", Rule: draughts.GameOver},
	play.ErrNothingToUndo: {status: http.StatusConflict, Code: "nothing_to_undo"},
	play.ErrNoFreeSeat:    {status: http.StatusConflict, Code: "no_free_seat"},
	play.ErrNotNow:        {status: http.StatusConflict, Code: "not_now"},
	play.ErrTooMany:       {status: http.StatusTooManyRequests, Code: "rate_limited"},
	play.ErrUnavailable:   {status: http.StatusServiceUnavailable, Code: "unavailable"},
}

// refusalFor returns the answer to err, or false if the fault is our own.
func refusalFor(err error) (*apiError, bool) {
	if illegal, ok := errors.AsType[play.IllegalMove](err); ok {
		return &apiError{
			status: http.StatusUnprocessableEntity, Code: "illegal_move", Message: err.Error(),
			Rule: illegal.Rule, Pieces: numbers(illegal.Variant, illegal.Pieces), Candidates: illegal.Candidates,
		}, true
	}
	for cause, refusal := range playRefusals {
		if errors.Is(err, cause) {
			refusal.Message = err.Error()
			return &refusal, true
		}
	}
	return errors.AsType[*apiError](err)
}

// explain returns what to tell a client of err. The cause of a fault of our
// own goes to the log alone.
func (s *Server) explain(ctx context.Context, request string, err error) *apiError {
	refusal, known := refusalFor(err)
	if !known {
		s.logFault(ctx, request, err)
		refusal = errInternal
		if errors.Is(err, store.ErrUnavailable) {
			refusal = errDatabase
		}
	}
	s.metrics.refusals.WithLabelValues(refusal.Code).Inc()
	return refusal
}

// fail answers with err.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.explain(r.Context(), r.Method+" "+r.URL.Path, err)
	switch refusal.status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = respond(w, refusal.status, map[string]*apiError{"error": refusal}) // strings and numbers always encode
}

func (s *Server) logFailure(r *http.Request, err error) {
	s.logFault(r.Context(), r.Method+" "+r.URL.Path, err)
}

// logFault records a fault, unless it only comes of the client's leaving. An
// outage fails every request, so it gets a line a second.
func (s *Server) logFault(ctx context.Context, request string, err error) {
	record := func() { s.log.Error("a request failed", "request", request, "error", err) }
	switch {
	case ctx.Err() != nil:
	case errors.Is(err, store.ErrUnavailable):
		s.outageLog.Do(record)
	default:
		record()
	}
}

// respond answers with body as JSON.
func respond(w http.ResponseWriter, status int, body any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // a client that has left needs no other answer
	return nil
}
