package server

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle/endgame"
	"github.com/kingme-draughts/kingme/tablebase"
)

// usualPieces is the size of the tables that kingme builds unasked.
const usualPieces = 4

type endingView struct {
	Name    string       `json:"name"`
	Goal    endgame.Goal `json:"goal"`
	Start   diagramView  `json:"start"`
	Ready   bool         `json:"ready"`
	Command string       `json:"command,omitempty"` // builds its tables, if waiting will not bring them
}

func (s *Server) viewEnding(e endgame.Ending) endingView {
	v := e.Start.Variant()
	view := endingView{Name: e.Name, Goal: e.Goal, Start: viewDiagram(e.Start), Ready: s.tables.Pieces(v) >= e.Pieces()}
	if !view.Ready && e.Pieces() > usualPieces {
		view.Command = fmt.Sprintf("kingme tablebase build --variant %s --pieces %d", v, e.Pieces())
	}
	return view
}

func (s *Server) listEndings(w http.ResponseWriter, r *http.Request) error {
	v, err := queriedVariant(r)
	if err != nil {
		return err
	}
	var endings []endingView
	for _, e := range endgame.Of(v) {
		endings = append(endings, s.viewEnding(e))
	}
	return respond(w, http.StatusOK, struct {
		Variant draughts.Variant `json:"variant"`
		Board   boardView        `json:"board"`
		Endings []endingView     `json:"endings"`
	}{v, viewBoard(v), endings})
}

func (s *Server) judgeEnding(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Variant string `json:"variant"`
		Ending  string `json:"ending"`
		Moves   string `json:"moves"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	v, err := readVariant(body.Variant)
	if err != nil {
		return err
	}
	ending, found := endgame.Find(v, body.Ending)
	if !found {
		return refuse(http.StatusNotFound, "not_found", "ending: there is no %s ending %.80q; GET /endgames lists them", v, body.Ending)
	}
	a, err := readAttempt(ending.Start, body.Moves)
	if err != nil {
		return err
	}
	judgement, err := ending.Judge(r.Context(), s.tables, a.game)
	if errors.Is(err, tablebase.ErrNotCovered) {
		if command := s.viewEnding(ending).Command; command != "" {
			return refuse(http.StatusConflict, "tables_needed", "this ending needs larger tables: run %q on the server", command)
		}
		return refuse(http.StatusServiceUnavailable, "tables_building", "the endgame tables are still being built; try again in a minute")
	}
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, a.view(judgement))
}
