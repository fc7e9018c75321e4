package puzzle

import (
	"context"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/tablebase"
)

// auditNodes is ten times the search that confirmed a puzzle.
const auditNodes = 10 * confirmNodes

// An Audit checks puzzles, and the judge, against much longer searches.
type Audit struct {
	Steps    int // at which the player had a choice
	Doubted  int // steps whose move does not win by the longer search
	Others   int // other moves that do win by it
	Rejected int // those of them that the judge calls wrong

	auditor, judge *engine.Engine
}

// NewAudit returns an audit of no puzzles yet. The tables may be nil.
func NewAudit(tables *tablebase.Tables) *Audit {
	options := engine.Options{Tables: tables}
	return &Audit{auditor: engine.New(options), judge: engine.New(options)}
}

// Add audits each step of a puzzle.
func (a *Audit) Add(ctx context.Context, p Puzzle) error {
	game := draughts.NewGame(p.Start)
	for i, m := range p.Line {
		if i%2 == 0 && choices(game.Position()) > 1 {
			if err := a.step(ctx, p, game, m); err != nil {
				return err
			}
		}
		if err := game.Play(m); err != nil {
			return err
		}
	}
	return nil
}

func (a *Audit) step(ctx context.Context, p Puzzle, game *draughts.Game, solution draughts.Move) error {
	// One more line at a time, until one fails to win: the rest are no better.
	var winners []engine.Line
	for lines := 2; lines <= choices(game.Position()); lines++ {
		result, err := search(ctx, a.auditor, game, auditNodes, lines)
		if err != nil {
			return err
		}
		if winners = result.Lines; winners[lines-1].Score < decisive {
			break
		}
	}
	a.Steps++
	a.Doubted++
	for _, line := range winners {
		if line.Move == solution && line.Score >= winning {
			a.Doubted--
		}
		if line.Move == solution || line.Score < decisive {
			continue
		}
		tried := game.Clone()
		if err := tried.Play(line.Move); err != nil {
			return err
		}
		j, err := p.Judge(ctx, tried, func(search func(*engine.Engine) error) error { return search(a.judge) })
		if err != nil {
			return err
		}
		if a.Others++; j.Verdict == Wrong {
			a.Rejected++
		}
	}
	return nil
}
