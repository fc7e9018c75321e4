package web

import "net/http"

func (s site) mountPuzzles(mux *http.ServeMux) {
	mux.Handle("GET /puzzles", preload(s.page("puzzles", http.StatusOK), byQuery("variant", "/puzzles?variant={}")))
	mux.Handle("GET /puzzles/solve", preload(s.page("puzzle", http.StatusOK), byQuery("variant", "/puzzles?variant={}")))
	mux.Handle("GET /endgames", s.page("endgames", http.StatusOK))
	mux.Handle("GET /endgames/play", preload(s.page("endgame", http.StatusOK), byQuery("variant", "/endgames?variant={}")))
}
