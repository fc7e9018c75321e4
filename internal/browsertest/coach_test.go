package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// moveWhenOffered waits for the analysis board to learn the legal moves.
func (p *tab) moveWhenOffered(from, to int) {
	p.t.Helper()
	p.expectCount(square(from)+".movable:not([aria-busy] *)", 1)
	p.tap(from, to)
}

func TestAHintGivesThePieceAndThenTheMove(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.startGame(map[string]any{"variant": "american", "opponent": "computer", "level": 1, "color": "white", "fen": "W:W23,27,32:B3,14,16"})
	p.press("#hint")
	p.expectText("#notice", "Look at the piece on 23")
	p.expectCount(".overlay .ring", 1)
	p.press("#hint")
	p.expectText("#notice", "Play 23-19. It is a shot: give one man, then take two men.")
	p.audit("a hint")
	p.tap(23, 19)
	p.expectCount(".overlay *", 0)

	p.startGame(map[string]any{"variant": "american", "opponent": "local"})
	p.expectCount("#hint[hidden], #review[hidden]", 2)
}

func TestReviewingALostGameOnAPhone(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.startGame(map[string]any{"variant": "russian", "opponent": "local"})
	for i, move := range [][]int{{24, 20}, {11, 15}, {28, 24}, {15, 18}} {
		p.tap(move...)
		p.expectCount(".move-list li button", i+1)
		p.settle()
	}
	game := strings.TrimPrefix(p.path(), "/games/")
	p.visit("/analysis?game=" + game)
	p.expectText("#unavailable-reason", "still being played")
	p.visit("/games/" + game)
	p.press("#resign")
	p.press("#confirm-yes")

	p.press("#review")
	p.expectText("#grade", "The losing move")
	p.expectText("#verdict", "This lets Black give one man and take two men.")
	p.expectCount(`#verdict a[href="/learn/strategy#sacrifice"]`, 1)
	p.expectInView(square(1))
	p.expectInView("#coaching button")
	p.expectText("#turning-points", "2. h2-g3")
	p.audit("a review")

	p.do(chromedp.Evaluate[chromedp.Void](`{
		const create = URL.createObjectURL;
		URL.createObjectURL = (blob) => create(window.saved = blob);
	}`))
	p.press("#pdn")
	p.expect(true, `async () => /WhiteAccuracy.*h2-g3\?\?\s\{This lets Black give one man and take two men\. \(e5-d4 .*\(2\. f2-g3\s\{It .*\{black won/s.test(await window.saved?.text())`)
	p.expect("black won: resignation", `() => document.querySelector(".notation .comment").textContent`)

	p.press(`[data-action="review.why"]`)
	p.expectCount(".piece", 21)
	p.press(`[data-action="review.retry"]`)
	p.moveWhenOffered(28, 24)
	p.expectText("#verdict", "That is the move from the game.")
	p.press(`[data-action="review.retry"]`)
	p.moveWhenOffered(22, 17)
	p.expectText("#headline", "Yes! c3-b4")
	p.press(`[data-action="review.play_on"]`)
	p.press("#play")
	p.expectText("#game #fen", "W:Wh4,a3,c3,e3,b2,d2,f2,h2,")
}

func TestAClearMistakeBecomesAPuzzle(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.startGame(map[string]any{"variant": "american", "opponent": "local", "fen": "W:W23,27,32:B3,14,16"})
	p.tap(32, 28)
	p.expectMoves("32-28")
	p.press("#resign")
	p.press("#confirm-yes")
	p.press("#review")
	p.expectText("#verdict", "This misses a shot")
	p.expectText("#headline", "1. 32-28") // as on the game page, though Black officially starts
	p.expect("32-28 23-19", `() => JSON.parse(localStorage["kingme.puzzles.mistakes"]).map((m) => m.played + " " + m.best).join()`)
}

func TestAnAnalysisIsEditedKeptAndShared(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.visit("/analysis?variant=american")
	p.expectCount("#lines button:not(.vacant)", 3)
	p.expectCount(".overlay [data-tone=best]", 1)
	p.audit("the analysis board")
	p.press("#engine-switch")
	p.expectCount(".overlay *", 0)

	p.moveWhenOffered(11, 15)
	p.moveWhenOffered(23, 19)
	p.expectText(shownMove, "23-19")
	p.keys(kb.ArrowLeft)
	p.moveWhenOffered(22, 18)
	p.expectText(".variation", "1... 22-18")
	p.press("#comment")
	p.fill("#comment-text", "A <b>trade</b>")
	p.audit("the comment dialog")
	p.press("#save-comment")
	p.expectText(".variation .comment", "A <b>trade</b>")
	p.press("#promote")
	p.expectText(".variation", "1... 23-19")
	p.press("#delete")
	p.expectCount(".variation", 0)
	p.press("#undo-edit")
	p.expectText(".variation", "1... 23-19")
	p.expect(true, `async () => {
		const shared = await (await import(new URL("viewer/share.js", document.querySelector("script[src$='masthead.js']").src))).sharedPDN();
		return (await shared.text()).includes("22-18 {A <b>trade</b>} (1... 23-19)");
	}`)
	p.reload()
	p.expectText(".passage > .comment", "A <b>trade</b>")

	p.expectText("#link", "#pdn=")
	link := strings.TrimPrefix(eval[string](p, `() => link.value`), p.site)
	friend := openTab(chromium(t), t, p.site, phone, chromedp.WithNewBrowserContext())
	friend.visit(link)
	friend.expectText("#headline", "1... 22-18")
	friend.expectText("#detail", "A <b>trade</b>")
	friend.visit("/")
	friend.visit(link[:len(link)-8])
	friend.expectText("#unavailable-reason", "damaged or cut short")
}

func TestTheEditorLeadsToTheAnalysisBoard(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.visit("/editor?variant=american&fen=W:W26:B13")
	p.expectText("#detail", "Ready to play")
	p.press("#analyse")
	p.expectText("#depth", "Gold wins in 2 moves")
	p.press("#lines button")
	p.expectText(shownMove, "26-22")
}
