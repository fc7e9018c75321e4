package tablebase

import (
	"math/bits"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// maze is a slice with either side to move. Only kings' moves stay inside it,
// and every other move is an exit. A node is a place in the first half, or the
// half's size and a place in the second.
type maze struct {
	board  *board
	halves [2]slice
	size   int     // of a half
	steps  []uint8 // by node, its moves that stay inside
}

// split returns a node's half, and the ranks of the mover's kings and the opponent's.
func (z *maze) split(node int) (half, own, other int) {
	if node >= z.size {
		half, node = 1, node-z.size
	}
	width := uint32(len(z.halves[half].ownKings))
	return half, int(uint32(node) % width), int(uint32(node) / width)
}

func (z *maze) position(node int) draughts.Position {
	half, own, other := z.split(node)
	s := &z.halves[half]
	return s.position(s.ownKings[own], s.otherKings[other])
}

// verdict is what becomes of a value that the moves alone would give a node.
type verdict uint8

const (
	accepted  verdict = iota
	postponed         // it may hold with another ply
	rejected
)

// retrograde works back through a maze from its exits, one distance at a time.
type retrograde struct {
	values []value // by node
	open   []uint8 // by node, its steps not yet known to lose; 0 once it is in the queue by one
	queue  [mostFar + 2][]uint32
}

// solve fills values, given the value of each node's best exit. It leaves as
// draws what takes longer than limit, and reports whether there was any. If
// judge is not nil, it has the last word on each value.
func (r *retrograde) solve(z *maze, exits []value, limit int, judge func(node int, v value) verdict) (overran bool) {
	r.values, r.open = slices.Grow(r.values[:0], len(exits))[:len(exits)], append(r.open[:0], z.steps...)
	clear(r.values)
	last := -1
	enqueue := func(node int, result Result, plies int) {
		plies = min(plies, limit+1)
		r.queue[plies], last = append(r.queue[plies], uint32(node)<<1|uint32(result+1)>>1), max(last, plies)
	}
	for node, exit := range exits {
		if exit > drawn || exit < drawn && z.steps[node] == 0 {
			enqueue(node, exit.result(), exit.plies())
		}
	}
	for plies := 0; plies <= last; plies++ {
		for _, entry := range r.queue[plies] {
			node, result := int(entry>>1), Result(entry&1*2)-1
			if r.values[node] != drawn {
				continue
			}
			if plies > limit {
				overran = true
				break
			}
			if judge != nil {
				if verdict := judge(node, decided(result, plies)); verdict != accepted {
					if verdict == postponed {
						enqueue(node, result, plies+1)
					}
					continue
				}
			}
			r.values[node], r.open[node] = decided(result, plies), 0

			// The opponent's kings step back, and it is to move in the other half.
			half, own, other := z.split(node)
			before := &z.halves[1-half]
			kings, row := before.ownKings[other], (1-half)*z.size+own*len(before.ownKings)
			occupied := kings | before.otherKings[own] | before.ownMen | before.otherMen
			for rest := kings; rest != 0; rest &= rest - 1 {
				still := kings ^ rest&-rest
				for from := z.board.variant.KingReach(draughts.Square(bits.TrailingZeros64(uint64(rest))), occupied); from != 0; from &= from - 1 {
					rank, _ := z.board.rank(draughts.White, still|from&-from)
					switch parent := row + rank; {
					case r.open[parent] == 0:
					case result == Loss:
						r.open[parent] = 0
						enqueue(parent, Win, plies+1)
					default:
						if r.open[parent]--; r.open[parent] == 0 && exits[parent] < drawn {
							enqueue(parent, Loss, max(plies+1, exits[parent].plies()))
						}
					}
				}
			}
		}
		r.queue[plies] = r.queue[plies][:0]
	}
	return overran
}
