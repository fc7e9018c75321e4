package browsertest

import (
	"testing"
)

func TestTwoClicksStartAGame(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	for _, selector := range []string{"[name=variant][value=international]", "#play"} {
		p.expectInView(selector)
		p.press(selector)
	}
	p.expectText("#title", "International draughts")
	p.expectText("#headline", "Your move")
	p.expectCount(".piece", 40)
}

func TestChoicesAreUsedAndRemembered(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	for _, choice := range []string{"[name=variant][value=russian]", "[name=color][value=black]", "[name=first][value=black]", "#level"} {
		p.press(choice)
	}
	level := eval[string](p, `() => document.querySelector("#level").value`)
	p.visit("/")
	p.press("#play")
	p.expectText("#title", "Russian checkers")
	p.expectText("#seat-black.active", "You")
	p.expectText("#seat-white", "Level "+level)
	p.expectMoves()
}

func TestStartingFromAPastedPosition(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.press("[name=opponent][value=local]")
	p.press("summary")
	p.fill("#fen", "W:W18,99:B1")
	p.press("#play")
	p.expectText("#fen-error", "99")
	p.expectInView("#fen-error")
	p.expectText("#fen", "W:W18,99:B1")

	p.fill("#fen", "B:WK18:B1")
	p.press("#play")
	p.expectText("#headline", "Black to move")
	p.expectText("#fen", "B:WK18:B1")
}

func TestMyGames(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.visit("/games")
	p.expectText("#none", "No games yet")
	for range 24 {
		p.createGame(map[string]any{"variant": "american", "opponent": "local", "fen": "W:W18:B1"})
	}
	p.setUp("russian", "W:W22:B18")
	p.tap(15)
	p.expectText("#headline", "Gold wins")

	p.press(`nav [href="/games"]`)
	p.expectCount("#games li", 24)
	p.expectText("#games li", "Gold wins")
	p.press("#older")
	p.expectCount("#games li", 25)
	p.expectCount("#older[hidden]", 1)
	p.press("#games a")
	p.expectMoves("c3:e5")

	p.visit("/games/nonesuch")
	p.expectText("#unavailable", "There is no game at this address")
}

func TestFirstPageIsUnder100KB(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.expectCount(".variant .board", 3)
	p.expect(true, `() => performance.getEntriesByType("resource").some(({name}) => name.endsWith("/api/v1/games"))`)
	bytes := eval[int](p, `() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)
	t.Logf("the home page takes %d bytes, headers included", bytes)
	if bytes == 0 || bytes >= 100_000 {
		t.Errorf("the home page takes %d bytes", bytes)
	}
}
