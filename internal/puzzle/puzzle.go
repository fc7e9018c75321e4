// Package puzzle mines tactical puzzles from self-play, embeds them, and judges
// a player's tries.
package puzzle

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// A Puzzle is a position and the line that solves it. Everything else about it
// is derived from those two.
type Puzzle struct {
	Start draughts.Position
	Line  []draughts.Move // both sides' moves, the player's first

	// own marks a puzzle from the player's game, whose best move need not win.
	own bool
}

// longestMistake bounds the plies of a puzzle from a review, whose line was not confirmed.
const longestMistake = 9

// FromMistake makes a puzzle of a position where the player went wrong. It runs
// until the best line's gain is plain or, if that is not soon, for one move.
func FromMistake(start draughts.Position, best []string) (Puzzle, error) {
	line, err := parseLine(start, best)
	if err != nil {
		return Puzzle{}, err
	}
	plies := untilPlain(start, line)
	if plies == 0 || plies > longestMistake {
		plies = 1
	}
	return Puzzle{Start: start, Line: line[:plies], own: true}, nil
}

// id names the puzzle by its position, so that it outlasts a new mining run.
func (p Puzzle) id() string {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(p.Start.FEN())) // a hash takes any write
	return fmt.Sprintf("%08x", hash.Sum32())
}

// String returns the puzzle's line of a file: the FEN, then the moves.
func (p Puzzle) String() string {
	fields := []string{p.Start.FEN()}
	for _, s := range steps(p.Start, p.Line) {
		fields = append(fields, s.before.FormatMove(s.move))
	}
	return strings.Join(fields, " ")
}

func parsePuzzle(v draughts.Variant, text string) (Puzzle, error) {
	fen, moves, _ := strings.Cut(strings.TrimSpace(text), " ")
	start, err := v.ParseFEN(fen)
	if err != nil {
		return Puzzle{}, err
	}
	line, err := parseLine(start, strings.Fields(moves))
	return Puzzle{Start: start, Line: line}, err
}

func parseLine(p draughts.Position, moves []string) ([]draughts.Move, error) {
	if len(moves) == 0 {
		return nil, errors.New("there are no moves")
	}
	line := make([]draughts.Move, len(moves))
	for i, text := range moves {
		m, err := p.ParseMove(text)
		if err != nil {
			return nil, fmt.Errorf("ply %d: %w", i+1, err)
		}
		line[i], p = m, p.Play(m)
	}
	return line, nil
}

// A step is a move of a line with the positions on either side of it.
type step struct {
	before, after draughts.Position
	move          draughts.Move
}

func steps(p draughts.Position, line []draughts.Move) []step {
	all := make([]step, len(line))
	for i, m := range line {
		all[i] = step{before: p, after: p.Play(m), move: m}
		p = all[i].after
	}
	return all
}

func (s step) crowns() bool {
	return !s.before.Kings().Has(s.move.From()) && s.after.Kings().Has(s.move.To())
}

// offers reports whether the move is a step that forces a capture.
func (s step) offers() bool { return !s.move.IsCapture() && mustCapture(s.after) }

func choices(p draughts.Position) int {
	var moves draughts.MoveList
	return p.Generate(&moves)
}

func mustCapture(p draughts.Position) bool {
	var moves draughts.MoveList
	return p.Generate(&moves) > 0 && moves.Capturing()
}
