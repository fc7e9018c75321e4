package guide

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kingme-draughts/kingme/draughts"
)

const (
	samplePage   = "---\ntitle: Tips\ndescription: Some tips.\nkind: strategy\nlessons: tips\n---\n"
	sampleFile   = "lessons/tips/010-shot.md"
	sampleLesson = `---
title: A shot
---
Give *one*, take two.

` + boardFence + ` american russian
position: W:W23,27,32:B3,14,16
ask: Give up the man on {23}.
play: 23-19
wrong: 23-18 14x23 | Only a trade.
miss: Too quiet.
reply: 16x23
ask: Now jump.
play: 27x9
done: Two for one.
` + closeFence + "\n"
)

func sampleFiles(name, lesson string) fstest.MapFS {
	return fstest.MapFS{"pages/010-tips.md": {Data: []byte(samplePage)}, name: {Data: []byte(lesson)}}
}

func loadSample(name, lesson string) (*Guide, error) { return load(sampleFiles(name, lesson), nil) }

func TestOneFileAddsALesson(t *testing.T) {
	savedOnWindows := "\ufeff" + strings.ReplaceAll(sampleLesson, "\n", "\r\n")
	for _, text := range []string{sampleLesson, savedOnWindows} {
		g, err := loadSample(sampleFile, text)
		if err != nil {
			t.Fatal(err)
		}
		lesson := g.Pages[0].Lessons[0]
		if lesson.Anchor != "shot" || lesson.Text != "<p>Give <em>one</em>, take two.</p>\n" || lesson.Examples[1].Task() != "Give up the man on e3." {
			t.Errorf("loaded %+v, asking %q", lesson, lesson.Examples[1].Task())
		}
	}
}

func TestJudge(t *testing.T) {
	g, err := loadSample(sampleFile, sampleLesson)
	if err != nil {
		t.Fatal(err)
	}
	example, _ := g.Example("tips/shot/american")
	for moves, want := range map[string]struct {
		verdict Verdict
		text    string
		plies   int
	}{
		"":           {Asking, "Give up the man on 23.", 0},
		"23-19":      {Asking, "Now jump.", 2},
		"23-19 27x9": {Solved, "Two for one.", 3},
		"23-18":      {Wrong, "Only a trade.", 2},
		"32-28":      {Wrong, "Too quiet.", 1},
	} {
		if j, err := example.Judge(strings.Fields(moves)); err != nil || j.Verdict != want.verdict || j.Text != want.text || len(j.Line) != want.plies {
			t.Errorf("%q: %+v, %v; want %+v", moves, j, err, want)
		}
	}
	if _, err := example.Judge([]string{"32-28", "3-7"}); !errors.Is(err, ErrTooManyMoves) {
		t.Errorf("going on after a wrong move: %v", err)
	}
	_, err = example.Judge([]string{"23-19", "32-28"})
	if refused, ok := errors.AsType[*draughts.MoveError](err); !ok || refused.Rule != draughts.CaptureCompulsory {
		t.Errorf("an illegal move: %v", err)
	}
}

func TestAMalformedLessonIsRefusedWithFileLineAndCause(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"---\ntitle", "title", ":1: the file must begin with a header"},
		{"title: A shot", "titel: A shot", `:2: unknown key "titel"`},
		{"title: A shot\n", "", ":1: the header has no title"},
		{"A shot\n", "A shot\nexplains: luck\n", `:3: "luck" is neither`},
		{"A shot\n", "A shot\nborrows: tips/other\n", ":1: a lesson needs either"},
		{"russian", "turkish", `:6: unknown variant "turkish"`},
		{"russian", "american", ":6: the lesson already has a board for american"},
		{"B3,14", "B33,14", ":7: american: "},
		{"{23}", "{99}", ":8: american: ask: "},
		{"ask: Give up the man on {23}.\n", "", ":8: american: play: it must come after an ask"},
		{"play: 23-19", "play: 23-26", ":9: american: play: 23-26 is illegal: a man steps forward only"},
		{"play: 23-19", "play 23-19", `:9: expected "key: value"`},
		{" | Only a trade.", "", ":10: american: wrong: give the moves"},
		{"23-18 14x23", "23-19", ":6: american: 23-19 is both a play and a wrong"},
		{"miss: Too quiet.\n", "", ":6: american: nothing answers the legal move"},
		{"miss:", "hint:", ":11: american: hint: unknown key"},
		{"reply: 16x23\n", "", ":12: american: ask: the ask before this one needs a play and a reply"},
		{"done: Two for one.", "wins: plenty", `:15: american: wins: give "game"`},
		{"one.\n" + closeFence, "one.", ":6: this is never closed"},
	} {
		_, err := loadSample(sampleFile, strings.Replace(sampleLesson, test.old, test.new, 1))
		if err == nil || !strings.HasPrefix(err.Error(), sampleFile+test.want) {
			t.Errorf("with %q for %q: %v; want %s", test.new, test.old, err, test.want)
		}
	}
	if _, err := loadSample("lessons/tips/shot.md", sampleLesson); err == nil || !strings.Contains(err.Error(), "shot.md:1: name the file like") {
		t.Errorf("a file without its order: %v", err)
	}
}

func FuzzLesson(f *testing.F) {
	f.Add(sampleLesson)
	f.Fuzz(func(t *testing.T, text string) {
		g, err := loadSample(sampleFile, text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), sampleFile+":") {
				t.Errorf("no place in: %v", err)
			}
			return
		}
		for _, e := range g.examples {
			var moves []string
			for _, turn := range e.turns {
				moves = append(moves, turn.game.Position().FormatMove(turn.accepted[0].Move))
			}
			if j, err := e.Judge(moves); err != nil || j.Verdict != Solved {
				t.Errorf("%s loads, but %v is %s: %v", e.ID, moves, j.Verdict, err)
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for _, language := range []string{original, "ru"} {
		b.Run(language, func(b *testing.B) {
			for b.Loop() {
				if _, err := Load(language); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
