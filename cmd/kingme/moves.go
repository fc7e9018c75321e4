package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kingme-draughts/kingme/draughts"
)

type movesCmd struct {
	positionFlags
}

// Help is shown by kong.
func (*movesCmd) Help() string {
	return "With --fen -, answers one FEN a line from standard input."
}

func (c *movesCmd) Run(ctx context.Context, out *console) error {
	if c.FEN != nil && *c.FEN == "-" {
		return c.answerLines(ctx, out)
	}
	p, err := c.position()
	if err != nil {
		return err
	}
	return c.answer(p, out)
}

// answerLines answers each line as it comes, so that a script can converse.
func (c *movesCmd) answerLines(ctx context.Context, out *console) error {
	lines := bufio.NewReader(transform.NewReader(out.stdin, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	bad := 0
	for number := 1; ctx.Err() == nil; number++ {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if strings.TrimSpace(line) == "" {
			continue
		}
		if p, refusal := c.Variant.ParseFEN(line); refusal != nil {
			bad++
			err = c.refuse(fmt.Sprintf("line %d: %v", number, refusal), out)
		} else {
			err = c.answer(p, out)
		}
		if err != nil {
			return err
		}
	}
	if bad > 0 {
		return fmt.Errorf("%d of the lines could not be read", bad)
	}
	return ctx.Err()
}

// readLine keeps only the start of an overlong line: enough to refuse it.
func readLine(lines *bufio.Reader) (string, error) {
	start, more, err := lines.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = lines.ReadLine()
	}
	if line != "" && errors.Is(err, io.EOF) {
		err = nil
	}
	return line, err
}

func (c *movesCmd) refuse(message string, out *console) error {
	if c.JSON {
		return out.print(true, map[string]string{"error": message}, "")
	}
	_, err := fmt.Fprintln(out.stderr, message)
	return err
}

func (c *movesCmd) answer(p draughts.Position, out *console) error {
	type listed struct {
		Move  string `json:"move"`
		After string `json:"after"`
	}
	notation := c.notation()
	answer := struct {
		FEN   string   `json:"fen"`
		Moves []listed `json:"moves"`
	}{notation.FEN(p), []listed{}}
	var text strings.Builder
	text.WriteString(answer.FEN)
	for _, m := range sortedMoves(p, notation) {
		move := listed{m.name, notation.FEN(p.Play(m.Move))}
		answer.Moves = append(answer.Moves, move)
		if !c.JSON {
			fmt.Fprintf(&text, "\n  %-9s %s", move.Move, move.After)
		}
	}
	if len(answer.Moves) == 0 {
		fmt.Fprintf(&text, "\n  no moves: %s has lost", p.Turn())
	}
	return out.print(c.JSON, answer, text.String())
}

// namedMove is a legal move, and how it is written.
type namedMove struct {
	draughts.Move
	name string
}

// sortedMoves returns the legal moves in the order of their squares' numbers.
func sortedMoves(p draughts.Position, notation draughts.Notation) (moves []namedMove) {
	for m, routes := range p.AllRoutes() {
		moves = append(moves, namedMove{m, notation.Route(p, routes[0])})
	}
	number := p.Variant().Number
	slices.SortStableFunc(moves, func(a, b namedMove) int {
		return cmp.Or(number(a.From())-number(b.From()), number(a.To())-number(b.To()))
	})
	return moves
}
