package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestSteppingShowsEachPositionAndItsFEN(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.setUp("american", "W:W22,32:B1,10")
	p.tap(22, 18)
	p.expectMoves("22-18")
	p.tap(10, 15)
	p.expectMoves("22-18", "10-15")
	p.tap(11)
	p.expectMoves("22-18", "10-15", "18x11")

	p.press("[data-step=previous]")
	p.expectText("#fen", "W:W18,32:B1,15")
	p.expectCount(".piece", 4)
	p.expectMarked("movable")
	p.keys(kb.Home)
	p.expectText("#fen", "W:W22,32:B1,10")
	p.press(".move-list li button")
	p.expectText("#headline", "after 22-18")
	p.tap(1)
	p.expectText("#headline", "Black to move")
	p.expect(true, `async () => (await (await fetch(document.querySelector("#pdn").href)).text()).includes("18x11")`)

	for range 3 {
		p.press("#undo")
	}
	p.expectMoves()
	p.expectCount("#undo[aria-disabled=true]", 1)
}

func TestUndoDrawResignAndRematchAgainstTheComputer(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.startGame(map[string]any{"variant": "american", "opponent": "computer", "color": "white", "fen": "W:W32:B1-8"})
	for _, always := range []string{"#board", "#status", ".actions", "#resign"} {
		p.expectInView(always)
	}
	p.tap(32, 28)
	p.expectCount(".move-list li button", 2)
	p.settle()
	p.press("#undo")
	p.expectMoves()

	p.press("#draw")
	p.expectText("#notice", "The computer says no")
	p.press("#resign")
	p.press("#confirm button")
	p.expectText("#resign", "Resign")
	p.press("#resign")
	p.press("#confirm-yes")
	p.expectText("#headline", "The computer wins")
	p.expectInView("#board")
	p.expectInView("#detail")

	p.press("#rematch")
	p.expectText("#seat-black", "You")
}

func TestDrawCountRunsDownToADraw(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.setUp("international", "W:WK11:BK16,K22")
	for i, move := range [][]int{{11, 50}, {16, 27}, {50, 17}, {27, 49}, {17, 28}, {49, 16}, {28, 46}, {16, 43}, {46, 10}, {43, 39}} {
		if want, ok := map[int]string{0: "Draw in 5 moves", 4: "Draw in 3 moves", 9: "Draw in 1 move,"}[i]; ok {
			p.expectText("#countdown", want)
		}
		p.tap(move...)
		p.expectCount(".move-list li button", i+1)
		p.settle()
	}
	p.expectText("#headline", "It’s a draw")
	p.expectText("#detail", "5 moves to catch a lone king")
}

func TestReloadAndSecondTab(t *testing.T) {
	t.Parallel()
	first := newVisitor(t, desktop)
	first.setUp("american", "")
	first.press("#sound")
	first.press("#numbers")
	first.press("#theme")
	first.tap(22, 18)
	first.expectMoves("22-18")
	first.do(chromedp.Reload())
	first.expectMoves("22-18")
	first.expectCount("[data-theme=dark] :is(#sound, #numbers)[aria-pressed=false]", 2)
	first.expectCount(".board.numbered", 0)

	second := first.anotherTab()
	second.press("#unfinished a")
	second.expectMoves("22-18")
	second.tap(11, 15)
	first.expectMoves("22-18", "11-15")
}

func TestOnlookerFollowsButCannotPlay(t *testing.T) {
	t.Parallel()
	player := newVisitor(t, desktop)
	player.setUp("american", "")
	onlooker := openTab(chromium(t), t, player.site, phone, chromedp.WithNewBrowserContext())
	onlooker.visit(player.path())
	onlooker.expectText("#detail", "You are watching")
	player.tap(22, 18)
	onlooker.expectText("#headline", "Black to move")
	onlooker.expectMarked("movable")
	onlooker.expectCount(".actions button:not([hidden])", 0)
}

func TestPlayGoesOnAfterTheServerRestarts(t *testing.T) {
	t.Parallel()
	browser := chromium(t)
	data := t.TempDir()
	relay := startRelay(t)

	var p *tab
	serve := func(t *testing.T) {
		relay.forwardTo(servertest.Start(t, func(config *server.Config) { config.DataDir = data }))
	}
	outer := t
	// The first server lives as long as this subtest.
	if !t.Run("before", func(t *testing.T) {
		serve(t)
		p = openTab(browser, outer, relay.url, desktop, chromedp.WithNewBrowserContext())
		p.setUp("american", "")
		p.tap(22, 18)
		p.expectMoves("22-18")
		relay.forwardTo("")
	}) {
		return
	}

	p.expectText("#offline", "Reconnecting")
	p.tap(11, 15)
	p.expectText("#notice", "will be sent")
	p.expectCount(`[aria-label^="15, Black man"]`, 1)

	serve(t)
	p.expectCount("#offline[hidden]", 1)
	p.expectMoves("22-18", "11-15")
}
