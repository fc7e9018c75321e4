package opening

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
)

const ballotPlies = 3

// walk returns the position after some moves from the American start.
func walk(line []string) draughts.Position {
	p := draughts.American.Start()
	for _, text := range line {
		m, err := p.ParseMove(text)
		if err != nil {
			panic(err)
		}
		p = p.Play(m)
	}
	return p
}

// ballots lists a way to each playable position after three moves, by the side
// that moves first.
var ballots = sync.OnceValue(func() (lines [2][][]draughts.Move) {
	for _, first := range []draughts.Side{draughts.White, draughts.Black} {
		taken := map[draughts.Position]bool{}
		for _, line := range barred() {
			taken[asWhite(walk(line))] = true
		}
		var extend func(p draughts.Position, line []draughts.Move)
		extend = func(p draughts.Position, line []draughts.Move) {
			if len(line) < ballotPlies {
				for _, m := range p.Moves() {
					extend(p.Play(m), append(slices.Clone(line), m))
				}
			} else if !taken[asWhite(p)] {
				taken[asWhite(p)], lines[first] = true, append(lines[first], line)
			}
		}
		extend(draughts.American.Start().WithTurn(first), nil)
	}
	return lines
})

// Ballot draws one of the playable three-move openings of American checkers,
// from the start with that side to move.
func Ballot(first draughts.Side) []draughts.Move {
	lines := ballots()[first]
	return slices.Clone(lines[rand.IntN(len(lines))])
}
