// Package train fits the evaluation's weights to the engine's own games,
// generation after generation, starting from nothing but a count of pieces.
//
// A run lives in one folder. Generation n plays batches of games with the
// weights of generation n-1, then fits new weights to the newest batches.
// Every finished file is kept, so a run goes on from wherever it was stopped.
package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/eval"
	"github.com/kingme-draughts/kingme/tablebase"
)

// Run is the settings of a training run. They may change between generations.
type Run struct {
	Variant      draughts.Variant
	Dir          string
	Start        string            // a file of weights to play the first generation with, if any
	Tables       *tablebase.Tables // label the endings that they cover; nil for none
	Generations  int               // the last one to make
	Batches      int               // of games, in each generation
	BatchGames   int
	Nodes        uint64  // for each move's search, roughly
	FittedShare  float64 // of all batches so far, the newest, that a fit uses
	Blend        string  // a file of weights to average each fit with, if any
	Epochs       int
	Threads      int
	OnGeneration func(Report)
}

// Report describes a finished generation.
type Report struct {
	Generation       int
	Weights          string // the file
	Samples          int
	Miss             float64 // root mean square, in points, on games left out of the fit
	Odds             float64
	Playing, Fitting time.Duration
}

func (r *Run) weightsPath(generation int) string {
	return filepath.Join(r.Dir, fmt.Sprintf("%s-%03d.weights", r.Variant, generation))
}

func (r *Run) batchPath(generation, batch int) string {
	return filepath.Join(r.Dir, fmt.Sprintf("%s-%03d-%04d.samples", r.Variant, generation, batch))
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func saveWeights(path string, w *eval.Weights) error {
	file, err := w.MarshalBinary()
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(file))
}

// loaded is a file's weights as the engine and as training see them.
type loaded struct {
	engine *engine.Weights
	eval   *eval.Weights
}

func readWeights(path string, v draughts.Variant) (loaded, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return loaded{}, err
	}
	parsed, err := eval.Parse(file)
	if err != nil {
		return loaded{}, fmt.Errorf("%s: %w", path, err)
	}
	if parsed.Layout.Variant != v {
		return loaded{}, fmt.Errorf("%s: these are weights for %v, not %v", path, parsed.Layout.Variant, v)
	}
	weights, err := engine.ReadWeights(bytes.NewReader(file))
	return loaded{weights, parsed}, err
}

// Train makes the generations that the folder does not hold yet.
func (r *Run) Train(ctx context.Context) error {
	if err := os.MkdirAll(r.Dir, 0o755); err != nil {
		return err
	}
	if err := r.saveStart(); err != nil {
		return err
	}
	parts := newParts(eval.LayoutOf(r.Variant))
	for generation := 1; generation <= r.Generations; generation++ {
		if !missing(r.weightsPath(generation)) {
			continue
		}
		started := time.Now()
		if err := r.playGeneration(ctx, generation); err != nil {
			return err
		}
		report := Report{Generation: generation, Weights: r.weightsPath(generation), Playing: time.Since(started)}
		if err := r.fitGeneration(parts, &report); err != nil {
			return err
		}
		report.Fitting = time.Since(started) - report.Playing
		r.OnGeneration(report)
	}
	return nil
}

func (r *Run) saveStart() error {
	if r.Start == "" {
		return saveWeights(r.weightsPath(0), eval.NewWeights(r.Variant))
	}
	start, err := readWeights(r.Start, r.Variant)
	if err != nil {
		return err
	}
	return saveWeights(r.weightsPath(0), start.eval)
}

func (r *Run) playGeneration(ctx context.Context, generation int) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(r.Threads)
	load := sync.OnceValues(func() (loaded, error) { return readWeights(r.weightsPath(generation-1), r.Variant) })
	for batch := range r.Batches {
		if path := r.batchPath(generation, batch); missing(path) {
			workers.Go(func() error {
				weights, err := load()
				if err != nil {
					return err
				}
				return r.playBatch(ctx, weights, path, rand.New(rand.NewPCG(uint64(generation), uint64(batch))))
			})
		}
	}
	return workers.Wait()
}

func (r *Run) playBatch(ctx context.Context, w loaded, path string, rng *rand.Rand) (err error) {
	// A table this small stays in the processor's cache.
	p := player{engine.New(engine.Options{HashMB: 1, Weights: w.engine}), r.Tables, w.eval.Layout, float64(w.eval.Odds), r.Nodes, rng}
	var samples []sample
	for range r.BatchGames {
		if samples, err = p.play(ctx, samples); err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
	}
	return writeSamples(path, samples)
}

func (r *Run) fitGeneration(parts *parts, report *Report) error {
	batches, err := fs.Glob(os.DirFS(r.Dir), r.Variant.String()+"-*.samples")
	if err != nil {
		return err
	}
	slices.Sort(batches)
	var samples []sample
	for _, batch := range batches[len(batches)-min(max(int(r.FittedShare*float64(len(batches))), r.Batches), len(batches)):] {
		if samples, err = appendSamples(samples, filepath.Join(r.Dir, batch)); err != nil {
			return err
		}
	}
	fitted := len(samples) - min(len(samples)/20, 100_000)
	m := newModel(parts)
	m.fit(samples[:fitted], r.Epochs, rand.New(rand.NewPCG(0, uint64(report.Generation))))
	weights := m.export(samples)
	report.Samples, report.Miss, report.Odds = fitted, m.miss(samples[fitted:]), float64(weights.Odds)
	if r.Blend != "" {
		other, err := readWeights(r.Blend, r.Variant)
		if err != nil {
			return err
		}
		weights.Blend(other.eval)
	}
	return saveWeights(report.Weights, weights)
}
