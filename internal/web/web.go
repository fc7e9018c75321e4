// Package web is the browser app: its pages, scripts, styles and text, all
// embedded. The guide's pages come whole; the others are shells that the
// scripts fill from the HTTP API.
package web

import (
	"embed"
	"net/http"

	"github.com/kingme-draughts/kingme/internal/guide"
)

//go:embed locales static templates
var files embed.FS

// Handler serves every page and static asset, and a "not found" page for any
// other address. A request panics if the embedded files that it needs are malformed.
func Handler() http.Handler {
	static := must(loadAssets())
	pages := site{assets: static}

	mux := http.NewServeMux()
	mux.Handle("GET /{$}", preload(pages.page("home", http.StatusOK), always("/variants")))
	mux.Handle("GET /games", preload(pages.page("games", http.StatusOK), always("/variants", "/games?limit=24")))
	mux.Handle("GET /games/{id}", preload(pages.page("game", http.StatusOK), func(r *http.Request) []string {
		return []string{r.URL.EscapedPath()}
	}))
	mux.Handle("GET /lobby", pages.page("lobby", http.StatusOK))
	mux.Handle("GET /me", pages.page("me", http.StatusOK))
	mux.Handle("GET /files", pages.page("files", http.StatusOK))
	mux.Handle("GET /files/game", pages.page("viewer", http.StatusOK))
	mux.Handle("GET /editor", preload(pages.page("editor", http.StatusOK), always("/variants")))
	pages.mountCoach(mux)
	pages.mountPuzzles(mux)
	mux.Handle("GET "+guide.Root, pages.page("learn", http.StatusOK))
	mux.Handle("GET "+guide.Root+"/{$}", http.RedirectHandler(guide.Root, http.StatusMovedPermanently))
	for _, name := range guide.PageNames() {
		mux.Handle("GET "+guide.Root+"/"+name, pages.guidePage(name))
	}
	mux.Handle("GET /manifest.webmanifest", manifest(static))
	mux.Handle("GET /static/{checksum}/{path...}", static)
	mux.Handle("GET /", pages.page("missing", http.StatusNotFound))
	return mux
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
