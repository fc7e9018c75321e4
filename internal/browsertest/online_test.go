package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// stranger opens the same site in a browser profile of their own.
func (p *tab) stranger(on device) *tab {
	p.t.Helper()
	return openTab(chromium(p.t), p.t, p.site, on, chromedp.WithNewBrowserContext())
}

// meet starts an American game in which ann has Gold and bob has joined.
func meet(t *testing.T, clock map[string]int) (ann, bob *tab) {
	t.Helper()
	ann = newVisitor(t, desktop)
	ann.visit("/games/" + ann.createGame(map[string]any{"variant": "american", "opponent": "friend", "clock": clock}))
	bob = ann.stranger(phone)
	bob.visit(ann.path())
	bob.press("#take-seat")
	bob.expectText("#seat-black", "You")
	ann.expectText("#headline", "Your move")
	return ann, bob
}

// expectListed waits until the page lists just these moves.
func (p *tab) expectListed(moves string) {
	p.t.Helper()
	p.expect(moves, `() => [...document.querySelectorAll(".move-list li button")].map((move) => move.textContent).join(" ")`)
	p.expectCount(".board[aria-busy]", 0)
}

func TestInvitingAFriend(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x>&"Ann"`
	ann := newVisitor(t, desktop)
	ann.press("[name=opponent][value=friend]")
	ann.fill("#nickname", markup)
	ann.press("#play")
	ann.expectText("#invitation", "Only this computer can open this link")
	ann.expectText("#invitation code", "--addr 0.0.0.0")
	ann.expectText("#invitation-link input", ann.site+ann.path())

	bob := ann.stranger(phone)
	bob.visit(ann.path())
	bob.expectText("#invitation-title", markup+" invites you")
	ann.expectText("#seat-black", "Free seat")
	bob.fill("#nickname", "Bob"+kb.Enter)
	bob.expectText("#seat-white strong", markup)
	bob.expectCount(".board.flipped", 1)
	ann.expectText("#seat-black", "Bob")
	ann.expectCount("#seat-black .presence.connected", 1)

	ann.tap(22, 18)
	bob.expectMoves("22-18")
	onlooker := ann.stranger(phone)
	onlooker.visit(ann.path())
	onlooker.expectText("#headline", "Bob to move")
	bob.tap(9, 13)
	ann.expectMoves("22-18", "9-13")
	onlooker.expectListed("22-18 9-13")

	bob.visit("/games")
	bob.expectText("#games", "Against "+markup)
	ann.expectCount("#seat-black .presence.connected", 0)
}

func TestOffersAndARematch(t *testing.T) {
	t.Parallel()
	ann, bob := meet(t, nil)
	ann.tap(22, 18)
	bob.expectMoves("22-18")
	ann.press("#undo")
	bob.expectText("#offer", "Gold asks to take back a move")
	bob.expectInView("#offer [data-answer=undo]")
	bob.press("#offer [data-answer=undo]")
	ann.expectMoves()

	bob.press("#draw")
	ann.press("#offer [data-answer=decline]")
	bob.expectText("#notice", "Gold said no")
	ann.press("#draw")
	bob.press("#offer [data-answer=draw]")
	ann.expectText("#headline", "It’s a draw")

	ann.press("#rematch")
	bob.press("#offer [data-answer=rematch]")
	ann.expectText("#seat-black", "You")
	bob.expectText("#seat-white", "You")
	bob.press("#abort")
	ann.expectText("#headline", "Game aborted")
}

func TestAMoveMadeAheadIsPlayedOnlyIfLegal(t *testing.T) {
	t.Parallel()
	ann, bob := meet(t, nil)
	bob.tap(11, 15)
	bob.expectMarked("planned", 11, 15)
	ann.tap(22, 18)
	ann.expectMoves("22-18", "11-15")

	bob.expectListed("22-18 11-15")
	bob.drag(9, 13)
	bob.expectMarked("planned", 9, 13)
	ann.tap(18, 11) // which he must take back
	bob.expectText("#notice", "can’t be played now")
	bob.expectMarked("planned")
	bob.expectMoves("22-18", "11-15", "18x11")
}

func TestAFlagFallsOnBothScreens(t *testing.T) {
	t.Parallel()
	ann, bob := meet(t, map[string]int{"seconds": 2})
	bob.expectText("#seat-black .clock", "0:02.0")
	ann.tap(22, 18)
	ann.expectText("#headline", "You win")
	bob.expectText("#detail", "Black ran out of time")
	bob.expectText("#seat-black .clock", "0:00.0")
}

// The page is kept from hearing its socket, as a sleeping phone is.
func TestAPhoneThatSleptCatchesUp(t *testing.T) {
	t.Parallel()
	ann, bob := meet(t, map[string]int{"seconds": 600})
	eval[bool](bob, `() => {
		const parse = JSON.parse;
		JSON.parse = () => ({type: "pong"});
		globalThis.wake = () => (JSON.parse = parse) && document.dispatchEvent(new Event("visibilitychange"));
		return true;
	}`)
	ann.tap(22, 18)
	ann.expectListed("22-18")
	bob.expectListed("")
	eval[bool](bob, `() => wake()`)
	bob.expectMoves("22-18")
	bob.expectText("#seat-black .clock.running", "9:")
	bob.tap(9, 13)
	ann.expectMoves("22-18", "9-13")
	bob.expectListed("22-18 9-13")
}

func TestTakingAChallengeInTheLobby(t *testing.T) {
	t.Parallel()
	ann := newVisitor(t, phone)
	bob := ann.stranger(phone)
	bob.visit("/lobby")
	bob.expectText("#none", "Nobody is waiting")

	ann.visit("/lobby")
	ann.press("#offer-game")
	ann.fill("#nickname", "Ann")
	ann.press("#ballot")
	ann.press("#play")
	ann.expectText("#invitation-title", "Waiting in the lobby")

	bob.expectText("#challenges li", "Ann")
	bob.expectText("#challenges li", "Three random moves")
	bob.press("#challenges button")
	bob.expectText("#headline", "Your move")
	bob.expectCount(".move-list li button", 3)
	bob.expectText("#opening", "Opening: ")
	ann.expectCount("#invitation[hidden]", 1)
}

func TestAPrivateLinkAndABotsToken(t *testing.T) {
	t.Parallel()
	laptop := newVisitor(t, desktop)
	laptop.setUp("russian", "")
	laptop.visit("/me")
	laptop.fill("#nickname", "Ann"+kb.Enter)
	laptop.expectText("#saved", "Saved")
	laptop.fill("#bot-name", "Robo"+kb.Enter)
	laptop.expectText("#issued-bot code", "--token kingme_")
	laptop.press("#device form button")
	laptop.expectText("#issued-device input", "/me#kingme_")
	link := strings.TrimPrefix(eval[string](laptop, `() => document.querySelector("#issued-device input").value`), laptop.site)

	mobile := laptop.stranger(phone)
	mobile.visit(link)
	mobile.expectText("#adopt", "Play as Ann")
	mobile.press("#adopt-yes")
	mobile.expectText("#games", "Russian checkers")

	laptop.press("#device li button")
	laptop.expectCount("#device li", 0)
	mobile.visit(link)
	mobile.expectText("#link-error", "revoked")
}

func TestOnlinePagesAreAccessible(t *testing.T) {
	t.Parallel()
	ann := newVisitor(t, phone)
	ann.press("[name=opponent][value=friend]")
	ann.audit("the options of an online game")
	ann.visit("/games/" + ann.createGame(map[string]any{"variant": "american", "opponent": "friend", "lobby": true, "clock": map[string]int{"days": 3}}))
	ann.expectText("#invitation-link input", "/games/")
	ann.audit("an invitation")

	bob := ann.stranger(phone)
	bob.visit("/lobby")
	bob.expectText("#challenges", "3 days a move")
	bob.audit("the lobby")
	bob.press("#challenges button")
	bob.press("#draw")
	ann.expectText("#offer", "offers a draw")
	ann.audit("an offer")

	ann.visit("/me")
	ann.fill("#bot-name", "Robo"+kb.Enter)
	ann.expectText("#bot li", "Robo")
	ann.audit("a player's own page")
}
