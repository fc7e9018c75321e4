package tablebase

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// Answer is the truth about a position, for the side to move.
type Answer struct {
	Result Result
	// Plies is the length of Line in a win or a loss, and 0 in a draw.
	Plies int
	// Line is best play to the end: the winner hurries as much as the draw rules
	// let it, and the loser delays. In a draw it is one move that keeps the draw.
	Line []draughts.Move
	// CutShort marks a draw that one side would win, but for the draw rules.
	CutShort bool
}

// Lookup is the quick probe that a search needs: the result of p under the
// counts, and the plies to the end if there were no move limits. It returns
// false if p has no sound table, and in the rare case that the counts leave
// the result in doubt; [Tables.Probe] settles that.
func (t *Tables) Lookup(p draughts.Position, counts draughts.DrawCounts) (result Result, plies int, ok bool) {
	b := boards[p.Variant()]()
	c, err := t.cell(b, p)
	if err != nil || c.near == 0 {
		return Draw, 0, err == nil
	}
	v, s := c.limited(), b.span(materialOf(p))
	if v.plies() > s.deadline(b.variant, counts) {
		return Draw, 0, true
	}
	return v.result(), c.unlimited().plies(), s.settled(b.variant, counts, v.plies())
}

// reader looks up many positions, and keeps the first error.
type reader struct {
	prover
	err error
}

func (t *Tables) newReader(ctx context.Context, v draughts.Variant) *reader {
	r := new(reader)
	r.prover = prover{ctx: ctx, board: boards[v](), cell: func(p draughts.Position) cell {
		c, err := t.cell(r.board, p)
		r.err = cmp.Or(r.err, err)
		return c
	}}
	return r
}

func (r *reader) failure() error { return cmp.Or(r.err, r.ctx.Err()) }

// byDistance returns p's moves, the best first if there were no move limits.
func (r *reader) byDistance(p draughts.Position) []draughts.Move {
	moves, values := p.Moves(), map[draughts.Move]value{}
	for _, m := range moves {
		values[m] = r.cell(p.Play(m)).unlimited()
	}
	slices.SortStableFunc(moves, func(a, b draughts.Move) int { return cmp.Compare(values[a], values[b]) })
	return moves
}

// judge returns the result of a game for the side to move.
func (r *reader) judge(game *draughts.Game) Result {
	p := game.Position()
	if outcome := game.Outcome(); outcome.Over() {
		switch winner, won := outcome.Winner(); {
		case !won:
			return Draw
		case winner == p.Turn():
			return Win
		}
		return Loss
	}
	var twice []draughts.Position
	nearest, positions, moves := mostNear, game.Positions(), game.Moves()
	for i := len(moves) - 1; i >= 0 && toProgress.continues(positions[i], moves[i], positions[i+1]); i-- {
		if q := positions[i]; slices.Contains(positions[i+1:], q) {
			twice, nearest = append(twice, q), min(nearest, r.cell(q).limited().plies())
		}
	}
	if !slices.Equal(twice, r.twice) {
		r.twice, r.nearestTwice, r.known = twice, nearest, nil
	}
	return r.result(p, game.DrawCounts())
}

// keeps reports whether a move keeps the game's result.
func (r *reader) keeps(game *draughts.Game, m draughts.Move, result Result) bool {
	if result == Loss {
		return true
	}
	if game.Play(m) != nil {
		return false
	}
	defer game.Undo()
	return r.judge(game) == -result
}

// answer plays a game out, which it changes.
func (r *reader) answer(game *draughts.Game) Answer {
	a := Answer{Result: r.judge(game)}
	if a.Result == Draw {
		a.CutShort = r.cell(game.Position()).far != 0
	}
	for result := a.Result; !game.Outcome().Over() && r.failure() == nil; result = -result {
		moves := r.byDistance(game.Position())
		m := moves[max(slices.IndexFunc(moves, func(m draughts.Move) bool { return r.keeps(game, m, result) }), 0)]
		if a.Line = append(a.Line, m); result == Draw {
			break
		}
		a.Plies, r.err = len(a.Line), errors.Join(r.err, game.Play(m))
	}
	return a
}

// Probe answers for a game's position, with its draw counts and repetitions as
// they stand. The error wraps [ErrNotCovered] or [ErrDamaged], or is that of ctx.
func (t *Tables) Probe(ctx context.Context, game *draughts.Game) (Answer, error) {
	r := t.newReader(ctx, game.Start().Variant())
	a := r.answer(game.Clone())
	return a, r.failure()
}

// Moves is [Tables.Probe] for each legal move, the best first. An answer's Line
// starts with its move.
func (t *Tables) Moves(ctx context.Context, game *draughts.Game) ([]Answer, error) {
	r := t.newReader(ctx, game.Start().Variant())
	var answers []Answer
	r.judge(game) // fails if only the captures' results are covered
	for _, m := range r.byDistance(game.Position()) {
		after := game.Clone()
		if r.failure() != nil || after.Play(m) != nil {
			break
		}
		a := r.answer(after)
		if a.Result == Draw {
			a.Line = []draughts.Move{m}
		} else {
			a.Result, a.Plies, a.Line = -a.Result, a.Plies+1, append([]draughts.Move{m}, a.Line...)
		}
		answers = append(answers, a)
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return cmp.Compare(decided(b.Result, b.Plies), decided(a.Result, a.Plies)) })
	return answers, r.failure()
}

// Keeping returns the game's result, and the moves that keep it. It is much
// quicker than [Tables.Moves], as it plays out no line.
func (t *Tables) Keeping(ctx context.Context, game *draughts.Game) (Result, []draughts.Move, error) {
	r := t.newReader(ctx, game.Start().Variant())
	result, game := r.judge(game), game.Clone()
	moves := slices.DeleteFunc(r.byDistance(game.Position()), func(m draughts.Move) bool { return !r.keeps(game, m, result) })
	return result, moves, r.failure()
}

// ProbeUnlimited answers as if no rule limited the number of moves. Plies is
// then the distance to the end that published tables give.
func (t *Tables) ProbeUnlimited(p draughts.Position) (Answer, error) {
	r := t.newReader(context.Background(), p.Variant())
	if p.Outcome().Over() {
		return Answer{Result: r.judge(draughts.NewGame(p))}, nil
	}
	v := r.cell(p).unlimited()
	a := Answer{Result: v.result()}
	if v != drawn {
		a.Plies = v.plies()
	}
	for len(a.Line) < max(a.Plies, 1) && !p.Outcome().Over() && r.err == nil {
		m := r.byDistance(p)[0]
		a.Line, p = append(a.Line, m), p.Play(m)
	}
	return a, r.err
}
