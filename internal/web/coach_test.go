package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/internal/guide"
)

func TestEveryReasonHasASentence(t *testing.T) {
	for _, kind := range coach.Kinds() {
		for _, count := range []int{1, 2, 12} {
			amount := coach.Amount{Count: count, Of: "kings"}
			if said := Sentence(coach.Reason{Kind: kind, Gives: amount, Takes: amount, Moves: count}); !strings.HasSuffix(said, ".") || strings.Contains(said, "{") {
				t.Errorf("%s: %q", kind, said)
			}
		}
	}
	shot := coach.Reason{Kind: "allows_shot", Side: draughts.Black, Gives: coach.Amount{Count: 1, Of: "men"}, Takes: coach.Amount{Count: 3, Of: "men"}}
	if got, want := Sentence(shot), "This lets White give one man and take three men."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestEveryTipIsInTheGuide(t *testing.T) {
	for _, v := range draughts.Variants() {
		for _, tip := range coach.Tips(v) {
			teaches := func(page *guide.Page) bool {
				return page.Kind == guide.Strategy && slices.Contains(page.Variants, v) &&
					slices.ContainsFunc(page.Lessons, func(lesson guide.Lesson) bool { return lesson.Anchor == string(tip) })
			}
			if !slices.ContainsFunc(learn.Pages, teaches) {
				t.Errorf("%v has no tip %q", v, tip)
			}
		}
	}
}
