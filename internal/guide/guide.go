// Package guide holds what /learn teaches: pages, lessons and playable examples,
// read from Markdown files whose form docs/guide.md gives. It judges the
// reader's tries, and leaves the look of a page to package web.
package guide

import (
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

//go:embed */lessons */pages
var languages embed.FS

// original is the language whose files also hold the positions and the moves.
const original = "en"

// Root is the address of the guide's front page.
const Root = "/learn"

// A Guide is the whole text in one language. Nothing changes it once it is loaded.
type Guide struct {
	Pages    []*Page // in reading order
	examples map[string]*Example
}

// Kind says what a page is for.
type Kind string

// The kinds of page.
const (
	Course     Kind = "course"
	Rules      Kind = "rules"
	Comparison Kind = "comparison"
	Strategy   Kind = "strategy"
	Questions  Kind = "questions"
)

// A Page is a run of lessons with an address of its own.
type Page struct {
	Name               string
	Kind               Kind
	Title, Description string
	Variants           []draughts.Variant // one, or all
	Intro              template.HTML
	Lessons            []Lesson
}

// A Lesson is one rule, tip, step or question.
type Lesson struct {
	Anchor   string // from the file's name, so it outlasts a new title, order or language
	Title    string
	Text     template.HTML
	Examples []*Example // one to a variant at most
	explains []string   // each a draughts.Rule or a draughts.Reason
}

// Load reads the guide that is built into the program, in a language such as "en".
func Load(language string) (*Guide, error) {
	english, err := fs.Sub(languages, original)
	if err != nil {
		return nil, err
	}
	if language == original {
		return load(english, nil)
	}
	translation, err := fs.Sub(languages, language)
	if err != nil {
		return nil, err
	}
	g, err := load(english, translation)
	if err != nil {
		return nil, fmt.Errorf("%s/%w", language, err)
	}
	return g, nil
}

// PageNames lists the pages without the work of loading them.
func PageNames() (names []string) {
	files, _ := languages.ReadDir(original + "/pages") // it is embedded
	for _, file := range files {
		names = append(names, fileName.ReplaceAllString(file.Name(), "$2"))
	}
	return names
}

// Path returns the page's address.
func (p *Page) Path() string { return Root + "/" + p.Name }

// Example finds an example by its ID.
func (g *Guide) Example(id string) (*Example, bool) {
	example, ok := g.examples[id]
	return example, ok
}

// RuleLinks returns the address of the lesson on each refusal (a draughts.Rule)
// and each ending (a draughts.Reason) of a variant.
func (g *Guide) RuleLinks(v draughts.Variant) map[string]string {
	links := map[string]string{}
	for _, page := range g.Pages {
		if page.Kind != Rules || !slices.Equal(page.Variants, []draughts.Variant{v}) {
			continue
		}
		for _, lesson := range page.Lessons {
			for _, cause := range lesson.explains {
				links[cause] = page.Path() + "#" + lesson.Anchor
			}
		}
	}
	return links
}
