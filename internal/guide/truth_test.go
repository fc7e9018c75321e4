package guide

// These tests hold what the guide says against the rules.

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

func english(t *testing.T) *Guide {
	t.Helper()
	g, err := Load(original)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func eachExample(t *testing.T, check func(*testing.T, *Example)) {
	t.Helper()
	g := english(t)
	for _, id := range slices.Sorted(maps.Keys(g.examples)) {
		t.Run(id, func(t *testing.T) { check(t, g.examples[id]) })
	}
}

// Every legal move at every turn is tried, as a reader might.
func TestEveryTryIsJudgedAndEndsAsClaimed(t *testing.T) {
	eachExample(t, func(t *testing.T, e *Example) {
		var right []string
		for i, turn := range e.turns {
			p := turn.game.Position()
			for _, move := range p.Moves() {
				j, err := e.Judge(append(slices.Clone(right), p.FormatMove(move)))
				want := Wrong
				if turn.accepts(move) {
					want = map[bool]Verdict{false: Asking, true: Solved}[i == len(e.turns)-1]
				}
				if err != nil || j.Verdict != want || j.Text == "" {
					t.Fatalf("%s: %s %q, %v; want %s", p.FormatMove(move), j.Verdict, j.Text, err, want)
				}
				checkEnding(t, e, j, p.FormatMove(move))
			}
			right = append(right, p.FormatMove(turn.accepted[0].Move))
		}
	})
}

func checkEnding(t *testing.T, e *Example, j Judgement, move string) {
	t.Helper()
	reason := j.Game.Outcome().Reason
	count, _ := j.Game.Countdown()
	switch {
	case j.Verdict == Solved && reason != e.claims.ends:
		t.Errorf("%s ends the game by %q, but the lesson says %q", move, reason, e.claims.ends)
	case j.Verdict == Solved && e.claims.counting != "" && count.Reason != e.claims.counting:
		t.Errorf("after %s the draw count is %q, but the lesson says %q", move, count.Reason, e.claims.counting)
	case j.Verdict == Wrong && !j.Punished && reason != "" && reason == e.claims.ends:
		t.Errorf("%s is rejected, yet it too ends the game by %s", move, reason)
	}
}

func TestRefusalsAreForTheRuleClaimed(t *testing.T) {
	eachExample(t, func(t *testing.T, e *Example) {
		for _, claim := range e.claims.refusals {
			var rule draughts.Rule
			_, err := e.Start().ParseMove(claim.move)
			if sq, notASquare := e.Variant.ParseSquare(claim.move); notASquare == nil {
				rule, _ = e.Start().Immobile(sq)
			} else if refused, ok := errors.AsType[*draughts.MoveError](err); ok {
				rule = refused.Rule
			}
			if rule != claim.rule {
				t.Errorf("%s is refused for %q, but the lesson says %s", claim.move, rule, claim.rule)
			}
		}
	})
}

func TestDrawLessonsGiveTheRealLimits(t *testing.T) {
	eachExample(t, func(t *testing.T, e *Example) {
		for _, rule := range e.Variant.Rules().Draws {
			limit := fmt.Sprintf(" %d moves", rule.Plies/2)
			if (rule.Reason == e.claims.ends || rule.Reason == e.claims.counting) && !strings.Contains(string(e.Text), limit) {
				t.Errorf("the text does not say%s:\n%s", limit, e.Text)
			}
		}
	})
}

// arises reports whether a variant has a refusal or an ending at all.
func arises(v draughts.Variant, cause string) bool {
	r := v.Rules()
	has := map[string]bool{
		string(draughts.KingStepsOnce):     !r.FlyingKings,
		string(draughts.LandToContinue):    r.FlyingKings,
		string(draughts.NoBackwardCapture): !r.MenCaptureBackward,
		string(draughts.CaptureNotLargest): r.Majority,
		string(draughts.CrowningEndsMove):  r.Crowning == draughts.CrownAndStop,
		string(draughts.NotYetCrowned):     r.Crowning == draughts.CrownAtEnd,
	}
	for _, other := range draughts.Variants() {
		for _, draw := range other.Rules().Draws {
			has[string(draw.Reason)] = slices.ContainsFunc(r.Draws, func(own draughts.DrawRule) bool { return own.Reason == draw.Reason })
		}
	}
	arises, varies := has[cause]
	return arises || !varies
}

func TestEveryRefusalAndEndingLinksToALessonThatShowsIt(t *testing.T) {
	var causes []string
	for _, rule := range draughts.AllRules() {
		causes = append(causes, string(rule))
	}
	for _, reason := range draughts.AllReasons() {
		causes = append(causes, string(reason))
	}
	// No move in a position that is still being played can show these.
	offTheBoard := []string{string(draughts.GameOver), string(draughts.Resignation), string(draughts.Agreement)}

	g := english(t)
	for _, v := range draughts.Variants() {
		shows := map[string][]string{}
		for _, page := range g.Pages {
			for _, lesson := range page.Lessons {
				if page.Name != v.String() {
					continue
				}
				claims := lesson.Examples[0].claims
				shown := append(slices.Clone(offTheBoard), string(claims.ends))
				for _, refusal := range claims.refusals {
					shown = append(shown, string(refusal.rule))
				}
				shows[page.Path()+"#"+lesson.Anchor] = shown
			}
		}
		links := g.RuleLinks(v)
		for _, cause := range causes {
			if arises(v, cause) && !slices.Contains(shows[links[cause]], cause) {
				t.Errorf("%s: %s links to %q, which does not show it", v, cause, links[cause])
			}
		}
	}
}

func TestTheSwitchChangesTheMovesOfOnePosition(t *testing.T) {
	switches := 0
	for _, page := range english(t).Pages {
		for _, lesson := range page.Lessons {
			american, russian := lesson.exampleIn(draughts.American), lesson.exampleIn(draughts.Russian)
			if page.Kind != Comparison || !american.ShowsLegal {
				continue
			}
			if a, r := draughts.Numeric.FEN(american.Start()), draughts.Numeric.FEN(russian.Start()); a != r {
				t.Errorf("%s switches from %s to %s", lesson.Anchor, a, r)
			}
			if !slices.Equal(american.Start().Moves(), russian.Start().Moves()) {
				switches++
			}
		}
	}
	if switches < 3 {
		t.Errorf("the moves change in %d examples; men's captures, kings and crowning each need one", switches)
	}
}
