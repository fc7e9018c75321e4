package web

import "net/http"

func (s site) mountPuzzles(*http.ServeMux) {}
