package tablebase

import (
	"cmp"
	"context"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// prover decides what a table cannot: whether a win survives draw counts that
// are neither fresh nor ample. It plays the ending out with the rules' own
// counts, and the tables cut nearly every line short.
type prover struct {
	ctx   context.Context
	board *board
	cell  func(draughts.Position) cell
	known map[claim]bool

	// twice holds the positions of a game that draw it by standing again, and
	// nearestTwice the least distance among them.
	twice        []draughts.Position
	nearestTwice int
}

// claim says that a position's result comes about within so many plies of its span.
type claim struct {
	position draughts.Position
	counts   draughts.DrawCounts
	plies    int
}

// result returns the result of p under the counts.
func (pr *prover) result(p draughts.Position, counts draughts.DrawCounts) Result {
	if v := pr.cell(p).limited(); pr.holds(claim{p, counts, mostNear}, v) {
		return v.result()
	}
	return Draw
}

// holds tests a claim about a position whose limited value is v.
func (pr *prover) holds(c claim, v value) bool {
	s := pr.board.span(materialOf(c.position))
	c.plies = min(c.plies, s.deadline(pr.board.variant, c.counts))
	switch {
	case v.within(c.plies) == drawn:
		return false
	case s.settled(pr.board.variant, c.counts, v.plies()) && !pr.mayRepeat(c.position, v):
		return true
	}
	return pr.search(c, v.result())
}

// mayRepeat reports whether the shortest way from p may pass a position that
// has stood twice.
func (pr *prover) mayRepeat(p draughts.Position, v value) bool {
	if len(pr.twice) == 0 || v.plies() < pr.nearestTwice {
		return false
	}
	q := pr.twice[0]
	return p.Empty()|p.Kings() == q.Empty()|q.Kings() && p.Kings().Len() == q.Kings().Len()
}

// search tests a claim move by move. The position must have a move.
func (pr *prover) search(c claim, result Result) bool {
	if left, running := c.counts.Left(); running && left == 0 || pr.ctx.Err() != nil {
		return false
	}
	if holds, found := pr.known[c]; found {
		return holds
	}
	type step struct {
		next        claim
		child, rank value
	}
	p, s := c.position, pr.board.span(materialOf(c.position))
	steps := make([]step, 0, 48)
	for _, m := range p.Moves() {
		child := p.Play(m)
		next, v := claim{child, c.counts.After(p, m, child), mostNear}, pr.cell(child).limited()
		if s.continues(p, m, child) {
			next.plies = c.plies - 1
		}
		if rank := s.before(p, m, child, v); result == Loss || rank.within(c.plies) > drawn {
			steps = append(steps, step{next, v, rank})
		}
	}
	slices.SortFunc(steps, func(a, b step) int { return cmp.Compare(b.rank, a.rank) })

	// The winner needs one move that holds, and the loser one that does not.
	found := slices.ContainsFunc(steps, func(s step) bool {
		holds := s.child.result() == -result && !slices.Contains(pr.twice, s.next.position) && pr.holds(s.next, s.child)
		return holds == (result == Win)
	})
	if pr.known == nil {
		pr.known = map[claim]bool{}
	}
	pr.known[c] = found == (result == Win)
	return found == (result == Win)
}
