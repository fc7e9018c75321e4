package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strings"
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

// policy is set by the server for every answer. A page adds its own styles to it.
const policy = "Content-Security-Policy"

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
	looks := map[look]func() rendered{}
	for _, l := range locales {
		for _, theme := range themes {
			looks[look{l, theme}] = sync.OnceValue(func() rendered {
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
		page := looks[wanted]()
		// A browser acts on these before it has set up its parser.
		w.Header()["Link"] = slices.Concat(page.preloads, w.Header()["Link"])
		w.Header().Set(policy, w.Header().Get(policy)+"; style-src "+strings.Join(page.styleHashes, " "))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		w.WriteHeader(status)
		_, _ = w.Write(page.body) // fails only when the reader has left
	})
}

// rendered is a page, and what its headers must say of it.
type rendered struct {
	body        []byte
	preloads    []string // a Link for each script
	styleHashes []string // for the content security policy
}

func (s site) render(l *locale, data pageData) (page rendered, err error) {
	asset := func(name string) string {
		if path.Ext(name) == ".js" {
			page.preloads = append(page.preloads, "<"+s.assets.url(name)+">; rel=modulepreload")
		}
		return s.assets.url(name)
	}
	// Styles come inside the page, so that a phone lays it out while it waits for the script.
	style := func(name string) template.HTML {
		sheet := s.assets.contents["css/"+name+".css"]()
		hash := sha256.Sum256(sheet)
		page.styleHashes = append(page.styleHashes, "'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'")
		return template.HTML("<style>" + string(sheet) + "</style>")
	}
	layout, err := template.New("layout.html").Funcs(l.guideFunctions()).Funcs(template.FuncMap{
		"asset":     asset,
		"script":    func(name string) string { return asset(l.Code + "/" + name + ".js") },
		"style":     style,
		"t":         l.text().lookup,
		"fill":      fill,
		"variants":  draughts.Variants,
		"languages": func() []*locale { return locales },
	}).ParseFS(files, "templates/layout.html", "templates/icons.html", "templates/*parts.html", "templates/"+data.Name+".html")
	if err != nil {
		return page, err
	}
	var body bytes.Buffer
	err = layout.Execute(&body, data)
	page.body = body.Bytes()
	return page, err
}
