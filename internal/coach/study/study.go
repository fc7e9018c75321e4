// Package study edits the record of a game: its moves, variations and comments.
// Whatever an edit does not touch is kept, clock times and marks included.
package study

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

// Play adds a move at a place: to its line if that ends there, and otherwise as
// a variation, unless it is there already. It returns the place after the move.
func (p Place) Play(move draughts.Move) Place {
	if p.plies == len(p.line.Plies) {
		p.line.Plies = append(p.line.Plies, pdn.Ply{Move: move})
		p.plies++
		return p
	}
	step := p.nextStep()
	if p.plies++; step.Move == move {
		return p
	}
	for _, line := range p.variations() {
		if line.Plies[0].Move == move && (Place{line: line}).Position() == step.Before {
			return Place{line: line, plies: 1, branch: &p}
		}
	}
	variation := step.Variation(pdn.Ply{Move: move})
	addVariations(p.notes(), variation)
	return Place{line: variation, plies: 1, branch: &p}
}

var command = regexp.MustCompile(`\[%[^\]]*\]`)

// Comment replaces what is said at a place.
func (p Place) Comment(text string) {
	if p.plies == 1 && p.branch != nil {
		// A variation's opening words are shown with its first move.
		p.line.Notes = withComment(p.line.Notes, "")
	}
	*p.notes() = withComment(*p.notes(), text)
}

// withComment replaces the prose that follows the last set-up among notes.
func withComment(notes pdn.Notes, text string) pdn.Notes {
	from := 0
	for i, note := range notes {
		if note.Setup != nil {
			from = i + 1
		}
	}
	var marks, variations pdn.Notes
	words := []string{strings.TrimSpace(text)}
	for _, note := range notes[from:] {
		if note.Mark != "" {
			marks = append(marks, note)
		} else if note.Variation != nil {
			variations = append(variations, note)
		}
		words = append(words, command.FindAllString(note.Comment, -1)...)
	}
	if comment := strings.TrimSpace(strings.Join(words, " ")); comment != "" {
		marks = append(marks, pdn.Note{Comment: comment})
	}
	return slices.Concat(notes[:from], marks, variations)
}

// Delete removes the move that leads to a place, and all that follows from it.
// An alternative to that move takes over the line. It returns the place before.
func (p Place) Delete() (Place, error) {
	if p.plies == 0 {
		return p, errors.New("there is no move here to delete")
	}
	before := Place{line: p.line, plies: p.plies - 1, branch: p.branch}
	if others := takeVariations(p.notes(), before.Position()); len(others) > 0 {
		before.goOnWith(others[0], others[1:])
	} else {
		p.line.Plies = p.line.Plies[:before.plies]
	}
	if before.plies > 0 || p.branch == nil {
		return before, nil
	}
	before = *p.branch
	if len(p.line.Plies) == 0 {
		*before.notes() = slices.DeleteFunc(*before.notes(), func(note pdn.Note) bool { return note.Variation == p.line })
	}
	return before.fork(), nil
}

// Promote makes the variation that holds a place change places with the line
// that it branches from. It returns the same place.
func (p Place) Promote() (Place, error) {
	if p.branch == nil {
		return p, errors.New("this is the main line already")
	}
	fork := p.branch.fork()
	others := takeVariations(p.branch.notes(), fork.Position())
	if !slices.Contains(others, p.line) {
		return p, errors.New("this variation starts from a position of its own, so it cannot continue the line")
	}
	others = slices.DeleteFunc(others, func(line *pdn.Line) bool { return line == p.line })
	if rest := fork.line.Plies[fork.plies:]; len(rest) > 0 {
		others = slices.Insert(others, 0, fork.nextStep().Variation(slices.Clone(rest)...))
	}
	fork.goOnWith(p.line, others)
	fork.plies += p.plies
	return fork, nil
}

// goOnWith replaces the rest of the place's line.
func (p Place) goOnWith(rest *pdn.Line, alternatives []*pdn.Line) {
	p.line.Plies = append(p.line.Plies[:p.plies], rest.Plies...)
	notes := &p.line.Plies[p.plies].Notes
	*notes = slices.Insert(*notes, beforeSetup(*notes), rest.Notes...)
	addVariations(notes, alternatives...)
}

// beforeSetup returns where a note goes if it is to be about the move before.
func beforeSetup(notes pdn.Notes) int {
	if i := slices.IndexFunc(notes, func(note pdn.Note) bool { return note.Setup != nil }); i >= 0 {
		return i
	}
	return len(notes)
}

func addVariations(notes *pdn.Notes, lines ...*pdn.Line) {
	for _, line := range lines {
		*notes = slices.Insert(*notes, beforeSetup(*notes), pdn.Note{Variation: line})
	}
}

// takeVariations removes and returns the variations that play on from a position.
func takeVariations(notes *pdn.Notes, from draughts.Position) (lines []*pdn.Line) {
	*notes = slices.DeleteFunc(*notes, func(note pdn.Note) bool {
		taken := hasMoves(note) && Place{line: note.Variation}.Position() == from
		if taken {
			lines = append(lines, note.Variation)
		}
		return taken
	})
	return lines
}
