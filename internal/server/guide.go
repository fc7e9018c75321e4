package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/guide"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/web"
)

type judgementView struct {
	Verdict  guide.Verdict `json:"verdict"`
	Text     string        `json:"text"`
	Punished bool          `json:"punished"`
	Start    []pieceView   `json:"start"`
	Line     []plyView     `json:"line"`
	Hint     *plyView      `json:"hint,omitempty"`
	Position positionView  `json:"position"`
}

// judgeTry answers all the moves that a reader has made in one of the guide's examples.
func judgeTry(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Example string `json:"example"`
		Moves   string `json:"moves"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	example, found := web.Guide(web.Language(w, r)).Example(body.Example)
	if !found {
		return refuse(http.StatusNotFound, "not_found", `example: the guide has no %.80q; an example is named like "rules/step/american"`, body.Example)
	}
	judged, err := example.Judge(strings.Fields(body.Moves))
	if illegal, ok := errors.AsType[*draughts.MoveError](err); ok {
		return play.IllegalMove{MoveError: illegal, Variant: example.Variant}
	}
	if err != nil {
		return badRequest("moves: %v", err)
	}

	view := judgementView{
		Verdict: judged.Verdict, Text: judged.Text, Punished: judged.Punished, Start: viewPieces(example.Start()),
		Line: []plyView{}, Position: viewPosition(judged.Game.Position(), judged.Game.Outcome()),
	}
	for _, ply := range judged.Line {
		view.Line = append(view.Line, viewPly(play.Ply(ply)))
	}
	if judged.Hint != nil {
		view.Hint = new(viewPly(play.Ply(*judged.Hint)))
	}
	return respond(w, http.StatusOK, view)
}
