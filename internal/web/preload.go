package web

import (
	"net/http"
	"net/url"
	"strings"
)

// firstCalls returns the paths under the API that a page's script begins by reading.
type firstCalls func(*http.Request) []string

// preload has the browser make those calls while the script is still on its
// way. Each saves a round trip.
func preload(page http.Handler, calls firstCalls) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, path := range calls(r) {
			w.Header().Add("Link", "</api/v1"+path+">; rel=preload; as=fetch; crossorigin")
		}
		page.ServeHTTP(w, r)
	})
}

func always(paths ...string) firstCalls {
	return func(*http.Request) []string { return paths }
}

// byQuery puts a parameter of the page's address, if it has that, for {} in a path.
func byQuery(parameter, path string) firstCalls {
	return func(r *http.Request) []string {
		if value := r.URL.Query().Get(parameter); value != "" {
			return []string{strings.Replace(path, "{}", url.QueryEscape(value), 1)}
		}
		return nil
	}
}
