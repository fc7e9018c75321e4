package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

type pdnCheckCmd struct {
	pdnFiles
	JSON bool `help:"Print one JSON object a line."`

	line []byte
}

// checkedGame is the line that check prints for a game.
type checkedGame struct {
	OK       bool            `json:"ok"`
	Variant  string          `json:"variant,omitempty"`
	Plies    *int            `json:"plies,omitempty"`
	FEN      string          `json:"fen,omitempty"`
	Status   draughts.Status `json:"status,omitempty"`
	Reason   draughts.Reason `json:"reason,omitempty"`
	Result   string          `json:"result,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
	Error    string          `json:"error,omitempty"`
	File     string          `json:"file"`
	Game     int             `json:"game,omitempty"`
	Line     int             `json:"line,omitempty"`
}

func (c *pdnCheckCmd) Run(ctx context.Context, out *console) error { return c.each(ctx, out, c.report) }

func (c *pdnCheckCmd) report(out *console, r record) error {
	switch {
	case c.JSON && r.reader != nil:
		return out.print(true, checked(r), "")
	case r.err != nil:
		_, err := fmt.Fprintln(out.stderr, r.err)
		return err
	}
	// Formatting with fmt would take a tenth of the command's time.
	number, _ := r.reader.Place()
	line := strconv.AppendInt(append(append(c.line[:0], r.file...), ": game "...), int64(number), 10)
	line = append(append(append(line, ": ok, "...), r.game.Start.Variant().String()...), ", "...)
	unit := " plies"
	if len(r.game.Plies) == 1 {
		unit = " ply"
	}
	line = append(strconv.AppendInt(line, int64(len(r.game.Plies)), 10), unit...)
	if outcome := r.game.Outcome(); outcome.Over() {
		line = append(line, strings.ReplaceAll(", "+string(outcome.Status)+" ("+string(outcome.Reason)+")", "_", " ")...)
	}
	line = append(line, '\n')
	c.line = line
	if _, err := out.stdout.Write(c.line); err != nil {
		return err
	}
	return warn(out, r.game)
}

func checked(r record) checkedGame {
	answer := checkedGame{File: r.file}
	if answer.Game, answer.Line = r.reader.Place(); r.err != nil {
		answer.Error = r.err.Error()
		return answer
	}
	outcome := r.game.Outcome()
	answer.OK, answer.Variant, answer.Plies = true, r.game.Start.Variant().String(), new(len(r.game.Plies))
	answer.FEN, answer.Result = r.game.End().FEN(), r.game.Tags.Get("Result")
	answer.Status, answer.Reason = outcome.Status, outcome.Reason
	for _, warning := range r.game.Warnings {
		answer.Warnings = append(answer.Warnings, warning.Error())
	}
	return answer
}
