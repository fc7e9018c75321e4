package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSettingUpAPositionAndPlayingFromIt(t *testing.T) {
	for _, on := range []device{phone, desktop} {
		t.Run(on.name, func(t *testing.T) {
			t.Parallel()
			p := newVisitor(t, on)
			if on == phone {
				p.press("#site-menu")
			}
			p.expectInView(`nav [href="/editor"]`)
			p.press(`nav [href="/editor"]`)
			p.press("[data-action=clear]")
			p.tap(2)
			p.expectText("#detail", "Square 2 is on the crowning row")
			p.expectMarked("faulty", 2)
			p.expectCount("#play-from[aria-disabled=true]", 1)
			p.audit("an impossible position")
			p.drag(2, 18)
			p.expectText("#detail", "Black needs at least one piece")
			p.press("[value=black-king]")
			p.tap(1, 4, 4)
			p.press("[name=turn][value=black]")
			p.press("[data-action=flip]")
			p.expectText("#link", "/editor?variant=american&fen=B:W18:BK1&bottom=black")

			p.press("[data-action=reset]")
			p.expectCount(".piece", 24)
			p.goBack()
			p.expectCount(".piece", 2)
			p.reload()
			p.press("#play-from")
			p.audit("the choice of an opponent")
			p.press("[name=opponent][value=local]")
			p.press("#play")
			p.expectText("#game #fen", "B:W18:BK1")
		})
	}
}

func TestEditingByKeyboardAndFEN(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.visit("/editor?variant=american&fen=W:W46:B5")
	p.expectText("#fen-error", "46")
	p.expectText("#fen", "W:W46:B5")
	p.press("[name=variant][value=international]")
	p.expectCount(".piece", 2)
	p.fill("#fen", "w: w46, 31 : b41, 37")
	p.expectText("#link", "fen=W:W31,46:B37,41")

	p.visit("/editor?variant=russian&fen=W:Wa1:Bb2,c3")
	p.expectText("#detail", "Gold is to move but has no move")
	p.tabTo("[role=grid]")
	p.keys("2")
	p.chooseByKeys(4)
	p.expectText("#fen", "W:WKh8,a1:Bc3,b2")
	p.keys(kb.Delete)
	p.expectText("#fen", "W:Wa1:Bc3,b2")
}
