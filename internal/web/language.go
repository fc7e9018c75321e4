package web

import (
	"net/http"
	"sync"

	"golang.org/x/text/language"

	"github.com/kingme-draughts/kingme/internal/guide"
)

// A locale is all that the app says in one language. Each part is loaded when
// it is first asked for.
type locale struct {
	Code, Name string // the name is the language's own
	text       func() catalogue
	guide      func() *guide.Guide
}

var (
	english = newLocale("en", "English")
	// locales begins with the one for a browser that asks for none of them.
	locales = []*locale{english, newLocale("fr", "Français"), newLocale("nl", "Nederlands"), newLocale("ru", "Русский")}
)

func newLocale(code, name string) *locale {
	return &locale{
		Code: code, Name: name,
		text:  sync.OnceValue(func() catalogue { return must(loadCatalogue(code)) }),
		guide: sync.OnceValue(func() *guide.Guide { return must(guide.Load(code)) }),
	}
}

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range locales {
		tags = append(tags, language.MustParse(l.Code))
	}
	return language.NewMatcher(tags)
})

// negotiate picks the language of an answer, and says so in its headers. The
// switch in the page outranks the browser's preference.
func negotiate(w http.ResponseWriter, r *http.Request) *locale {
	_, best := language.MatchStrings(matcher(), cookie(r, "language"), r.Header.Get("Accept-Language"))
	w.Header().Add("Vary", "Accept-Language, Cookie")
	w.Header().Set("Content-Language", locales[best].Code)
	return locales[best]
}

// Language picks the language of an answer that quotes the guide, as for a page, and returns its code.
func Language(w http.ResponseWriter, r *http.Request) string { return negotiate(w, r).Code }

// Guide returns the guide in a language, or in English if it has no such language.
func Guide(code string) *guide.Guide {
	for _, l := range locales {
		if l.Code == code {
			return l.guide()
		}
	}
	return english.guide()
}

func cookie(r *http.Request, name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}
