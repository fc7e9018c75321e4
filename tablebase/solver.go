package tablebase

import (
	"context"
	"fmt"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// solver fills the slices of one ending, on one thread.
type solver struct {
	memory   *memory
	material material
	span     span
	deadline int
	prover   prover

	maze               maze
	cells              [2][]cell // the tables' parts for the maze's halves
	unlimited, limited []value   // by node, its best exit
	retrograde         retrograde
	moves              draughts.MoveList

	// byProgress is the maze solved for the count of king moves alone, when
	// first needed. It spares the prover the wins that this count rules out.
	byProgress retrograde
}

func newSolver(ctx context.Context, mem *memory, m material) *solver {
	b := mem.board
	s := &solver{memory: mem, material: m, span: b.span(m), prover: prover{ctx: ctx, board: b, cell: mem.cell}}
	s.maze = maze{board: b, size: b.sliceSize(m), steps: make([]uint8, 2*b.sliceSize(m))}
	s.unlimited, s.limited = make([]value, len(s.maze.steps)), make([]value, len(s.maze.steps))
	return s
}

// solve fills the slice that has the men of these ranks, with either side to move.
func (s *solver) solve(ownMen, otherMen int) error {
	z, b := &s.maze, s.memory.board
	z.halves = [2]slice{b.slice(s.material, ownMen, otherMen), b.slice(s.material.swapped(), otherMen, ownMen)}
	if z.halves[0].ownMen&z.halves[0].otherMen != 0 {
		return nil
	}
	for half, m := range [2]material{s.material, s.material.swapped()} {
		s.cells[half] = s.memory.tables[m.code()][z.halves[half].start:][:z.size]
	}
	s.findExits()

	if s.retrograde.solve(z, s.unlimited, mostFar, nil) {
		return fmt.Errorf("%v has a win of more than %d plies, which a table cannot hold", s.material, mostFar)
	}
	for node, v := range s.retrograde.values {
		s.cell(node).far = farOf(v)
	}

	var judge func(int, value) verdict
	if b.severalDrawCounts && (s.span != toProgress || s.material.pieces() == 4) {
		judge, s.byProgress.values = s.judge, s.byProgress.values[:0]
		s.prover.known = nil
	}
	s.retrograde.solve(z, s.limited, s.deadline, judge)
	for node, v := range s.retrograde.values {
		s.cell(node).near = nearOf(v)
	}
	s.fillGaps()
	return nil
}

func (s *solver) cell(node int) *cell {
	if node < s.maze.size {
		return &s.cells[0][node]
	}
	return &s.cells[1][node-s.maze.size]
}

// findExits looks up every move that leaves the maze, and counts the others.
// An unused node has no step and a drawn exit.
func (s *solver) findExits() {
	z := &s.maze
	clear(z.steps)
	clear(s.unlimited)
	clear(s.limited)
	for half := range z.halves {
		for place, p := range z.halves[half].all() {
			if s.deadline == 0 {
				s.deadline = s.span.deadline(p.Variant(), draughts.NewDrawCounts(p))
			}
			p.Generate(&s.moves)
			node, steps := half*z.size+place, s.moves.DropReversible()
			unlimited, limited := -wonNow, -wonNow
			for m := range s.moves.All() {
				child := p.Play(m)
				c := s.memory.cell(child)
				unlimited, limited = max(unlimited, c.unlimited().before()), max(limited, s.span.before(p, m, child, c.limited()))
			}
			z.steps[node], s.unlimited[node], s.limited[node] = uint8(steps), unlimited, limited
		}
	}
}

// judge holds a value against the counts that restart within the span.
func (s *solver) judge(node int, v value) verdict {
	p := s.maze.position(node)
	if counts := draughts.NewDrawCounts(p); v.plies() > 0 && !s.span.unhindered(p.Variant(), counts, v.plies()) {
		if s.lacksProgress(node, counts) {
			return rejected
		}
		if !s.prover.search(claim{p, counts, v.plies()}, v.result()) {
			return postponed
		}
	}
	s.cell(node).near = nearOf(v) // the prover reads it
	return accepted
}

func (s *solver) lacksProgress(node int, counts draughts.DrawCounts) bool {
	if s.span != toConversion {
		return false
	}
	if len(s.byProgress.values) == 0 {
		exits := slices.Clone(s.limited)
		for i, exit := range exits {
			exits[i] = decided(exit.result(), min(exit.plies(), 1))
		}
		s.byProgress.solve(&s.maze, exits, toProgress.deadline(s.memory.board.variant, counts), nil)
	}
	return s.byProgress.values[node] == drawn
}

// fillGaps repeats the last cell in the unused places, which compresses best.
func (s *solver) fillGaps() {
	for half, cells := range s.cells {
		slice, place := &s.maze.halves[half], 0
		men, last := slice.ownMen|slice.otherMen, cells[0]
		for _, other := range slice.otherKings {
			for _, own := range slice.ownKings {
				if own&other|(own|other)&men != 0 {
					cells[place] = last
				}
				last, place = cells[place], place+1
			}
		}
	}
}
