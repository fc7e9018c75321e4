package server

// The server reads PDN and keeps none of it. The browser holds the list with
// each game's text, and sends one back to open it.

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/pdn"
)

// readPDN returns a reader of the PDN in r's body. It takes the whole body
// first, since a browser reads no answer until it has sent its request.
func readPDN(w http.ResponseWriter, r *http.Request, limit int64) (*pdn.Reader, error) {
	query, err := readQuery(r, "encoding", "variant")
	if err != nil {
		return nil, err
	}
	options := pdn.Options{ReuseGame: true}
	if name := query.Get("encoding"); name != "" {
		if options.Encoding, err = htmlindex.Get(name); err != nil {
			return nil, badRequest("encoding: %.40q is unknown; use a name such as cp1251, cp1252, cp866 or koi8-r", name)
		}
	}
	if name := query.Get("variant"); name != "" {
		v, err := readVariant(name)
		if err != nil {
			return nil, err
		}
		options.Variant = &v
	}
	body, err := readBytes(w, r, limit)
	return pdn.NewReader(bytes.NewReader(body), options), err
}

// listFile answers with an entry for each game of a file, as it reads them.
func (s *Server) listFile(w http.ResponseWriter, r *http.Request) error {
	games, err := readPDN(w, r, maxFileBytes)
	if err != nil {
		return err
	}

	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"games":[`)
	entries, end := json.NewEncoder(w), `],"truncated":false}`
	for game, err := range games.All() {
		entry := viewEntry(games, game, err)
		if entry.Number > maxFileGames {
			end = `],"truncated":true}`
			break
		}
		if entry.Number > 1 {
			_, _ = io.WriteString(w, ",")
		}
		if entries.Encode(entry) != nil {
			break // the client has left
		}
	}
	_, _ = io.WriteString(w, end+"\n")
	return nil
}

// showRecord answers with all of the first game in the body.
func (s *Server) showRecord(w http.ResponseWriter, r *http.Request) error {
	release, err := s.records.take("games from files")
	if err != nil {
		return err
	}
	defer release()
	games, err := readPDN(w, r, pdn.MaxGameBytes)
	if err != nil {
		return err
	}
	game, err := games.Read()
	if errors.Is(err, io.EOF) {
		return badRequest("the body has no game; send one as PDN")
	} else if err != nil {
		return refuse(http.StatusUnprocessableEntity, "bad_pdn", "%v", err)
	}

	view := viewRecord(game)
	// A game near a limit can be past it once it is written out in full.
	var standard strings.Builder
	if pdn.Write(&standard, game) == nil {
		view.PDN = standard.String()
	} else {
		view.PDN = games.Text()
	}
	return respond(w, http.StatusOK, view)
}

// showGameRecord answers with a game played here, as its PDN reads.
func (s *Server) showGameRecord(w http.ResponseWriter, r *http.Request) error {
	g, text, err := s.namedGame(r)
	if err != nil {
		return err
	}
	game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
	if err != nil {
		return err
	}
	view := viewRecord(game)
	view.PDN = text
	return respond(w, http.StatusOK, struct {
		Game summaryView `json:"game"`
		recordView
	}{viewSummaries([]*play.Game{g}, caller(r))[0], view})
}

type entryView struct {
	Number  int               `json:"number"`
	Line    int               `json:"line"`
	White   string            `json:"white,omitempty"`
	Black   string            `json:"black,omitempty"`
	Event   string            `json:"event,omitempty"`
	Date    string            `json:"date,omitempty"`
	Result  string            `json:"result,omitempty"`
	Variant *draughts.Variant `json:"variant,omitempty"`
	Plies   int               `json:"plies"`
	Fault   *faultView        `json:"fault,omitempty"`
	Text    string            `json:"text"`
}

func viewEntry(games *pdn.Reader, game *pdn.Game, err error) entryView {
	entry := entryView{Text: games.Text()}
	entry.Number, entry.Line = games.Place()
	var tags pdn.Tags
	if refusal, ok := errors.AsType[*pdn.Error](err); ok {
		tags, entry.Fault = refusal.Tags, new(viewFault(refusal))
	} else if err == nil {
		tags, entry.Variant, entry.Plies = game.Tags, new(game.Start.Variant()), len(game.Plies)
	}
	entry.White, entry.Black, entry.Event = known(tags, "White"), known(tags, "Black"), known(tags, "Event")
	entry.Date, entry.Result = known(tags, "Date"), known(tags, "Result")
	return entry
}

// known returns a tag without PDN's signs for what is not known: "1947.??.??" is "1947".
func known(tags pdn.Tags, name string) string {
	value := strings.TrimSpace(tags.Get(name))
	if strings.Trim(value, "?*-. ") == "" {
		return ""
	}
	return strings.ReplaceAll(value, ".??", "")
}
