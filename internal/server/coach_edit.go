package server

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/kingme-draughts/kingme/internal/coach/study"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/pdn"
)

// An edit changes a game at a place, and returns the place to show next.
type edit func(at study.Place, text string) (study.Place, error)

var edits = map[string]edit{
	"move": func(at study.Place, text string) (study.Place, error) {
		ply, err := play.ReadPly(at.Position(), text)
		if err != nil {
			return at, err
		}
		return at.Play(ply.Move), nil
	},
	"comment": func(at study.Place, text string) (study.Place, error) {
		at.Comment(text)
		return at, nil
	},
	"delete":  func(at study.Place, _ string) (study.Place, error) { return at.Delete() },
	"promote": func(at study.Place, _ string) (study.Place, error) { return at.Promote() },
}

// editRecord answers with the game in the body, changed. It keeps nothing.
func (s *Server) editRecord(w http.ResponseWriter, r *http.Request) error {
	query, err := readQuery(r, "at", "do", "text")
	if err != nil {
		return err
	}
	body, release, err := s.admitRecord(w, r, pdn.MaxGameBytes)
	if err != nil {
		return err
	}
	defer release()
	game, err := readRecord("the body", string(body))
	if err != nil {
		return err
	}
	at, err := applyEdit(game, query)
	if err != nil {
		return err
	}
	view := viewRecord(game)
	if view.PDN, err = writeRecord(game); err != nil {
		return err
	}
	return respond(w, http.StatusOK, struct {
		At string `json:"at"`
		recordView
	}{at.String(), view})
}

// admitRecord reads a body that holds a game, and only then takes a slot to work on it.
func (s *Server) admitRecord(w http.ResponseWriter, r *http.Request, limit int64) (body []byte, release func(), err error) {
	if body, err = readBytes(w, r, limit); err != nil {
		return nil, nil, err
	}
	release, err = s.records.take("games from files")
	return body, release, err
}

func readRecord(source, text string) (*pdn.Game, error) {
	game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
	if err != nil {
		return nil, refuse(http.StatusUnprocessableEntity, "bad_pdn", "%s must be a game in PDN: %v", source, err)
	}
	return game, nil
}

func writeRecord(game *pdn.Game) (string, error) {
	var text strings.Builder
	if err := pdn.Write(&text, game); err != nil {
		return "", refuse(http.StatusUnprocessableEntity, "bad_pdn", "%v", err)
	}
	return text.String(), nil
}

func applyEdit(game *pdn.Game, query url.Values) (study.Place, error) {
	at, err := study.Find(game, query.Get("at"))
	if err != nil {
		return at, badRequest("at: %v", err)
	}
	change, err := choose("do", query.Get("do"), edits)
	if err != nil {
		return at, err
	}
	at, err = change(at, query.Get("text"))
	if _, worded := refusalFor(err); err != nil && !worded {
		err = refuse(http.StatusUnprocessableEntity, "bad_edit", "%v", err)
	}
	return at, err
}
