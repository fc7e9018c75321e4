package server

import (
	"net/http"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/puzzle"
)

// queriedVariant reads a query that names a variant and nothing else.
func queriedVariant(r *http.Request) (draughts.Variant, error) {
	query, err := readQuery(r, "variant")
	if err != nil {
		return 0, err
	}
	return readVariant(query.Get("variant"))
}

// listPuzzles gives the browser, which keeps the player's results, all it needs to choose the next.
func listPuzzles(w http.ResponseWriter, r *http.Request) error {
	v, err := queriedVariant(r)
	if err != nil {
		return err
	}
	book := puzzle.Embedded(v)
	return respond(w, http.StatusOK, struct {
		Variant draughts.Variant `json:"variant"`
		Daily   string           `json:"daily"`
		Themes  []puzzle.Theme   `json:"themes"`
		Puzzles puzzle.Book      `json:"puzzles"`
	}{v, book.Daily(time.Now()).ID, puzzle.AllThemes(), book})
}

type puzzleTry struct {
	Variant string `json:"variant"`
	Puzzle  string `json:"puzzle"`
	FEN     string `json:"fen"`
	Line    string `json:"line"`
	Moves   string `json:"moves"`
}

// find returns the embedded puzzle that a try names, or the mistake that it describes.
func (try puzzleTry) find() (puzzle.Puzzle, error) {
	start, err := readPosition(try.Variant, try.FEN, draughts.White)
	switch {
	case err != nil:
		return puzzle.Puzzle{}, err
	case (try.Puzzle == "") == (try.FEN == "") || try.Puzzle != "" && try.Line != "":
		return puzzle.Puzzle{}, badRequest("give either puzzle, an id from GET /puzzles, or the fen and best line of a position of your own")
	case try.Puzzle == "":
		p, err := puzzle.FromMistake(start, strings.Fields(try.Line))
		if err != nil {
			return p, badRequest("line: %v", err)
		}
		return p, nil
	}
	entry, found := puzzle.Embedded(start.Variant()).Find(try.Puzzle)
	if !found {
		return puzzle.Puzzle{}, refuse(http.StatusNotFound, "not_found", "puzzle: there is no %s puzzle %.80q", start.Variant(), try.Puzzle)
	}
	return entry.Puzzle, nil
}

func (s *Server) judgePuzzle(w http.ResponseWriter, r *http.Request) error {
	var try puzzleTry
	if err := readBody(w, r, &try); err != nil {
		return err
	}
	p, err := try.find()
	if err != nil {
		return err
	}
	a, err := readAttempt(p.Start, try.Moves)
	if err != nil {
		return err
	}
	judgement, err := p.Judge(r.Context(), a.game, func(search func(*engine.Engine) error) error {
		return s.engines.Lend(r.Context(), string(caller(r)), search)
	})
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, a.view(judgement))
}
