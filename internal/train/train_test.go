package train

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/eval"
	"github.com/kingme-draughts/kingme/tablebase"
)

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestARunLearnsFromNothingAndResumes(t *testing.T) {
	t.Parallel()
	made := 0
	run := Run{
		Variant: draughts.Russian, Dir: t.TempDir(), Generations: 2, Batches: 2, BatchGames: 200,
		Nodes: 40, FittedShare: 1, Epochs: 3, Threads: 2, OnGeneration: func(Report) { made++ },
	}
	if err := run.Train(t.Context()); err != nil {
		t.Fatal(err)
	}
	trained := mustRead(t, run.weightsPath(2))

	// As if it had been killed halfway through the second generation.
	for _, path := range []string{run.weightsPath(2), run.batchPath(2, 1)} {
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	if err := run.Train(t.Context()); err != nil || made != 3 || !bytes.Equal(trained, mustRead(t, run.weightsPath(2))) {
		t.Fatalf("resuming made %d generations in all, or other weights: %v", made, err)
	}

	var engines [2]*engine.Engine
	for i, file := range [][]byte{trained, mustRead(t, run.weightsPath(0))} {
		weights, err := engine.ReadWeights(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		engines[i] = engine.New(engine.Options{HashMB: 1, Weights: weights})
	}
	opener, wins := player{layout: eval.LayoutOf(run.Variant), rng: rand.New(rand.NewPCG(9, 9))}, [2]int{}
	for round := range 200 {
		game := opener.open()
		for !game.Outcome().Over() {
			result, err := engines[(int(game.Position().Turn())+round)%2].Search(t.Context(), game, engine.Limits{Depth: 3}, nil)
			if err != nil || game.Play(result.Move) != nil {
				t.Fatal(result.Move, err)
			}
		}
		if winner, won := game.Outcome().Winner(); won {
			wins[(int(winner)+round)%2]++
		}
	}
	if wins[0] < wins[1]*3/2 {
		t.Errorf("trained weights won %d games, and untrained ones %d", wins[0], wins[1])
	}
}

// American has every kind of weight.
func TestExportedWeightsEvaluateAsTheModelDoes(t *testing.T) {
	t.Parallel()
	layout, rng := eval.LayoutOf(draughts.American), rand.New(rand.NewPCG(1, 1))
	p := player{engine.New(engine.Options{HashMB: 1}), nil, layout, eval.Man, 40, rng}
	var samples []sample
	for range 100 {
		var err error
		if samples, err = p.play(t.Context(), samples); err != nil {
			t.Fatal(err)
		}
	}
	m := newModel(newParts(layout))
	if defined := len(m.parts.starts) - 1; defined != layout.Size {
		t.Fatalf("%d weights are defined, of %d", defined, layout.Size)
	}
	before := m.miss(samples)
	if m.fit(samples, 2, rng); m.miss(samples) >= before {
		t.Errorf("the error went from %v to %v", before, m.miss(samples))
	}
	weights, terms := m.export(samples), new(eval.Terms)
	for _, s := range samples {
		position, err := draughts.Setup{White: s.board.Own, Black: s.board.Other, Kings: s.board.Kings}.Position()
		if err != nil {
			t.Fatal(err)
		}
		if max((s.board.Own&s.board.Kings).Len(), (s.board.Other&s.board.Kings).Len()) > eval.MaxKings {
			continue // the evaluation counts further kings by itself
		}
		want := m.logOdds(s.board) * float64(weights.Odds)
		if got := float64(weights.Evaluate(position, terms)); math.Abs(got-want) > 3+math.Abs(want)/50 {
			t.Fatalf("%v: the weights say %v, the model %v", position, got, want)
		}
	}
}

func TestTablesOverruleTheGamesResult(t *testing.T) {
	v, tables := draughts.American, tablebase.Open(t.TempDir())
	won, err := v.ParseFEN("W:WK1,K2:BK14")
	if err = errors.Join(err, tables.Build(t.Context(), v, 3, tablebase.BuildOptions{})); err != nil {
		t.Fatal(err)
	}
	p := player{tables: tables, layout: eval.LayoutOf(v)}
	if samples := p.label(nil, []turn{{position: won, calm: true}}, 0); samples[0].target < 0.8 {
		t.Errorf("a won position of a drawn game has the target %v", samples[0].target)
	}
}
