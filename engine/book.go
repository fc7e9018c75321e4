package engine

import (
	"math/rand/v2"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/opening"
)

// BookMove picks one of the opening book's moves with rng, or with the global
// source if rng is nil. It returns false if the book does not know p.
func BookMove(p draughts.Position, rng *rand.Rand) (draughts.Move, bool) {
	return opening.Move(p, orGlobal(rng))
}

func orGlobal(rng *rand.Rand) *rand.Rand {
	if rng == nil {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return rng
}
