package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/pdn"
)

// An annotation is a game and its review. The client words the review, since
// only the browser can do that in every language.
type annotation struct {
	PDN      string                `json:"pdn"`
	Accuracy map[draughts.Side]int `json:"accuracy"`
	Remarks  []remarkRequest       `json:"remarks"`
}

type remarkRequest struct {
	Ply        int    `json:"ply"` // from 1
	Judgement  string `json:"judgement"`
	Fault      string `json:"fault"`
	Refutation string `json:"refutation"`
	Better     string `json:"better"`
	Reason     string `json:"reason"`
}

var faults = map[string]coach.Judgement{"inaccuracy": coach.Inaccuracy, "mistake": coach.Mistake, "blunder": coach.Blunder}

// annotateRecord writes a review into a game, as kingme review does. It keeps nothing.
func (s *Server) annotateRecord(w http.ResponseWriter, r *http.Request) error {
	text, release, err := s.admitRecord(w, r, 2*pdn.MaxGameBytes)
	if err != nil {
		return err
	}
	defer release()
	var body annotation
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return badRequest("the body must be a JSON object of pdn, accuracy and remarks: %v", err)
	}
	game, err := readRecord("pdn", body.PDN)
	if err != nil {
		return err
	}
	steps, remarks, lastPly := slices.Collect(game.Steps()), make([]coach.Remark, len(body.Remarks)), 0
	for i, given := range body.Remarks {
		field := fmt.Sprintf("remarks[%d].", i)
		if given.Ply <= lastPly || given.Ply > len(steps) {
			return badRequest("%sply: must be over %d, and the game has %d plies", field, lastPly, len(steps))
		}
		if remarks[i], err = given.read(field, steps[given.Ply-1]); err != nil {
			return err
		}
		lastPly = given.Ply
	}
	coach.Annotate(game, body.Accuracy, remarks)
	annotated, err := writeRecord(game)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, map[string]string{"pdn": annotated})
}

func (given remarkRequest) read(field string, step pdn.Step) (remark coach.Remark, err error) {
	judgement, err := choose(field+"judgement", given.Judgement, faults)
	if err != nil {
		return remark, err
	}
	refutation, err := playMoves(step.Before.Play(step.Move), field+"refutation", given.Refutation)
	if err != nil {
		return remark, err
	}
	better, err := playMoves(step.Before, field+"better", given.Better)
	if err != nil {
		return remark, err
	}
	if better.Plies() == 0 || strings.TrimSpace(given.Fault) == "" {
		return remark, badRequest("%sfault and %[1]sbetter: give both the sentence and the better move", field)
	}
	return coach.Remark{
		Index: given.Ply - 1, Judgement: judgement, Fault: given.Fault, Reason: given.Reason,
		Refutation: refutation.Moves(), Better: better.Moves(),
	}, nil
}
