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

var marks = map[Judgement]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}

// Annotate writes a review into the game that it is of. Each faulty move gets a
// mark, its sentence and refutation, and the better move as a variation. All
// that the game said before is kept, and annotating it again adds nothing.
func Annotate(game *pdn.Game, verdicts []Verdict, sentence func(Reason) string) {
	accuracy := Summarize(verdicts).Accuracy
	for side, name := range [...]string{draughts.White: "WhiteAccuracy", draughts.Black: "BlackAccuracy"} {
		if percent, chose := accuracy[draughts.Side(side)]; chose {
			game.Tags.Set(name, strconv.Itoa(percent))
		}
	}
	for i, step := range slices.Collect(game.Steps()) {
		v := verdicts[i]
		if !v.Judgement.Faulty() {
			continue
		}
		comment := pdn.Note{Comment: sentence(v.Fault) + refutationText(v)}
		if slices.Contains(step.Notes, comment) {
			continue
		}
		better := &pdn.Line{Start: v.Before, Number: step.Number}
		for _, move := range v.Best.Line {
			better.Plies = append(better.Plies, pdn.Ply{Move: move})
		}
		better.Plies[0].Notes = pdn.Notes{{Comment: sentence(v.Best.Reason)}}

		notes := step.Notes
		if notes.Strength() == "" {
			notes = slices.Insert(notes, 0, pdn.Note{Mark: marks[v.Judgement]})
		}
		afterMarks := 0
		for afterMarks < len(notes) && notes[afterMarks].Mark != "" {
			afterMarks++
		}
		game.Plies[i].Notes = slices.Insert(notes, afterMarks, comment, pdn.Note{Variation: better})
	}
}

func refutationText(v Verdict) string {
	if len(v.Refutation) == 0 {
		return ""
	}
	var moves []string
	p := v.Before.Play(v.Move)
	for _, move := range v.Refutation {
		moves, p = append(moves, p.FormatMove(move)), p.Play(move)
	}
	return " (" + strings.Join(moves, " ") + ")"
}
