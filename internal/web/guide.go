package web

import (
	"cmp"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/diagram"
	"github.com/kingme-draughts/kingme/internal/guide"
)

func (s site) guidePage(name string) http.Handler {
	return s.serve(http.StatusOK, func(l *locale) pageData {
		pages := l.guide().Pages
		page := pages[slices.IndexFunc(pages, func(p *guide.Page) bool { return p.Name == name })]
		data := pageData{Name: "article", Title: page.Title, Description: page.Description, Page: page}
		if page.Kind == guide.Course {
			data.Name = "course"
		}
		return data
	})
}

// guideFunctions are what templates use to show the guide.
func (l *locale) guideFunctions() template.FuncMap {
	return template.FuncMap{
		"pages":      l.pagesOfKind,
		"ruleLinks":  l.ruleLinks,
		"comparison": l.text().comparison,
		"diagram":    l.text().drawExample,
		"cover":      l.text().drawCover,
		"legalMoves": legalMoves,
		"solution":   solution,
	}
}

func (l *locale) pagesOfKind(kinds ...guide.Kind) []*guide.Page {
	return slices.DeleteFunc(slices.Clone(l.guide().Pages), func(p *guide.Page) bool { return !slices.Contains(kinds, p.Kind) })
}

func (l *locale) ruleLinks() map[draughts.Variant]map[string]string {
	links := map[draughts.Variant]map[string]string{}
	for _, v := range draughts.Variants() {
		links[v] = l.guide().RuleLinks(v)
	}
	return links
}

func (c catalogue) drawExample(anchor string, e *guide.Example) template.HTML {
	options := diagram.Options{ID: anchor + "-" + e.Variant.String(), Label: c.describe(e.Start()), Marks: e.Marks, Arrows: e.Arrows}
	return template.HTML(diagram.SVG(e.Start(), options))
}

// drawCover draws the position that stands for a variant's page: the last of its lessons.
func (c catalogue) drawCover(page *guide.Page) template.HTML {
	return c.drawExample(page.Name, page.Lessons[len(page.Lessons)-1].Examples[0])
}

// describe words a position for a screen reader.
func (c catalogue) describe(p draughts.Position) string {
	sentences := []string{must(c.lookup("diagram", p.Turn().String(), "turn"))}
	byNumber := func(a, b draughts.Square) int { return p.Variant().Number(a) - p.Variant().Number(b) }
	list := func(side draughts.Side, kind string, pieces draughts.Squares) {
		var names []string
		for _, sq := range slices.SortedFunc(pieces.All(), byNumber) {
			names = append(names, draughts.Customary.Square(p.Variant(), sq))
		}
		if names != nil {
			sentences = append(sentences, fill("squares", strings.Join(names, ", "), must(c.lookup("diagram", side.String(), kind))))
		}
	}
	for _, side := range []draughts.Side{draughts.White, draughts.Black} {
		list(side, "men", p.Pieces(side)&^p.Kings())
		list(side, "kings", p.Pieces(side)&p.Kings())
	}
	return strings.Join(sentences, " ")
}

func legalMoves(e *guide.Example) (moves []string) {
	for _, move := range e.Start().Moves() {
		moves = append(moves, e.Start().FormatMove(move))
	}
	// Shorter first, so that 18-9 comes before 18-14.
	slices.SortFunc(moves, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return moves
}

func solution(e *guide.Example) (moves []string) {
	for _, ply := range e.Solution() {
		moves = append(moves, draughts.Customary.Route(ply.Before, ply.Route))
	}
	return moves
}
