package web

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestTheSwitchOrElseTheBrowserChoosesTheLanguage(t *testing.T) {
	headings := map[string]string{"en": "My games", "ru": "Мои партии", "nl": "Mijn partijen", "fr": "Mes parties"}
	for _, test := range []struct{ accepted, cookie, want string }{
		{"", "", "en"},
		{"ru-RU,ru;q=0.9,en;q=0.8", "", "ru"},
		{"nl-BE", "", "nl"},
		{"de-CH, fr-CA;q=0.8, en;q=0.5", "", "fr"},
		{"ru;q=0.2, en-GB", "", "en"},
		{"ru;q=0", "", "en"},
		{"ja", "", "en"},
		{"uk", "", "en"},
		{"uk, ru;q=0.5", "", "ru"},
		{";;;q=", "", "en"},
		{"ru", "language=en", "en"},
		{"en", "theme=dark; language=nl", "nl"},
		{"fr", "language=klingon", "fr"},
	} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/games", nil)
		request.Header.Set("Accept-Language", test.accepted)
		request.Header.Set("Cookie", test.cookie)
		response := httptest.NewRecorder()
		app().ServeHTTP(response, request)

		page, header := response.Body.String(), response.Header()
		if !strings.Contains(page, `<html lang="`+test.want+`"`) || !strings.Contains(page, "<h1>"+headings[test.want]) ||
			header.Get("Content-Language") != test.want || header.Get("Vary") != "Accept-Language, Cookie" {
			t.Errorf("%+v: %v\n%.40s", test, header, page)
		}
	}
}

func TestEveryFolderOfMessagesIsOffered(t *testing.T) {
	for _, folder := range must(fs.Glob(files, "locales/*")) {
		if !slices.ContainsFunc(locales, func(l *locale) bool { return l.Code == path.Base(folder) }) {
			t.Errorf("%s is not among the locales", folder)
		}
	}
}

func TestTheGuideIsServedInEveryLanguage(t *testing.T) {
	for _, l := range locales[1:] {
		for i, page := range l.guide().Pages {
			text := get(t, page.Path(), "language="+l.Code).Body.String()
			if got := captures(`<h1>(.*)</h1>`, text); !slices.Equal(got, []string{page.Title}) || page.Title == learn.Pages[i].Title {
				t.Errorf("%s in %s is headed %q", page.Path(), l.Code, got)
			}
			if strings.Contains(text, " to move.") {
				t.Errorf("%s in %s describes a diagram in English", page.Path(), l.Code)
			}
		}
	}
}

func TestADiagramListsItsPiecesForAScreenReader(t *testing.T) {
	example, _ := learn.Example("differences/majority/international")
	if got, want := english.text().describe(example.Start()), "Gold to move. Gold men: 32. Black men: 19, 28. Black kings: 27."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}
