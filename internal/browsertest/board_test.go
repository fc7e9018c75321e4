package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestSelectionChangesFreelyUntilTheFirstHop(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.setUp("american", "")
	p.expectMarked("movable", 21, 22, 23, 24)
	p.tap(30)
	p.expectText("#notice", "That piece is stuck")
	p.tap(21, 22)
	p.expectMarked("selected", 22)
	p.expectMarked("target", 17, 18)
	p.tap(22)
	p.expectMarked("selected")
	p.tap(18)
	p.expectText("#notice", "More than one piece can go there")
	p.expectMarked("urged", 22, 23)
	p.drag(23, 18)
	p.expectMoves("23-18")
	p.expectMarked("last", 18, 23)
}

func TestAScreenReaderHearsWhereTheChosenPieceCanGo(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.setUp("american", "W:W22:B1")
	p.expect("title", `() => document.activeElement.id`)
	p.tap(22)
	p.expectText(".targets[aria-live]", "The piece on 22 can go to 17 or 18.")
	p.tap(18)
	p.expectCount(".targets:empty", 1)
}

func TestRefusalsExplainThemselves(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, variant, fen string
		taps               []int
		want               string
		urged              []int
	}{
		{"another piece must jump", "american", "W:W22,32:B1,18", []int{32}, "you must! That is the rule for both sides. Jump with the piece on 22.", []int{22}},
		{"the jumper may not step", "russian", "W:W22,32:B1,18", []int{22, 17}, "Jump with the piece on c3.", []int{22}},
		{"the lesser capture", "international", "W:W32:B19,27,28", []int{32, 21}, "takes the most pieces", []int{32}},
		{"backward capture", "american", "W:W18:B1,22", []int{18, 25}, "In American checkers a man only jumps forward", nil},
		{"flying king", "american", "W:WK29:B1", []int{29, 18}, "It doesn’t fly", nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := newVisitor(t, phone)
			p.setUp(test.variant, test.fen)
			p.tap(test.taps...)
			p.expectText("#notice", test.want)
			p.expectMarked("urged", test.urged...)
			p.expectInView("#refusal-rule")
			p.expectMoves()
		})
	}
}

func TestBoardDoesNotWaitForTheServer(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.setUp("american", "")
	p.do(chromedp.Evaluate[chromedp.Void](`{
		const send = fetch, held = Promise.withResolvers();
		window.release = held.resolve;
		window.fetch = (...request) => held.promise.then(() => send(...request));
		const post = WebSocket.prototype.send;
		WebSocket.prototype.send = function (message) { held.promise.then(() => post.call(this, message)); };
	}`))
	p.tap(22, 18)
	p.expectCount(`[aria-label="18, Gold man"]`, 1)
	p.expectCount(".move-list li", 0)
	p.do(chromedp.Evaluate[chromedp.Void](`release()`))
	p.expectMoves("22-18")
}

func TestRefusedDragGoesBack(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.prefer("light", "no-preference")
	p.setUp("american", "W:W18:B1")
	p.drag(18, 22)
	p.expectText("#notice", "A man only steps forward")
	p.expectMoves()
}

func TestJumpedPiecesLeaveWhenTheVariantSays(t *testing.T) {
	t.Parallel()
	for variant, dimmed := range map[string]int{"american": 0, "russian": 1} {
		t.Run(variant, func(t *testing.T) {
			p := newVisitor(t, desktop)
			p.prefer("light", "no-preference")
			p.setUp(variant, "W:W22,32:B1,11,18")
			p.tap(22, 15)
			p.expectMarked("target", 8)
			p.expectCount(".board[aria-busy]", 0)
			p.expectCount(".piece[data-side=black]", 2+dimmed)
			p.expectCount(".piece.taken", dimmed)

			p.tap(32)
			p.expectText("#notice", "The jump isn’t finished")
			p.expectMarked("selected", 15)
			p.press("#undo")
			p.expectMoves()

			p.tap(22, 15, 8) // quicker than the animation
			p.expectText("#headline", "Black to move")
			p.settle()
			p.expectCount(".piece[data-side=black]", 1)
		})
	}
}

func TestCrownShowsInMidCaptureAndUndoRestoresAll(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.setUp("russian", "W:W11:B7,9")
	p.tap(11, 2)
	p.expectCount(".piece[data-king]", 1)
	p.tap(13)
	p.expectText("#headline", "Gold wins")
	p.expectText("#detail", "Black has no pieces left.")
	p.press("#undo")
	p.expectMoves()
	p.expectCount(".piece:not([data-king])", 3)
}

func TestMovesThatLookLikeBugsAreRemarkedOn(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	for _, test := range []struct{ variant, fen, move, want string }{
		{"russian", "W:W18:B1,22", "18x25", "In Russian checkers, men jump backward too."},
		{"international", "B:W50:BK1", "1-23", "kings fly any distance"},
		{"russian", "W:W11:B4,7,9", "11x13", "goes on as a king"},
		{"international", "W:W13:B5,7,8", "13x11", "stays a man"},
		{"american", "B:W32,18:B1,15", "15x22", "Choose a piece"},
	} {
		p.setUp(test.variant, test.fen)
		p.typeMove(test.move)
		p.expectCount(".move-list li button", 1)
		p.settle()
		p.expectText("#detail", test.want)
	}
}

func TestShortWaysToPlayAJump(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, fen, want string
		taps            []int
	}{
		{"by its last square", "W:W22:B1,11,17,18", "22x15x8", []int{22, 8}},
		{"by its destination alone", "W:W22,32:B1,11,18", "22x15x8", []int{8}},
		{"a round trip the way it was tapped", "W:WK26:B1,14,15,22,23", "26x19x10x17x26", []int{26, 19, 26}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := newVisitor(t, phone)
			p.setUp("american", test.fen)
			p.tap(test.taps...)
			p.expectMoves(test.want)
		})
	}
}

func TestRoutesThatDifferAreAskedAbout(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.setUp("american", "W:W26:B1,14,15,22,23")
	p.tap(26, 10)
	p.expectText("#notice", "Which way?")
	p.expectCount(".arrows text", 2)
	p.expectInView("#choices")
	p.press(`#choices [aria-label*="26x19x10"]`)
	p.expectMoves("26x19x10")
}

func TestTypedMoves(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.setUp("american", "W:W26,32:B1,14,15,22,23")
	for typed, want := range map[string]string{
		"<b>hello": "That isn’t a move on this board",
		"32-28":    "Jump with the piece on 26.",
		"26x10":    "More than one jump fits that",
	} {
		p.typeMove(typed)
		p.expectText("#notice", want)
		p.expectText("#typed-move", typed)
	}
	p.typeMove("26 17 10")
	p.expectMoves("26x17x10")
	p.expect("", `() => document.querySelector("#typed-move").value`)
	p.keys(kb.ArrowLeft) // belongs to the field, not to the move list
	p.expectText("#headline", "Black to move")
}

func TestPlayersSideIsAtTheBottomWithADarkCornerAtTheLeft(t *testing.T) {
	t.Parallel()
	const bottomLeft = `() => {
		const {left, bottom} = document.querySelector(".field-of-play").getBoundingClientRect();
		return document.elementFromPoint(left + 5, bottom - 5).dataset.square;
	}`
	p := newVisitor(t, desktop)
	p.startGame(map[string]any{"variant": "american", "opponent": "computer", "color": "black"})
	p.expect(4, bottomLeft)
	p.press("#flip")
	p.expect(29, bottomLeft)
	p.settle()
}
