package coach

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

// ReviewLine returns a verdict for each ply of a line from a file, in which new
// positions may be set up along the way.
func (c Coach) ReviewLine(ctx context.Context, line *pdn.Line) (verdicts []Verdict, err error) {
	var games []*draughts.Game
	for step := range line.Steps() {
		if len(games) == 0 || games[len(games)-1].Position() != step.Before {
			games = append(games, draughts.NewGame(step.Before))
		}
		if err := games[len(games)-1].PlayOn(step.Move); err != nil {
			return nil, err
		}
	}
	for _, game := range games {
		err := c.Review(ctx, game, func(verdict Verdict) error {
			verdicts = append(verdicts, verdict)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return verdicts, nil
}

// A Remark is what a file is to say of one faulty move.
type Remark struct {
	Index              int // of the move in the main line, from 0
	Judgement          Judgement
	Fault, Reason      string          // the sentences on the move, and on the better one
	Refutation, Better []draughts.Move // legal lines: after the move, and in its place
}

// Remarks puts the faulty moves of a review in words.
func Remarks(verdicts []Verdict, sentence func(Reason) string) (remarks []Remark) {
	for i, v := range verdicts {
		if v.Judgement.Faulty() {
			remarks = append(remarks, Remark{i, v.Judgement, sentence(v.Fault), sentence(v.Best.Reason), v.Refutation, v.Best.Line})
		}
	}
	return remarks
}

var marks = map[Judgement]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}

// Annotate writes a review into the game that it is of. Each faulty move gets a
// mark, its sentence and refutation, and the better move as a variation. All
// that the game said before is kept, and annotating it again adds nothing.
func Annotate(game *pdn.Game, accuracy map[draughts.Side]int, remarks []Remark) {
	for side, name := range [...]string{draughts.White: "WhiteAccuracy", draughts.Black: "BlackAccuracy"} {
		if percent, chose := accuracy[draughts.Side(side)]; chose {
			game.Tags.Set(name, strconv.Itoa(percent))
		}
	}
	steps := slices.Collect(game.Steps())
	for _, r := range remarks {
		step := steps[r.Index]
		comment := r.Fault + refutationText(step.Before.Play(step.Move), r.Refutation)
		if says(step.Notes, comment) {
			continue
		}
		better := step.Variation()
		for _, move := range r.Better {
			better.Plies = append(better.Plies, pdn.Ply{Move: move})
		}
		better.Plies[0].Notes = pdn.Notes{{Comment: r.Reason}}

		notes := step.Notes
		if notes.Strength() == "" {
			notes = slices.Insert(notes, 0, pdn.Note{Mark: marks[r.Judgement]})
		}
		afterMarks := 0
		for afterMarks < len(notes) && notes[afterMarks].Mark != "" {
			afterMarks++
		}
		game.Plies[r.Index].Notes = slices.Insert(notes, afterMarks, pdn.Note{Comment: comment}, pdn.Note{Variation: better})
	}
}

// says finds a text even where a person has added to it, or a program has wrapped it.
func says(notes pdn.Notes, text string) bool {
	unwrapped := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	return slices.ContainsFunc(notes, func(note pdn.Note) bool { return strings.Contains(unwrapped(note.Comment), unwrapped(text)) })
}

func refutationText(p draughts.Position, refutation []draughts.Move) string {
	if len(refutation) == 0 {
		return ""
	}
	var moves []string
	for _, move := range refutation {
		moves, p = append(moves, p.FormatMove(move)), p.Play(move)
	}
	return " (" + strings.Join(moves, " ") + ")"
}
