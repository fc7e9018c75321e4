package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/internal/web"
)

type reviewCmd struct {
	pdnFiles
	dataFlag
	Notation *draughts.Notation `enum:"numeric,algebraic" placeholder:"numeric|algebraic" help:"How --json writes squares on the 8×8 board. The default is the variant's custom."`
	JSON     bool               `help:"Print one JSON object a game, in place of annotated PDN."`
}

// reviewedGame is the line that review prints for a game.
type reviewedGame struct {
	File  string         `json:"file"`
	Game  int            `json:"game"`
	Error string         `json:"error,omitempty"`
	Moves []reviewedMove `json:"moves,omitzero"`
	*coach.Summary
}

type reviewedMove struct {
	Move       string          `json:"move"`
	Judgement  coach.Judgement `json:"judgement"`
	Best       string          `json:"best"`
	Chances    float64         `json:"chances"`
	Why        string          `json:"why,omitempty"`
	Refutation []string        `json:"refutation,omitempty"`
}

func (c *reviewCmd) Run(ctx context.Context, out *console) error {
	tables := c.tables()
	defer tables.Close()
	reviewer := coach.Coach{Engines: analysis.NewPool(1, tables), Tables: tables}
	return c.each(ctx, out, func(out *console, r record) error {
		if r.err != nil {
			return c.refuse(out, r)
		}
		verdicts, err := reviewer.ReviewLine(ctx, &r.game.Line)
		if err != nil {
			return err
		}
		return c.report(out, r, verdicts)
	})
}

func (c *reviewCmd) refuse(out *console, r record) error {
	_, err := fmt.Fprintln(out.stderr, r.err)
	if c.JSON && r.reader != nil {
		number, _ := r.reader.Place()
		err = errors.Join(err, out.print(true, reviewedGame{File: r.file, Game: number, Error: r.err.Error()}, ""))
	}
	return err
}

// report prints a game's review, and a line of progress.
func (c *reviewCmd) report(out *console, r record, verdicts []coach.Verdict) (err error) {
	number, _ := r.reader.Place()
	if c.JSON {
		line := reviewedGame{File: r.file, Game: number, Moves: c.moves(verdicts), Summary: new(coach.Summarize(verdicts))}
		err = errors.Join(warn(out, r.game), out.print(true, line, ""))
	} else {
		coach.Annotate(r.game, verdicts, web.Sentence)
		err = new(pdnFmtCmd).write(out, r)
	}
	// A game takes seconds, so its result does not wait for the buffer to fill.
	if buffer, ok := out.stdout.(interface{ Flush() error }); ok && err == nil {
		err = buffer.Flush()
	}
	if err != nil {
		return err
	}
	serious := slices.DeleteFunc(slices.Clone(verdicts), func(v coach.Verdict) bool { return !v.Judgement.Serious() })
	_, err = fmt.Fprintf(out.stderr, "%s: game %d reviewed; plies: %d, mistakes and blunders: %d\n", r.file, number, len(verdicts), len(serious))
	return err
}

func (c *reviewCmd) moves(verdicts []coach.Verdict) []reviewedMove {
	format := positionFlags{Notation: c.Notation}
	notation := format.notation()
	moves := make([]reviewedMove, len(verdicts))
	for i, v := range verdicts {
		moves[i] = reviewedMove{
			Move: notation.Move(v.Before, v.Move), Judgement: v.Judgement, Best: notation.Move(v.Before, v.Best.Move),
			Chances: math.Round(1000*v.Chances) / 1000,
		}
		if v.Judgement.Faulty() {
			moves[i].Why, moves[i].Refutation = web.Sentence(v.Fault), format.line(v.Before.Play(v.Move), v.Refutation)
		}
	}
	return moves
}
