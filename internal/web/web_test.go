package web

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
)

var (
	learn = english.guide()
	app   = sync.OnceValue(Handler)
)

func get(t *testing.T, path, cookie string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	request.Header.Set("Cookie", cookie)
	response := httptest.NewRecorder()
	app().ServeHTTP(response, request)
	return response
}

func TestPages(t *testing.T) {
	for _, test := range []struct {
		path, cookie string
		status       int
		want         string
	}{
		{"/", "", http.StatusOK, `value="international"`},
		{"/games", "", http.StatusOK, "<h1>My games</h1>"},
		{"/games/abc", "", http.StatusOK, `id="board"`},
		{"/games/abc/more", "", http.StatusNotFound, "There is no page at this address.</p>"},
		{"/", "theme=dark", http.StatusOK, `<html lang="en" data-theme="dark">`},
		{"/", "theme=purple", http.StatusOK, `<html lang="en">`},
		{"/static/0/js", "", http.StatusNotFound, "not found"},
		{"/static/0/js/absent.js", "", http.StatusNotFound, "not found"},
	} {
		response := get(t, test.path, test.cookie)
		if response.Code != test.status || !strings.Contains(response.Body.String(), test.want) {
			t.Errorf("GET %s (%s) = %d, want %d and %q in:\n%s", test.path, test.cookie, response.Code, test.status, test.want, response.Body)
		}
	}
}

func TestAssetsAreCachedOnlyUnderTheirChecksum(t *testing.T) {
	links := regexp.MustCompile(`"/static/(\w+)/([^"#]+)`)
	for _, page := range []string{"/", "/games", "/games/abc", "/files", "/files/game", "/editor", "/learn", "/learn/rules", "/learn/russian-course"} {
		found := links.FindAllStringSubmatch(get(t, page, "").Body.String(), -1)
		if len(found) == 0 {
			t.Errorf("%s links to no asset", page)
		}
		for _, link := range found {
			for checksum, want := range map[string]string{link[1]: "immutable", "outdated": "no-store"} {
				path := "/static/" + checksum + "/" + link[2]
				response := get(t, path, "")
				if caching := response.Header().Get("Cache-Control"); response.Code != http.StatusOK || !strings.Contains(caching, want) {
					t.Errorf("GET %s = %d, cached %q; want 200, %s", path, response.Code, caching, want)
				}
			}
		}
	}
}

func TestEveryModuleAndStyleSheetComesWhole(t *testing.T) {
	reference := regexp.MustCompile(`@import|from ?"\.|url\("?\.`)
	for name, content := range must(loadAssets()).contents {
		if found := reference.Find(content()); found != nil {
			t.Errorf("%s needs another file: %s", name, found)
		}
	}
}

func TestPagesPreloadTheirScriptAndFirstCalls(t *testing.T) {
	for page, want := range map[string]string{
		"/games/a%3Eb":         "/en/game.js>; rel=modulepreload, </api/v1/games/a%3Eb>; rel=preload; as=fetch; crossorigin",
		"/analysis?game=a%3Eb": "/en/analysis.js>; rel=modulepreload, </api/v1/games/a%3Eb/record>; rel=preload; as=fetch; crossorigin",
		"/analysis":            "/en/analysis.js>; rel=modulepreload",
	} {
		if got := strings.Join(get(t, page, "").Header().Values("Link"), ", "); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q, want it to end in %q", page, got, want)
		}
	}
}
