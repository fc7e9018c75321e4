package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestWholeGameAgainstTheComputer(t *testing.T) {
	for _, test := range []struct {
		variant, by string
		on          device
		play        func(*tab, ...int)
	}{
		{"american", "keyboard", desktop, (*tab).chooseByKeys},
		{"russian", "dragging", desktop, (*tab).drag},
		{"international", "tapping", phone, (*tab).tap},
	} {
		t.Run(test.variant+" by "+test.by, func(t *testing.T) {
			t.Parallel()
			p := newVisitor(t, test.on)
			// A player this careless loses soon to a fair opponent.
			p.press("#level")
			p.press("[name=variant][value=" + test.variant + "]")
			p.press("#play")

			g := p.settle()
			for g.Status == "playing" {
				move := g.Legal[0]
				squares := []int{move.From}
				for _, hop := range move.Routes[0].Hops {
					squares = append(squares, hop.To)
				}
				test.play(p, squares...)
				p.expectPlayed(len(g.Moves), move.Routes[0].Move)
				g = p.settle()
			}

			headlines := map[string]string{"white_won": "You win!", "black_won": "The computer wins", "draw": "It’s a draw"}
			p.expectText("#headline", headlines[g.Status])
			p.expectText("#detail", ".")
			p.expectCount(".move-list li button", len(g.Moves))
			p.expectInView("#rematch")
			t.Logf("%s after %d plies", g.Status, len(g.Moves))
		})
	}
}

// expectPlayed waits for a move to be listed, choosing its route if the board asks.
func (p *tab) expectPlayed(ply int, move string) {
	p.t.Helper()
	p.expect(move, `(ply, move) => {
		[...document.querySelectorAll("#choices button")].find((button) => button.lastChild.textContent === move)?.click();
		return document.querySelectorAll(".move-list li button")[ply]?.textContent;
	}`, ply, move)
}

func TestKeyboardAloneStartsPlaysAndResigns(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.tabTo("[name=variant]")
	p.keys(kb.ArrowRight)
	p.tabTo("[name=opponent]")
	p.keys(kb.ArrowRight + kb.ArrowRight)
	p.tabTo("#play")
	p.keys(kb.Enter)
	p.settle()
	p.expectText("#title", "Russian checkers")

	p.chooseByKeys(22)
	p.expectCount(`[aria-label="d4, empty, move here"]`, 1)
	p.expectCount(`[aria-label="c3, Gold man, can move"][aria-selected=true]`, 1)
	p.keys(kb.Escape)
	p.expectMarked("selected")
	p.chooseByKeys(22, 18)
	p.expectText("[aria-live] #played", "Gold moved from c3 to d4.")

	p.tabTo("#typed-move")
	p.keys("f6-e5" + kb.Enter)
	p.expectMoves("c3-d4", "f6-e5")

	p.tabTo("#resign")
	p.keys(kb.Enter)
	p.tabTo("#confirm-yes")
	p.keys(kb.Enter)
	p.expectText("#headline", "Black wins")
	p.expectText("#detail", "Gold resigned.")
	p.expectCount("#status:focus", 1)
}
