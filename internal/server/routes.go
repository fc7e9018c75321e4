package server

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/kingme-draughts/kingme/internal/web"
)

const apiRoot = "/api/v1"

// An endpoint writes its answer, or returns the error to answer with.
type endpoint func(http.ResponseWriter, *http.Request) error

type methods map[string]endpoint

// routes lists the API by path.
func (s *Server) routes() map[string]methods {
	// coaching is for a call that waits for an engine.
	coaching := func(what string, serve endpoint) endpoint { return s.searching(limited(coachingAtOnce, what, serve)) }
	return map[string]methods{
		"/openapi.yaml":          {http.MethodGet: describeAPI},
		"/variants":              {http.MethodGet: listVariants},
		"/positions":             {http.MethodGet: showPosition},
		"/positions/moves":       {http.MethodPost: tryMove},
		"/positions/diagram":     {http.MethodGet: drawDiagram},
		"/setups":                {http.MethodGet: judgeSetup},
		"/pdn/list":              {http.MethodPost: limited(filesAtOnce, "files", s.listFile)},
		"/pdn/game":              {http.MethodPost: s.showRecord},
		"/pdn/edit":              {http.MethodPost: s.editRecord},
		"/pdn/annotate":          {http.MethodPost: s.annotateRecord},
		"/analysis/lines":        {http.MethodPost: coaching("analyses", s.analyse)},
		"/analysis/review":       {http.MethodPost: coaching("reviews", s.review)},
		"/analysis/verdict":      {http.MethodPost: coaching("verdicts", s.judgeLastMove)},
		"/puzzles":               {http.MethodGet: listPuzzles},
		"/puzzles/tries":         {http.MethodPost: coaching("puzzles", s.judgePuzzle)},
		"/endgames":              {http.MethodGet: s.listEndings},
		"/endgames/tries":        {http.MethodPost: s.judgeEnding},
		"/guide/tries":           {http.MethodPost: judgeTry},
		"/games":                 {http.MethodGet: s.listGames, http.MethodPost: s.createGame},
		"/games/pdn":             {http.MethodGet: limited(exportsAtOnce, "downloads of all games", s.exportGames)},
		"/games/{id}":            {http.MethodGet: s.showGame},
		"/games/{id}/pdn":        {http.MethodGet: s.exportGame},
		"/games/{id}/record":     {http.MethodGet: s.showGameRecord},
		"/games/{id}/events":     {http.MethodGet: s.watchGame},
		"/games/{id}/moves":      {http.MethodPost: s.move},
		"/games/{id}/hint":       {http.MethodGet: coaching("hints", s.hint)},
		"/games/{id}/undo":       {http.MethodPost: s.undo},
		"/games/{id}/resign":     {http.MethodPost: plainAction(s.games.Resign)},
		"/games/{id}/draw":       {http.MethodPost: s.searching(s.offerDraw)},
		"/games/{id}/rematch":    {http.MethodPost: s.rematch},
		"/games/{id}/join":       {http.MethodPost: plainAction(s.games.Join)},
		"/games/{id}/abort":      {http.MethodPost: plainAction(s.games.Abort)},
		"/games/{id}/claim":      {http.MethodPost: plainAction(s.games.Claim)},
		"/games/{id}/decline":    {http.MethodPost: plainAction(s.games.Decline)},
		"/games/{id}/invitation": {http.MethodGet: s.showInvitation},
		"/lobby":                 {http.MethodGet: s.listLobby},
		"/events":                {http.MethodGet: s.followPlayer},
		"/me":                    {http.MethodGet: s.showProfile, http.MethodPost: s.rename},
		"/session":               {http.MethodPost: s.adoptIdentity},
		"/tokens":                {http.MethodGet: s.listTokens, http.MethodPost: s.issueToken},
		"/tokens/{id}":           {http.MethodDelete: s.revokeToken},
	}
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for path, byMethod := range s.routes() {
		mux.Handle(apiRoot+path, s.api(byMethod.dispatch))
	}
	mux.Handle("/api", s.api(unknownRoute))
	mux.Handle("/api/", s.api(unknownRoute))
	mux.Handle("/", web.Handler())

	// At its quick level, zstd makes our pages a tenth larger than gzip does. Fixed options cannot fail.
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false))
	front := http.NewServeMux()
	front.Handle("GET /healthz", s.api(s.checkHealth))
	front.Handle("GET /metrics", s.metrics.handler)
	front.Handle("/", s.identify(compress(mux)))
	return s.guard(front)
}

func (s *Server) api(serve endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := serve(w, r); err != nil {
			s.fail(w, r, err)
		}
	})
}

// dispatch picks the endpoint for the method. ServeMux can too, but refuses in plain text.
func (m methods) dispatch(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if serve := m[method]; serve != nil {
		return serve(w, r)
	}
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	w.Header().Set("Allow", allowed)
	return refuse(http.StatusMethodNotAllowed, "method_not_allowed", "%s takes %s, not %s", r.URL.Path, allowed, r.Method)
}

func unknownRoute(_ http.ResponseWriter, r *http.Request) error {
	return refuse(http.StatusNotFound, "not_found", "there is no %s; the API's routes are under %s, such as %[2]s/games", r.URL.Path, apiRoot)
}
