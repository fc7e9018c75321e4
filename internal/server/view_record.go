package server

import (
	"errors"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/pdn"
)

// recordView is a game from a file, with its comments and variations.
type recordView struct {
	Variant draughts.Variant `json:"variant"`
	Tags    []tagView        `json:"tags"`
	Start   positionView     `json:"start"`
	lineView
	Warnings []faultView `json:"warnings"`
	PDN      string      `json:"pdn"`
}

type tagView struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type lineView struct {
	Notes []noteView `json:"notes,omitempty"`
	Plies []stepView `json:"plies"`
}

type stepView struct {
	plyView
	Label    string                  `json:"label"`
	Strength string                  `json:"strength,omitempty"`
	Clock    map[draughts.Side]int64 `json:"clock,omitempty"` // milliseconds left
	Notes    []noteView              `json:"notes,omitempty"`
}

// noteView has one of its fields set.
type noteView struct {
	Comment   string       `json:"comment,omitempty"`
	Glyph     string       `json:"glyph,omitempty"`
	Variation *lineView    `json:"variation,omitempty"`
	Setup     *diagramView `json:"setup,omitempty"`
}

type faultView struct {
	Line    int           `json:"line"`
	Move    string        `json:"move,omitempty"`
	Code    string        `json:"code"`
	Rule    draughts.Rule `json:"rule,omitempty"`
	Message string        `json:"message"`
	Needs   string        `json:"needs,omitempty"` // the parameter that would get the game read
}

func viewFault(refusal *pdn.Error) faultView {
	view := faultView{Line: refusal.Line, Move: refusal.Move, Code: "bad_pdn", Message: refusal.Err.Error()}
	illegal, isIllegal := errors.AsType[*draughts.MoveError](refusal)
	switch {
	case errors.Is(refusal, pdn.ErrOtherVariant):
		view.Code = "other_variant"
	case errors.Is(refusal, pdn.ErrEncoding):
		view.Needs = "encoding"
	case errors.Is(refusal, pdn.ErrUnknownVariant):
		view.Needs = "variant"
	case isIllegal:
		view.Code, view.Rule = "illegal_move", illegal.Rule
	}
	return view
}

func viewRecord(game *pdn.Game) recordView {
	view := recordView{
		Variant: game.Start.Variant(), Start: viewPosition(game.Start, game.Start.Outcome()), lineView: viewLine(&game.Line, game.Start),
		Tags: []tagView{}, Warnings: []faultView{},
	}
	for _, tag := range game.Tags {
		view.Tags = append(view.Tags, tagView(tag))
	}
	for _, warning := range game.Warnings {
		view.Warnings = append(view.Warnings, viewFault(warning))
	}
	return view
}

// viewLine shows a line that branches off at a position. If it starts from
// another, its first note sets that up.
func viewLine(line *pdn.Line, branch draughts.Position) lineView {
	view := lineView{Plies: make([]stepView, 0, len(line.Plies))}
	if line.Start != branch {
		view.Notes = []noteView{{Setup: new(viewDiagram(line.Start))}}
	}
	view.Notes = append(view.Notes, viewNotes(line.Notes, branch)...)
	for step := range line.Steps() {
		view.Plies = append(view.Plies, stepView{
			plyView: viewPly(play.Ply{Before: step.Before, Move: step.Move, Route: step.Before.Routes(step.Move)[0]}),
			Label:   step.Label(), Strength: step.Notes.Strength(), Clock: viewTimesLeft(step), Notes: viewNotes(step.Notes, step.Before),
		})
	}
	return view
}

func viewTimesLeft(step pdn.Step) map[draughts.Side]int64 {
	times := map[draughts.Side]int64{}
	for _, side := range []draughts.Side{draughts.White, draughts.Black} {
		if left, given := step.Clock(side); given {
			times[side] = left.Milliseconds()
		}
	}
	return times
}

func viewNotes(notes pdn.Notes, branch draughts.Position) (views []noteView) {
	for _, note := range notes {
		switch prose := note.Prose(); {
		case note.Variation != nil:
			views = append(views, noteView{Variation: new(viewLine(note.Variation, branch))})
		case note.Setup != nil:
			views = append(views, noteView{Setup: new(viewDiagram(*note.Setup))})
		case prose != "":
			views = append(views, noteView{Comment: prose})
		case note.Mark != "" && (pdn.Notes{note}).Strength() == "":
			views = append(views, noteView{Glyph: note.Mark})
		}
	}
	return views
}
