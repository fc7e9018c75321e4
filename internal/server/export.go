package server

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/pdn"
)

const pdnType = "text/plain; charset=utf-8"

// nameFile says what the answer is, and what to call it when it is saved.
func nameFile(w http.ResponseWriter, contentType, disposition, name string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", disposition+`; filename="`+name+`"`)
}

// namedGame returns the game in a request's path, and its PDN.
func (s *Server) namedGame(r *http.Request) (*play.Game, string, error) {
	g, err := s.games.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, "", err
	}
	var text strings.Builder
	err = s.writeGame(&text, g)
	return g, text.String(), err
}

func (s *Server) exportGame(w http.ResponseWriter, r *http.Request) error {
	_, text, err := s.namedGame(r)
	if err != nil {
		return err
	}
	nameFile(w, pdnType, "attachment", "kingme-"+r.PathValue("id")+".pdn")
	_, _ = io.WriteString(w, text)
	return nil
}

// exportGames streams all the caller's games, newest first.
func (s *Server) exportGames(w http.ResponseWriter, r *http.Request) error {
	if _, err := readQuery(r); err != nil {
		return err
	}
	page, err := s.games.List(r.Context(), caller(r), "", largestPage)
	if err != nil {
		return err
	}
	nameFile(w, pdnType, "attachment", "kingme-games.pdn")
	if err := s.writePages(w, r, page); err != nil {
		s.logFailure(r, err)
		panic(http.ErrAbortHandler) // a broken connection keeps part of the file from passing for all of it
	}
	return nil
}

// writePages writes the games of a page, and all that are older.
func (s *Server) writePages(w http.ResponseWriter, r *http.Request, page []*play.Game) (err error) {
	for len(page) > 0 && err == nil {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
		for _, g := range page {
			if err := s.writeGame(w, g); err != nil {
				return err
			}
		}
		page, err = s.games.List(r.Context(), caller(r), page[len(page)-1].ID, largestPage)
	}
	return err
}

func (s *Server) writeGame(w io.Writer, g *play.Game) error {
	var names [2]string
	for side, seat := range g.Players {
		names[side] = cmp.Or(seat.Name, "Guest")
	}
	if side, plays := g.Computer(); plays {
		names[side] = fmt.Sprintf("kingme level %d", g.Level)
	}
	record := pdn.NewGame(g.Rules, []pdn.Tag{
		{Name: "Event", Value: "Casual game"},
		{Name: "Site", Value: cmp.Or(s.public.String(), "kingme")},
		{Name: "Date", Value: g.Created.Local().Format("2006.01.02")},
		{Name: "Round", Value: "?"},
		{Name: "White", Value: names[draughts.White]},
		{Name: "Black", Value: names[draughts.Black]},
		{Name: "TimeControl", Value: timeControlTag(g.Clock.TimeControl)},
	}...)
	// The rules, and so the closing comment, take any declared loss for a resignation.
	if _, won := g.Ending.Winner(); won && g.Plies > 0 {
		closing := &record.Plies[g.Plies-1].Notes[0].Comment
		*closing = strings.Replace(*closing, string(draughts.Resignation), string(g.Ending.Reason), 1)
	}
	return pdn.Write(w, record)
}

func timeControlTag(c play.TimeControl) string {
	switch {
	case !c.Timed():
		return "-"
	case c.PerMove:
		return fmt.Sprintf("1/%.0f", c.Base.Seconds())
	default:
		return fmt.Sprintf("%.0f+%.0f", c.Base.Seconds(), c.Increment.Seconds())
	}
}
