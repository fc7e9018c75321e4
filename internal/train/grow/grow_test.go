package grow

import (
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/opening"
)

func TestABookAnswersEveryFirstMoveAndThenGoesDeeper(t *testing.T) {
	const size = 30
	v, book, e := draughts.Russian, opening.Book{}, engine.New(engine.Options{HashMB: 1})
	for range size {
		if added, err := Add(t.Context(), book, v, e, 2000); !added {
			t.Fatal(err)
		}
	}
	for _, m := range v.Start().Moves() {
		if len(book[opening.Next(v.Start(), m)]) == 0 {
			t.Errorf("no answer to %v", m)
		}
	}
	depth, resolved := 0, book.Resolve()
	for p := v.Start(); resolved[p] != nil; p = opening.Next(p, resolved[p][0].Move) {
		depth++
	}
	if len(book) != size || depth < 3 {
		t.Errorf("%d positions, and a main line of %d plies", len(book), depth)
	}
}
