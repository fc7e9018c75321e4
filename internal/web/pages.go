package web

import (
	"bytes"
	"html/template"
	"net/http"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/guide"
)

// site renders pages inside the shared layout.
type site struct {
	assets assets
	text   catalogue
	guide  *guide.Guide
}

// pageData is what a template sees.
type pageData struct {
	Name               string // of the template
	Title, Description string
	Page               *guide.Page // nil outside the guide
	Theme              string      // empty to follow the device
	Text               catalogue
}

// page serves templates/NAME.html.
func (s site) page(name string, status int) http.Handler {
	description, err := s.text.lookup(name, "description")
	if err != nil {
		description = must(s.text.lookup("site.description"))
	}
	return s.serve(pageData{Name: name, Title: must(s.text.lookup(name, "title")), Description: description}, status)
}

// serve answers with a page. Nothing in a page depends on the request but its
// theme, so each is rendered once, when it is first asked for.
func (s site) serve(data pageData, status int) http.Handler {
	data.Text = s.text
	themed := map[string]func() []byte{}
	for _, theme := range []string{"", "light", "dark"} {
		data := data
		data.Theme = theme
		themed[theme] = sync.OnceValue(func() []byte { return must(s.render(data)) })
	}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := themed[""]
		// The choice travels in a cookie so that the first paint is already right.
		if choice, err := r.Cookie("theme"); err == nil && themed[choice.Value] != nil {
			body = themed[choice.Value]
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		w.WriteHeader(status)
		_, _ = w.Write(body()) // fails only when the reader has left
	})
}

func (s site) render(data pageData) ([]byte, error) {
	layout, err := template.New("layout.html").Funcs(s.guideFunctions()).Funcs(template.FuncMap{
		"asset":    s.assets.url,
		"t":        s.text.lookup,
		"fill":     fill,
		"variants": draughts.Variants,
	}).ParseFS(files, "templates/layout.html", "templates/icons.html", "templates/*parts.html", "templates/"+data.Name+".html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = layout.Execute(&page, data)
	return page.Bytes(), err
}
