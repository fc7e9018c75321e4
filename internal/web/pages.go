package web

import (
	"bytes"
	"cmp"
	"html/template"
	"net/http"
	"slices"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/guide"
)

// site renders pages inside the shared layout.
type site struct{ assets assets }

// pageData is what a template sees.
type pageData struct {
	Name               string // of the template
	Title, Description string
	Page               *guide.Page // nil outside the guide
	Theme              string      // empty to follow the device
	Text               catalogue
}

// A look is all that a page takes from the request. The choices travel in
// cookies, so that the first paint is already right.
type look struct {
	locale *locale
	theme  string
}

var themes = []string{"", "light", "dark"}

// page serves templates/NAME.html.
func (s site) page(name string, status int) http.Handler {
	return s.serve(status, func(l *locale) pageData {
		messages := l.text().Messages
		return pageData{
			Name: name, Title: must(l.text().lookup(name, "title")),
			Description: cmp.Or(messages[name+".description"], messages["site.description"]),
		}
	})
}

// serve answers with a page. Each look of it is rendered once, when it is first asked for.
func (s site) serve(status int, describe func(*locale) pageData) http.Handler {
	bodies := map[look]func() []byte{}
	for _, l := range locales {
		for _, theme := range themes {
			bodies[look{l, theme}] = sync.OnceValue(func() []byte {
				data := describe(l)
				data.Theme, data.Text = theme, l.text()
				return must(s.render(l, data))
			})
		}
	}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		wanted := look{locale: negotiate(w, r)}
		if theme := cookie(r, "theme"); slices.Contains(themes, theme) {
			wanted.theme = theme
		}
		body := bodies[wanted]()
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		w.WriteHeader(status)
		_, _ = w.Write(body) // fails only when the reader has left
	})
}

func (s site) render(l *locale, data pageData) ([]byte, error) {
	layout, err := template.New("layout.html").Funcs(l.guideFunctions()).Funcs(template.FuncMap{
		"asset":     s.assets.url,
		"t":         l.text().lookup,
		"fill":      fill,
		"variants":  draughts.Variants,
		"languages": func() []*locale { return locales },
	}).ParseFS(files, "templates/layout.html", "templates/icons.html", "templates/*parts.html", "templates/"+data.Name+".html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = layout.Execute(&page, data)
	return page.Bytes(), err
}
