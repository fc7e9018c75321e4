package store

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"testing"
)

func testJobs(t *testing.T, open opener) {
	start := func(s *Store, task Task) *Jobs {
		jobs, err := s.StartJobs(t.Context(), task, 1, slog.New(slog.DiscardHandler))
		must(t, err)
		t.Cleanup(func() { must(t, jobs.Stop(context.WithoutCancel(t.Context()))) })
		return jobs
	}
	// The first server says a line and hangs, which keeps its one place taken.
	s := open()
	first := start(s, func(_ context.Context, _ json.RawMessage, emit func(json.RawMessage) error) error {
		err := emit(json.RawMessage(`1`))
		<-t.Context().Done()
		return err
	})
	var lines []string
	must(t, first.Run(t.Context(), json.RawMessage(`2`), func(line json.RawMessage) error {
		if lines = append(lines, string(line)); len(lines) > 1 {
			return nil
		}
		start(open(), func(_ context.Context, request json.RawMessage, emit func(json.RawMessage) error) error {
			_ = emit(json.RawMessage(`1`))
			return emit(request)
		})
		// As after kill -9, the first job stays marked as running, and its reports stop.
		_, err := s.readers.ExecContext(t.Context(), `
			CREATE FUNCTION silence() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.metadata = OLD.metadata; RETURN NEW; END';
			CREATE TRIGGER silence BEFORE UPDATE ON river_job FOR EACH ROW WHEN (OLD.id = 1) EXECUTE FUNCTION silence()`)
		return err
	}))
	if !slices.Equal(lines, []string{"1", "2"}) {
		t.Errorf("the lines are %q", lines)
	}
}
