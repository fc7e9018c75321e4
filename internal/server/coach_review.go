package server

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/internal/web"
)

// reviewsPerCore is how many jobs a server takes. With more than one, a short
// game need not wait for a long one; with few, idle servers get the rest.
const reviewsPerCore = 4

// A reviewJob is all that any server needs to make a review.
type reviewJob struct {
	Language string      `json:"language"` // of the tips
	Client   string      `json:"client"`
	Line     lineRequest `json:"line"`
}

// review streams a verdict for each move, and then the summary. Where servers
// share a database, any of them may do the work.
func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	job := reviewJob{Client: string(caller(r)), Language: web.Language(w, r)}
	if err := readBody(w, r, &job.Line); err != nil {
		return err
	}
	if _, err := job.Line.replay(); err != nil {
		return err
	}
	run := s.makeReview
	if s.jobs != nil {
		run = s.jobs.Run
	}
	return s.streamLines(w, r, func(send func(any) error) error {
		return run(r.Context(), encode(job), func(line json.RawMessage) error { return send(line) })
	})
}

// makeReview does a reviewJob.
func (s *Server) makeReview(ctx context.Context, request json.RawMessage, emit func(json.RawMessage) error) error {
	var job reviewJob
	if err := json.Unmarshal(request, &job); err != nil {
		return err
	}
	game, err := job.Line.replay()
	if err != nil {
		return err
	}
	var verdicts []coach.Verdict
	err = s.coachOf(job.Client).Review(ctx, game, func(verdict coach.Verdict) error {
		verdicts = append(verdicts, verdict)
		return emit(encode(map[string]verdictView{"verdict": viewVerdict(verdict, job.Language)}))
	})
	if err != nil {
		return err
	}
	return emit(encode(map[string]coach.Summary{"summary": coach.Summarize(verdicts)}))
}
