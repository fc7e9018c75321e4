package tablebase

import (
	"context"
	"errors"
	"fmt"

	"github.com/kingme-draughts/kingme/draughts"
)

// Verify tests that every value in a variant's tables, up to so many pieces,
// follows from the values after its moves. It works forward, and shares only
// the prover with the builder. The error names the first position that fails.
func (t *Tables) Verify(ctx context.Context, v draughts.Variant, pieces int, o BuildOptions) error {
	j, err := t.newJob(v, pieces, o)
	if err != nil {
		return err
	}
	for _, ending := range j.endings {
		if err := j.hold(ctx, append(j.board.successors(ending), ending.halves()...)); err != nil {
			return err
		}
		for _, m := range ending.halves() {
			if err := errors.Join(j.verify(ctx, m), ctx.Err()); err != nil {
				return fmt.Errorf("%s: %w", t.path(v, m), err)
			}
		}
	}
	return nil
}

func (j *job) verify(ctx context.Context, m material) error {
	b, table := j.board, j.tables[m.code()]
	return share(ctx, j.threads, b.menSets[m.own.men], func(_, ownMen int) error {
		defer j.advance(b.menSets[m.other.men] * b.sliceSize(m))
		check := &checker{prover: prover{ctx: ctx, board: b, cell: j.cell}, span: b.span(m)}
		for otherMen := range b.menSets[m.other.men] {
			s := b.slice(m, ownMen, otherMen)
			for place, p := range s.all() {
				if !check.follows(p, table[s.start+place]) && ctx.Err() == nil {
					return fmt.Errorf("the value of %v does not follow from its moves", p)
				}
			}
			check.known = nil
		}
		return nil
	})
}

type checker struct {
	prover
	span  span
	moves draughts.MoveList
}

func (c *checker) follows(p draughts.Position, stored cell) bool {
	unlimited, hoped := -wonNow, -wonNow
	p.Generate(&c.moves)
	for m := range c.moves.All() {
		child := p.Play(m)
		next := c.cell(child)
		unlimited, hoped = max(unlimited, next.unlimited().before()), max(hoped, c.span.before(p, m, child, next.limited()))
	}
	counts, limited := draughts.NewDrawCounts(p), stored.limited()
	deadline := c.span.deadline(p.Variant(), counts)
	switch hoped = hoped.within(deadline); {
	case stored.unlimited() != unlimited:
		return false
	case hoped == drawn || hoped == -wonNow || c.span.unhindered(p.Variant(), counts, hoped.plies()):
		return limited == hoped
	case limited == drawn:
		return !c.search(claim{p, counts, deadline}, hoped.result())
	}
	// The counts may make the way longer than the moves' own values suggest.
	return limited.result() == hoped.result() && limited.plies() <= deadline && c.search(claim{p, counts, limited.plies()}, hoped.result()) &&
		(limited == hoped || !c.search(claim{p, counts, limited.plies() - 1}, hoped.result()))
}
