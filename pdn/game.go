package pdn

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// Game is the record of a game: its header and its main line.
type Game struct {
	Tags Tags
	Line

	// Warnings holds the faults of the variations that a Reader has kept as
	// comments, since they break the rules.
	Warnings []*Error
}

// Line is a run of moves: the main line of a game, or a variation.
type Line struct {
	Start  draughts.Position // which also gives the variant
	Number int               // of the first move
	Notes  Notes             // what stands before the first move
	Plies  []Ply
	// Swapped gives the first move of each number to the side that officially
	// moves second, as in a game that it starts.
	Swapped bool
}

// Ply is one side's move, and what is written after it.
type Ply struct {
	Move  draughts.Move
	Notes Notes
}

// Step is a ply in its place in a line.
type Step struct {
	Ply
	Before draughts.Position
	Number int // the move number, which rises after each move of the second player

	swapped bool
}

// Label returns the move number as it is written: "12." for the first player,
// and "12..." for the second.
func (s Step) Label() string {
	if s.leads() {
		return strconv.Itoa(s.Number) + "."
	}
	return strconv.Itoa(s.Number) + "..."
}

// leads reports whether the step is the first player's.
func (s Step) leads() bool { return officialTurn(s.Before) != s.swapped }

// officialTurn reports whether the side to move is the one that officially starts.
func officialTurn(p draughts.Position) bool { return p.Turn() == dialects[p.Variant()].start.Turn() }

// Variation returns a line of moves to be played in place of the step.
func (s Step) Variation(plies ...Ply) *Line {
	return &Line{Start: s.Before, Number: s.Number, Swapped: s.swapped, Plies: plies}
}

// first returns the place of the line's first ply, unless a position is set up before it.
func (l *Line) first() Step {
	return Step{Before: l.Start, Number: max(l.Number, 1), swapped: l.Swapped}
}

// next returns the place of the ply that follows s.
func (s Step) next() Step {
	next := Step{Before: s.Notes.goOnFrom(s.Before.Play(s.Move)), Number: s.Number, swapped: s.swapped}
	if !s.leads() {
		next.Number++
	}
	return next
}

// NewGame makes the record of a game under the given tags. It adds Result,
// GameType and PlyCount, and says in a last comment how the game ended.
func NewGame(played *draughts.Game, tags ...Tag) *Game {
	game := &Game{Tags: slices.Clone(tags), Line: Line{Start: played.Start(), Number: 1, Swapped: !officialTurn(played.Start())}}
	last := &game.Notes
	for i, move := range played.Moves() {
		game.Plies = append(game.Plies, Ply{Move: move})
		last = &game.Plies[i].Notes
	}
	outcome := played.Outcome()
	game.Tags.Set("Result", dialects[game.Start.Variant()].result(outcome))
	game.Tags.Set("GameType", dialects[game.Start.Variant()].gameType())
	game.Tags.Set("PlyCount", strconv.Itoa(played.Plies()))
	// Programs disagree on who has won an American 1-0, so it is also said in words.
	if outcome.Over() {
		*last = Notes{{Comment: strings.ReplaceAll(string(outcome.Status)+": "+string(outcome.Reason), "_", " ")}}
	}
	return game
}

// Steps iterates over the plies, each with its position and number.
func (l *Line) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		step := l.first()
		step.Before = l.Notes.goOnFrom(l.Start)
		for _, step.Ply = range l.Plies {
			if !yield(step) {
				return
			}
			step = step.next()
		}
	}
}

// End returns the position after the line.
func (l *Line) End() draughts.Position {
	position, plies := l.lastSetup()
	for i := range plies {
		position = position.Play(plies[i].Move)
	}
	return position
}

// Replay returns the line as a game that can be played on or searched. If a
// position is set up within the line, the game starts from the last such.
func (l *Line) Replay() (*draughts.Game, error) {
	start, plies := l.lastSetup()
	game := draughts.NewGame(start)
	for _, ply := range plies {
		if err := game.PlayOn(ply.Move); err != nil {
			return nil, err
		}
	}
	return game, nil
}

// Outcome returns how the rules judge the end of the line, whatever the Result
// tag says. Like Replay, it starts from the last position that is set up.
func (l *Line) Outcome() draughts.Outcome {
	start, since := l.Notes.goOnFrom(l.Start), 0
	position := start
	for i := range l.Plies {
		position = position.Play(l.Plies[i].Move)
		if setup := l.Plies[i].Notes.setup(); setup != nil {
			position, start, since = *setup, *setup, i+1
		} else if position.Kings() == 0 { // no draw reaches back past it
			start, since = position, i+1
		}
	}
	moves := make([]draughts.Move, 0, 32)
	for i := range l.Plies[since:] {
		moves = append(moves, l.Plies[since+i].Move)
	}
	return start.OutcomeAfter(moves)
}

// lastSetup returns the last position that no move leads to, and the plies after it.
func (l *Line) lastSetup() (draughts.Position, []Ply) {
	start, plies := l.Notes.goOnFrom(l.Start), l.Plies
	for i := range l.Plies {
		if setup := l.Plies[i].Notes.setup(); setup != nil {
			start, plies = *setup, l.Plies[i+1:]
		}
	}
	return start, plies
}
