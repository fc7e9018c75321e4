package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"
)

const (
	// reportEvery is how often a job's lines are stored, and looked for.
	reportEvery = 200 * time.Millisecond
	// abandonedAfter is the silence after which a job's server is taken for lost.
	abandonedAfter = 3 * time.Second
	jobTries       = 3
	longestJob     = 30 * time.Minute
	keepJobsFor    = time.Minute
)

var errAbandoned = errors.New("no server finished the job")

// A Task answers a request with lines of JSON, the same ones on any server.
type Task func(ctx context.Context, request json.RawMessage, emit func(line json.RawMessage) error) error

// Jobs runs a Task on whichever server of a shared store is first to take it.
type Jobs struct {
	river.WorkerDefaults[jobArgs]
	client *river.Client[pgx.Tx]
	task   Task
}

type jobArgs struct {
	Request json.RawMessage `json:"request"`
}

func (jobArgs) Kind() string { return "task" }

// A report is a job's output so far. Its Beat grows while the job's server lives.
type report struct {
	Beat  int               `json:"beat"`
	Lines []json.RawMessage `json:"lines"`
}

// StartJobs has this server take up to so many jobs at once, until Stop.
func (s *Store) StartJobs(ctx context.Context, task Task, atOnce int, log *slog.Logger) (*Jobs, error) {
	j := &Jobs{task: task}
	config := &river.Config{
		Workers: river.NewWorkers(), Logger: slog.New(warnings{log.Handler()}), MaxAttempts: 1, JobTimeout: longestJob,
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: atOnce}},
		CompletedJobRetentionPeriod: keepJobsFor, CancelledJobRetentionPeriod: keepJobsFor, DiscardedJobRetentionPeriod: keepJobsFor,
	}
	river.AddWorker(config.Workers, j)
	var err error
	if j.client, err = river.NewClient(riverpgxv5.New(s.db.(*postgres).pool), config); err != nil {
		return nil, err
	}
	return j, j.client.Start(context.WithoutCancel(ctx))
}

// warnings leaves out River's routine reports.
type warnings struct{ slog.Handler }

func (warnings) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }

// Stop gives up this server's jobs, which those who wait for them then ask of another.
func (j *Jobs) Stop(ctx context.Context) error {
	return j.client.StopAndCancel(ctx)
}

// Work is called by River.
func (j *Jobs) Work(ctx context.Context, job *river.Job[jobArgs]) error {
	var mu sync.Mutex
	var lines []json.RawMessage
	done := make(chan error, 1)
	go func() {
		done <- j.task(ctx, job.Args.Request, func(line json.RawMessage) error {
			mu.Lock()
			defer mu.Unlock()
			lines = append(lines, line)
			return nil
		})
	}()
	for beat := 1; ; beat++ {
		select {
		case err := <-done:
			return errors.Join(err, river.RecordOutput(ctx, report{beat, lines}))
		case <-time.After(reportEvery):
			mu.Lock()
			sofar := report{beat, slices.Clip(lines)}
			mu.Unlock()
			_, _ = j.client.JobUpdate(ctx, job.ID, &river.JobUpdateParams{Output: sofar}) // the next one makes up for it
		}
	}
}

// Run has the task done, and calls emit with each line as it comes. If the
// server that took the job is lost, another begins again, and no line is repeated.
func (j *Jobs) Run(ctx context.Context, request json.RawMessage, emit func(line json.RawMessage) error) (err error) {
	emitted := 0
	for range jobTries {
		err = j.try(ctx, request, func(lines []json.RawMessage) error {
			for ; emitted < len(lines); emitted++ {
				if err := emit(lines[emitted]); err != nil {
					return err
				}
			}
			return nil
		})
		if !errors.Is(err, errAbandoned) {
			break
		}
	}
	return err
}

func (j *Jobs) try(ctx context.Context, request json.RawMessage, show func(lines []json.RawMessage) error) error {
	inserted, err := j.client.Insert(ctx, jobArgs{request}, nil)
	if err != nil {
		return unavailable(err)
	}
	if err = j.follow(ctx, inserted.Job.ID, show); err != nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_, _ = j.client.JobCancel(ctx, inserted.Job.ID) // or else it runs for nobody
	}
	return err
}

func (j *Jobs) follow(ctx context.Context, id int64, show func(lines []json.RawMessage) error) error {
	beat, heard := 0, time.Now()
	for {
		time.Sleep(reportEvery)
		job, err := j.client.JobGet(ctx, id)
		if err != nil {
			return unavailable(err)
		}
		var latest report
		if output := job.Output(); output != nil {
			err = json.Unmarshal(output, &latest)
		}
		if err := errors.Join(err, show(latest.Lines)); err != nil {
			return err
		}
		switch {
		case job.State == rivertype.JobStateCompleted:
			return nil
		case job.State == rivertype.JobStateAvailable || latest.Beat > beat:
			beat, heard = latest.Beat, time.Now()
		case job.FinalizedAt != nil || time.Since(heard) > abandonedAfter:
			return fmt.Errorf("%w: it is %s, with errors %v", errAbandoned, job.State, job.Errors)
		}
	}
}
