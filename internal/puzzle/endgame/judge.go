package endgame

import (
	"context"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/tablebase"
)

// The remarks on an ending, beside puzzle.Begin and puzzle.Right.
const (
	Finished puzzle.Remark = "finished" // the rules have ended the game as the player wanted
	Held     puzzle.Remark = "held"     // for long enough to show the method
	Detour   puzzle.Remark = "detour"   // it still wins, but no sooner than before
	Drawn    puzzle.Remark = "drawn"
	TooSlow  puzzle.Remark = "too_slow" // it would win, but for the draw rules
	Lost     puzzle.Remark = "lost"
)

const (
	// holdMoves is as long as the Russian and International rules allow against a
	// lone king. The 40 American moves would teach nothing more.
	holdMoves = 16
	// longestRefutation bounds the plies shown after a losing move.
	longestRefutation = 7
)

// Judge answers the last move of a game from the ending's start, which must be
// the player's, or poses the ending if there is none. The error is that of
// [tablebase.Tables.Probe].
func (e Ending) Judge(ctx context.Context, tables *tablebase.Tables, game *draughts.Game) (puzzle.Judgement, error) {
	if game.Plies() == 0 {
		return e.ask(ctx, tables, game, puzzle.Judgement{Remark: puzzle.Begin})
	}
	theirs, err := tables.Probe(ctx, game)
	switch {
	case err != nil:
		return puzzle.Judgement{}, err
	case theirs.Result == tablebase.Win:
		return wrong(Lost, refutation(theirs.Line)), nil
	case theirs.Result == tablebase.Draw && e.Goal == Win && theirs.CutShort:
		return wrong(TooSlow, theirs.Line), nil
	case theirs.Result == tablebase.Draw && e.Goal == Win:
		return wrong(Drawn, theirs.Line), nil
	case game.Outcome().Over():
		return puzzle.Judgement{Verdict: puzzle.Solved, Remark: Finished}, nil
	case e.Goal == Hold && game.Plies() >= 2*holdMoves-1:
		return puzzle.Judgement{Verdict: puzzle.Solved, Remark: Held}, nil
	}

	j := puzzle.Judgement{Remark: puzzle.Right, Reply: theirs.Line[:1]}
	if e.Goal == Hold {
		j.Reply[0], err = trickiest(ctx, tables, game)
	} else {
		j.Remark, err = progress(ctx, tables, game, theirs.Plies)
	}
	if err != nil {
		return j, err
	}
	game = game.Clone()
	if err := game.Play(j.Reply[0]); err != nil {
		return j, err
	}
	return e.ask(ctx, tables, game, j)
}

func wrong(remark puzzle.Remark, reply []draughts.Move) puzzle.Judgement {
	return puzzle.Judgement{Verdict: puzzle.Wrong, Remark: remark, Reply: reply}
}

// refutation returns a short win whole, and of a long one the first move.
func refutation(line []draughts.Move) []draughts.Move {
	if len(line) > longestRefutation {
		return line[:1]
	}
	return line
}

// progress says whether the last move, which leaves a win in so many plies, has brought it nearer.
func progress(ctx context.Context, tables *tablebase.Tables, game *draughts.Game, plies int) (puzzle.Remark, error) {
	before := game.Clone()
	before.Undo()
	best, err := tables.Probe(ctx, before)
	if plies >= best.Plies {
		return Detour, err
	}
	return puzzle.Right, err
}

// ask completes a judgement for a game in which it is the player's turn.
func (e Ending) ask(ctx context.Context, tables *tablebase.Tables, game *draughts.Game, j puzzle.Judgement) (puzzle.Judgement, error) {
	if game.Outcome().Over() {
		j.Verdict, j.Remark = puzzle.Solved, Finished
		return j, nil
	}
	mine, err := tables.Probe(ctx, game)
	if err != nil {
		return j, err
	}
	j.Verdict, j.Hint, j.ToGo = puzzle.Asking, mine.Line[0], (mine.Plies+1)/2
	if e.Goal == Hold {
		j.ToGo = holdMoves - game.Plies()/2
		if count, running := game.Countdown(); running && count.Reason != draughts.KingMovesOnly {
			j.ToGo = min(j.ToGo, (count.Left+1)/2)
		}
	}
	return j, nil
}

// trickiest picks the attacker's move in a drawn ending. The tables call all
// such moves equal, so it takes the one that leaves the most ways to go wrong,
// and neither repeats nor gives a piece while it has other things to try.
func trickiest(ctx context.Context, tables *tablebase.Tables, game *draughts.Game) (choice draughts.Move, err error) {
	_, moves, err := tables.Keeping(ctx, game)
	if err != nil {
		return choice, err
	}
	const repeats, gives, ends = 1, 2, 4
	seen, lowest := game.Positions(), 0.0
	for i, m := range moves {
		after := game.Clone()
		if err := after.Play(m); err != nil {
			return choice, err
		}
		ease := float64(ends)
		if replies := after.Position().Moves(); !after.Outcome().Over() {
			_, safe, err := tables.Keeping(ctx, after)
			if err != nil {
				return choice, err
			}
			ease = float64(len(safe)) / float64(len(replies))
			if slices.Contains(seen, after.Position()) {
				ease += repeats
			}
			if replies[0].IsCapture() {
				ease += gives
			}
		}
		if i == 0 || ease < lowest {
			choice, lowest = m, ease
		}
	}
	return choice, nil
}
