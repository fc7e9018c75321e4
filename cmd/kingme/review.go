package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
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
	done, total := 0, c.count(ctx)
	// Hidden from each, a terminal gets no bar: the share of a file that is read says nothing of the work left.
	plain := &console{out.stdin, out.stdout, struct{ io.Writer }{out.stderr}}
	return c.each(ctx, plain, func(out *console, r record) error {
		if r.err != nil {
			return c.refuse(out, r)
		}
		verdicts, err := reviewer.ReviewLine(ctx, &r.game.Line)
		if err != nil {
			return err
		}
		done++
		if err := c.report(out, r, verdicts); err != nil {
			return err
		}
		return showReviewed(out, r, verdicts, done, total)
	})
}

// count returns how many games there are to review, or 0 if the input can be read only once.
func (c *reviewCmd) count(ctx context.Context) (games int) {
	for _, name := range c.Files {
		if info, err := os.Stat(name); name == "-" || err == nil && !info.Mode().IsRegular() {
			return 0
		}
	}
	// The second reading reports every fault.
	_ = c.each(ctx, &console{stdout: io.Discard, stderr: io.Discard}, func(_ *console, r record) error {
		if r.err == nil {
			games++
		}
		return nil
	})
	return games
}

func showReviewed(out *console, r record, verdicts []coach.Verdict, done, total int) error {
	progress := fmt.Sprint(done)
	if total > 0 {
		progress = fmt.Sprint(done, " of ", total)
	}
	number, _ := r.reader.Place()
	serious := slices.DeleteFunc(slices.Clone(verdicts), func(v coach.Verdict) bool { return !v.Judgement.Serious() })
	_, err := fmt.Fprintf(out.stderr, "reviewed %s: %s, game %d; plies: %d, mistakes and blunders: %d\n", progress, r.file, number, len(verdicts), len(serious))
	return err
}

func (c *reviewCmd) refuse(out *console, r record) error {
	if !c.JSON {
		return new(pdnFmtCmd).write(out, r)
	}
	_, err := fmt.Fprintln(out.stderr, r.err)
	if r.reader != nil {
		number, _ := r.reader.Place()
		err = errors.Join(err, out.print(true, reviewedGame{File: r.file, Game: number, Error: r.err.Error()}, ""))
	}
	return err
}

func (c *reviewCmd) report(out *console, r record, verdicts []coach.Verdict) (err error) {
	summary := coach.Summarize(verdicts)
	if c.JSON {
		number, _ := r.reader.Place()
		line := reviewedGame{File: r.file, Game: number, Moves: c.moves(verdicts), Summary: &summary}
		err = errors.Join(warn(out, r.game), out.print(true, line, ""))
	} else {
		coach.Annotate(r.game, summary.Accuracy, coach.Remarks(verdicts, web.Sentence))
		err = new(pdnFmtCmd).write(out, r)
	}
	// A game takes seconds, so its result does not wait for the buffer to fill.
	if buffer, ok := out.stdout.(interface{ Flush() error }); ok && err == nil {
		err = buffer.Flush()
	}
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
