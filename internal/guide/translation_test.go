package guide

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	dutchFile   = "lessons/tips/shot.md"
	dutchLesson = `---
title: Een zetje
---
Geef er *één*, sla er twee.

` + boardFence + ` russian american
ask: Offer de schijf op {23}.
wrong: Maar een ruil.
miss: Te stil.
ask: Sla nu.
done: Twee om één.
` + closeFence + "\n"
)

func loadDutch(lessons map[string]string) (*Guide, error) {
	dutch := fstest.MapFS{"pages/tips.md": {Data: []byte("---\ntitle: Raad\ndescription: Wat raad.\n---\n")}}
	for name, text := range lessons {
		dutch[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return load(sampleFiles(sampleFile, sampleLesson), dutch)
}

func TestATranslationPutsItsWordsToTheEnglishMoves(t *testing.T) {
	g, err := loadDutch(map[string]string{dutchFile: dutchLesson})
	if err != nil {
		t.Fatal(err)
	}
	if page := g.Pages[0]; page.Title != "Raad" || page.Lessons[0].Title != "Een zetje" || !strings.Contains(string(page.Lessons[0].Text), "<em>één</em>") {
		t.Errorf("loaded %+v", page)
	}
	example, _ := g.Example("tips/shot/russian")
	for moves, want := range map[string]string{
		"": "Offer de schijf op e3.", "23-18": "Maar een ruil.", "32-28": "Te stil.", "23-19": "Sla nu.", "23-19 27x9": "Twee om één.",
	} {
		if j, err := example.Judge(strings.Fields(moves)); err != nil || j.Text != want || j.Punished != (moves == "23-18") {
			t.Errorf("%q: %+v, %v; want %q", moves, j, err, want)
		}
	}
}

func TestATranslationThatStraysFromTheEnglishIsRefused(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"title: Een zetje\n", "", ":1: nothing translates title: A shot"},
		{"Geef er *één*, sla er twee.", "", ":1: text must follow"},
		{"sla er twee", "sla er [twee](/learn)", ":1: the squares, numbers and links are"},
		{"russian american", "russian", ":1: there is no board for american"},
		{"russian american", "russian american russian", ":6: the lesson already has a board for russian"},
		{"russian american", "russian american international", ":6: the English lesson has no board for international"},
		{"{23}", "{24}", ":7: the squares, numbers and links are [{24}], but [{23}] in English"},
		{"wrong: ", "play: 23-19\nwrong: ", ":8: expected wrong, to translate: Only a trade."},
		{"wrong: ", "wrong: 23-18 | ", ":8: the squares, numbers and links are"},
		{"done: Twee om één.\n", "", ":6: nothing translates done"},
		{"om één.\n", "om één.\nwins: 1\n", ":12: the English has no more words"},
	} {
		_, err := loadDutch(map[string]string{dutchFile: strings.Replace(dutchLesson, test.old, test.new, 1)})
		if err == nil || !strings.HasPrefix(err.Error(), dutchFile+test.want) {
			t.Errorf("with %q for %q: %v; want %s", test.new, test.old, err, test.want)
		}
	}
	for want, lessons := range map[string]map[string]string{
		dutchFile + ":1: missing":                nil,
		"lessons/tips/old.md:1: no English file": {dutchFile: dutchLesson, "lessons/tips/old.md": dutchLesson},
	} {
		if _, err := loadDutch(lessons); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v; want %s", err, want)
		}
	}
}

func TestEveryLanguageHasEveryPageAndLesson(t *testing.T) {
	folders, err := fs.Glob(languages, "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range folders {
		g, err := Load(language)
		if err != nil {
			t.Error(err)
		} else if !slices.EqualFunc(g.Pages, PageNames(), func(p *Page, name string) bool { return p.Name == name }) {
			t.Errorf("the pages in %s are not %v", language, PageNames())
		}
	}
}
