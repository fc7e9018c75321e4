package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kingme-draughts/kingme/internal/guide"
)

func example(id string) string { return fmt.Sprintf(`[data-example=%q]`, id) }

// moveIn taps squares on an example's board, once it offers a move.
func (p *tab) moveIn(example string, squares ...int) {
	p.t.Helper()
	p.centre(example + " .square.movable")
	for _, number := range squares {
		p.press(fmt.Sprintf(`%s [data-square="%d"]`, example, number))
	}
}

func (p *tab) solve(e *guide.Example) {
	p.t.Helper()
	for _, ply := range e.Solution() {
		if ply.Before.Turn() != e.Start().Turn() {
			continue
		}
		var squares []int
		for _, sq := range ply.Route {
			squares = append(squares, e.Variant.Number(sq))
		}
		p.moveIn(example(e.ID), squares...)
	}
	p.expectText(example(e.ID)+" .task", e.Done)
}

func TestEachCourseLeadsToAFirstGame(t *testing.T) {
	t.Parallel()
	learn, err := guide.Load("en")
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range learn.Pages {
		if course.Kind != guide.Course {
			continue
		}
		t.Run(course.Name, func(t *testing.T) {
			t.Parallel()
			p := newVisitor(t, phone)
			p.press(fmt.Sprintf("[name=variant][value=%s]", course.Variants[0]))
			p.press("#course")
			for i, lesson := range course.Lessons {
				if i == 2 {
					p.press(`nav [href="/learn"]`)
					card := fmt.Sprintf("a[data-course=%s]", course.Name)
					p.expectText(card, fmt.Sprintf("2 of %d steps done", len(course.Lessons)))
					p.press(card)
				}
				p.expectText(".current h2", lesson.Title)
				p.expectInView(".current .prompt")
				p.solve(lesson.Examples[0])
				p.expectInView(".current .next")
				p.press(".current .next")
			}
			p.press("[data-play]")
			p.expectText("#title", course.Variants[0].Rules().Name)
			p.expectText("#seat-black", "Level 1 ")
			p.expectText("#headline", "Your move")
		})
	}
}

func TestWrongTriesAreExplained(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.visit("/learn/strategy")
	shot := example("strategy/sacrifice/american")
	task, button := shot+" .task", shot+" .prompt > button"

	// The touch that wakes the diagram also picks up the piece under it.
	p.centre(shot + " .stage")
	man := eval[point](p, `(selector) => {
		const {x, y, width} = document.querySelector(selector).getBoundingClientRect();
		return {x: x + width / 2, y: y + width / 2};
	}`, shot+` use[x="400"][y="500"]`)
	p.do(chromedp.TapXY(man.X, man.Y))
	p.expectMarked("selected", 23)

	p.moveIn(shot, 26)
	p.expectText(task, "A man only steps forward")
	p.moveIn(shot, 32, 28)
	p.expectText(task, "That forces nothing")
	p.moveIn(shot, 23, 18)
	p.expectText(task, "only one for one")
	p.expectCount(shot+" .piece", 4)
	p.expectText(button, "Try again")
	p.press(button)
	p.expectText(button, "Show me")
	p.press(button)
	p.expectCount(shot+" .arrows", 1)

	p.moveIn(shot, 23, 19)
	p.expectText(task, "Black had to jump")
	p.moveIn(shot, 27, 9)
	p.expectText(task, "two taken")
	p.press(button)
	p.expectCount(shot+" .piece", 6)

	p.press(`[data-play][href$=russian]`)
	p.expectText("#title", "Russian checkers")
}

func TestACellOpensItsExampleAndTheSwitchChangesTheMoves(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.visit("/learn/compare")
	russian, american := example("differences/men-capture/russian"), example("differences/men-capture/american")
	p.press(`[href="/learn/russian#men-capture"]`)
	p.expectText(russian+" .legal", "d4:b2")
	p.expectInView(russian + " .stage")
	p.press("#men-capture [value=american]")
	p.expectText(american+" .legal", "18-14, 18-15")
	p.expectText(russian+" .legal", "(not shown)")

	p.tabTo(american + " .prompt > button")
	p.keys(kb.Enter)
	p.expect("gridcell", `() => document.activeElement.role`)
	p.keys(kb.ArrowUp + kb.ArrowRight + kb.Enter + kb.ArrowUp + kb.Enter)
	p.expectText(american+" .task", "it is safe from your man")
}

func TestTheGuideIsReadableWithoutScripts(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	if _, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	p.visit("/learn/russian-course")
	p.expectText("#double-jump .answer", "Answer: c3:e5:c7")
	p.expectText("#first-game", "Play now")
	p.visit("/learn/compare")
	p.press("#kings [value=international]")
	p.expectText(example("differences/kings/international")+" .legal", "28-46")
}

func TestAGameLinksToItsRulesAndOpensThemBesideIt(t *testing.T) {
	for _, on := range []device{phone, desktop} {
		t.Run(on.name, func(t *testing.T) {
			t.Parallel()
			p := newVisitor(t, on)
			p.setUp("international", "W:W32:B19,27,28")
			game := p.path()
			p.tap(32, 21)
			p.press("#refusal-rule")
			p.expectText("#rulebook #majority h2", "Take the most pieces")
			p.expectInView("#majority h2")
			if !on.touch {
				p.expectInView(square(5))
			}
			majority := example("differences/majority/international")
			p.press(majority + " .prompt > button")
			p.moveIn(majority, 32, 14)
			p.expectText(majority+" .task", "the only legal move")
			p.audit("the rules beside a game")

			p.press("#close-rules")
			p.expectMoves()
			p.press("#resign")
			p.press("#confirm-yes")
			p.press("#ending-rule")
			p.expectInView("#resigning h2")
			p.keys(kb.Escape)
			p.expectCount("#rulebook[open]", 0)
			p.expect(game, `() => location.pathname`)
		})
	}
}

func TestTheGuideIsAccessible(t *testing.T) {
	for _, on := range []device{phone, desktop} {
		t.Run(on.name, func(t *testing.T) {
			t.Parallel()
			p := newVisitor(t, on)
			p.visit("/learn/american-course#stay-safe")
			p.moveIn(".current", 23, 18)
			p.expectText(".current .task", "Black jumped you")
			p.audit("a wrong try")
			p.press(".current .prompt > button")
			p.moveIn(".current", 23, 19)
			p.expectText(".current .next", "Next")
			p.audit("a step done")
			for _, path := range []string{"/learn", "/learn/compare", "/learn/russian-strategy"} {
				p.visit(path)
				p.audit(path)
			}
		})
	}
}
