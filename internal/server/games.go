package server

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/kingme-draughts/kingme/internal/play"
)

const (
	defaultPage = 20
	largestPage = 100
)

func (s *Server) createGame(w http.ResponseWriter, r *http.Request) error {
	var body newGameRequest
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	settings, err := body.settings()
	if err != nil {
		return err
	}
	return s.startGame(w, r, func() (*play.Game, error) { return s.games.Create(r.Context(), caller(r), settings) })
}

func (s *Server) rematch(w http.ResponseWriter, r *http.Request) error {
	if err := readBody(w, r, &struct{}{}); err != nil {
		return err
	}
	return s.startGame(w, r, func() (*play.Game, error) { return s.games.Rematch(r.Context(), r.PathValue("id"), caller(r)) })
}

// startGame answers with a new game, if the caller may have another.
func (s *Server) startGame(w http.ResponseWriter, r *http.Request, start func() (*play.Game, error)) error {
	if err := s.mayCreate(r, "new games"); err != nil {
		return err
	}
	g, err := start()
	if err != nil || g.ID == r.PathValue("id") { // a rematch that is only offered so far
		return respondGame(w, r, g, err)
	}
	w.Header().Set("Location", apiRoot+"/games/"+g.ID)
	return respond(w, http.StatusCreated, viewGame(g, caller(r)))
}

func (s *Server) showGame(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.Get(r.Context(), r.PathValue("id"))
	return respondGame(w, r, g, err)
}

func respondGame(w http.ResponseWriter, r *http.Request, g *play.Game, err error) error {
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, viewGame(g, caller(r)))
}

func (s *Server) listGames(w http.ResponseWriter, r *http.Request) error {
	query, err := readQuery(r, "before", "limit")
	if err != nil {
		return err
	}
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), strconv.Itoa(defaultPage)))
	if err != nil || limit < 1 || limit > largestPage {
		return badRequest("limit: must be from 1 to %d, not %q", largestPage, query.Get("limit"))
	}
	games, err := s.games.List(r.Context(), caller(r), query.Get("before"), limit+1)
	if errors.Is(err, play.ErrNotFound) {
		return badRequest(`before: %q is not a game; give the "next" of the previous page`, query.Get("before"))
	} else if err != nil {
		return err
	}

	next := ""
	if len(games) > limit {
		games, next = games[:limit], games[limit-1].ID
	}
	return respond(w, http.StatusOK, struct {
		Games []summaryView `json:"games"`
		Next  string        `json:"next,omitempty"`
	}{viewSummaries(games, caller(r)), next})
}

func (s *Server) listLobby(w http.ResponseWriter, r *http.Request) error {
	if _, err := readQuery(r); err != nil {
		return err
	}
	games, err := s.games.Lobby(r.Context())
	if err != nil {
		return err
	}
	challenges := make([]challengeView, len(games))
	for i, g := range games {
		challenges[i] = viewChallenge(g, caller(r))
	}
	return respond(w, http.StatusOK, map[string]any{"challenges": challenges})
}
