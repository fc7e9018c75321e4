package server

import (
	"net/http"

	"github.com/kingme-draughts/kingme/internal/coach"
)

// review streams a verdict for each move, and then the summary.
func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	game, err := readLine(w, r)
	if err != nil {
		return err
	}
	return s.streamLines(w, r, func(send func(any) error) error {
		var verdicts []coach.Verdict
		err := s.coachFor(r).Review(r.Context(), game, func(verdict coach.Verdict) error {
			verdicts = append(verdicts, verdict)
			return send(map[string]verdictView{"verdict": s.viewVerdict(verdict)})
		})
		if err != nil {
			return err
		}
		return send(map[string]coach.Summary{"summary": coach.Summarize(verdicts)})
	})
}
