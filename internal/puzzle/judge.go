package puzzle

import (
	"context"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/coach"
)

const (
	// judgeNodes go to one move alone: many times what the miner gave it.
	judgeNodes = 500_000
	// Where even the best move does not win, one within tolerance of it is right.
	tolerance engine.Score = 25
	// longestRefutation bounds the plies shown after a wrong move.
	longestRefutation = 7
)

// A Lender runs a search when it has an engine to spare.
type Lender func(search func(*engine.Engine) error) error

// follow borrows an engine for one search, so that a game's move waits for no
// more, and clears it, so that a move always gets the same verdict.
func (lend Lender) follow(ctx context.Context, game *draughts.Game) (score engine.Score, rest []draughts.Move, err error) {
	err = lend(func(e *engine.Engine) error {
		e.Reset()
		score, rest, err = follow(ctx, e, game, judgeNodes)
		return err
	})
	return score, rest, err
}

// Judge answers the last move of a game from the puzzle's start, which must be
// the player's, or poses the puzzle if there is none. A move off the line is
// searched, and if it wins too, the puzzle follows it.
func (p Puzzle) Judge(ctx context.Context, game *draughts.Game, lend Lender) (Judgement, error) {
	moves := game.Moves()
	if len(moves) == 0 {
		return Judgement{Verdict: Asking, Remark: Begin, Hint: p.Line[0]}, nil
	}
	if p.begins(moves) {
		return goOn(Right, p.Line[len(moves):]), nil
	}
	return p.weigh(ctx, game, lend)
}

func (p Puzzle) begins(moves []draughts.Move) bool {
	return len(moves) <= len(p.Line) && slices.Equal(moves, p.Line[:len(moves)])
}

// goOn follows a right move with the rest of its line.
func goOn(remark Remark, rest []draughts.Move) Judgement {
	if len(rest) < 2 {
		return Judgement{Verdict: Solved, Remark: remark, Reply: rest}
	}
	return Judgement{Verdict: Asking, Remark: remark, Reply: rest[:1], Hint: rest[1]}
}

func (p Puzzle) weigh(ctx context.Context, game *draughts.Game, lend Lender) (Judgement, error) {
	score, rest, err := lend.follow(ctx, game)
	if err != nil {
		return Judgement{}, err
	}
	right, err := p.accepts(ctx, game, score, lend)
	if err != nil {
		return Judgement{}, err
	}
	if !right {
		return refute(game.Position(), rest), nil
	}
	moves, remark := game.Moves(), Right
	if p.begins(moves[:len(moves)-1]) {
		remark = AsGood
	}
	if p.own && len(p.Line) == 1 {
		return goOn(remark, nil), nil
	}
	toGo := untilPlain(p.Start, slices.Concat(moves, rest)) - len(moves)
	return goOn(remark, rest[:max(toGo, 0)]), nil
}

// accepts reports whether a game's last move, which has that score, is right.
// In the player's own position a lead proves nothing, since the move that was a
// mistake may have kept one too.
func (p Puzzle) accepts(ctx context.Context, game *draughts.Game, score engine.Score, lend Lender) (bool, error) {
	other := game.Clone()
	other.Undo()
	before, plies := other.Position(), other.Plies()
	onLine := plies < len(p.Line) && p.begins(other.Moves())
	nearly := func(best engine.Score) bool {
		return score >= best-tolerance || score >= winning && coach.Sound(before, best, score)
	}
	switch {
	case !p.own && (score >= winning || onLine): // the line is known to win
		return score >= winning, nil
	case !onLine:
		theirs, best, err := lend.follow(ctx, other)
		return err == nil && (best[0] == game.Moves()[plies] || nearly(-theirs)), err
	}
	if err := other.Play(p.Line[plies]); err != nil {
		return false, err
	}
	best, _, err := lend.follow(ctx, other)
	return nearly(best), err
}

// refute shows what a wrong move costs or, if that takes long, the reply to it
// and any exchange that follows.
func refute(after draughts.Position, line []draughts.Move) Judgement {
	if plies := untilPlain(after, line); plies > 0 && plies <= longestRefutation {
		return Judgement{Verdict: Wrong, Remark: Punished, Reply: line[:plies]}
	}
	calm := slices.IndexFunc(steps(after, line), func(s step) bool { return !mustCapture(s.after) })
	if calm >= 0 {
		line = line[:calm+1]
	}
	return Judgement{Verdict: Wrong, Remark: Missed, Reply: line}
}
