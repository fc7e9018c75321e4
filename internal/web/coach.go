package web

import "net/http"

func (s site) mountCoach(*http.ServeMux) {}
