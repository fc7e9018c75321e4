package browsertest

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
	"github.com/kingme-draughts/kingme/tablebase"
)

// awaitDrill waits until a puzzle or an ending is ready for the player.
func (p *tab) awaitDrill() {
	p.t.Helper()
	p.expectCount("#drill:not([hidden], [aria-busy]) .board:not([aria-busy])", 1)
}

// answer types a move, and waits for the headline that it earns.
func (p *tab) answer(move, headline string) {
	p.t.Helper()
	p.awaitDrill()
	p.fill("#typed-move", move)
	p.keys(kb.Enter)
	p.expect("", `() => document.querySelector("#typed-move").value`)
	p.expectText("#headline", headline)
}

// shownPuzzle waits for a puzzle other than the last, and finds it by the page's address.
func (p *tab) shownPuzzle(v draughts.Variant, last string) puzzle.Entry {
	p.t.Helper()
	const id = `new URLSearchParams(location.search).get("id")`
	p.expect(true, `(last) => ![null, last].includes(`+id+`)`, last)
	p.expectText("#headline", "to play and win")
	entry, found := puzzle.Embedded(v).Find(eval[string](p, `() => `+id))
	if !found {
		p.t.Fatal("the address names no puzzle")
	}
	return entry
}

// solvePuzzle taps out the player's moves, hop by hop.
func (p *tab) solvePuzzle(entry puzzle.Entry) {
	p.t.Helper()
	position := entry.Start
	for i, m := range entry.Line {
		if i%2 == 0 {
			p.expectCount(".move-list li button", i)
			p.awaitDrill()
			for _, sq := range position.Routes(m)[0] {
				p.tap(position.Variant().Number(sq))
			}
		}
		position = position.Play(m)
	}
}

func TestPuzzlesFollowThePlayersResults(t *testing.T) {
	t.Parallel()
	const v = draughts.American
	p := newVisitor(t, phone)
	p.press(`nav [href="/puzzles"]`)
	p.expectText("#rating", "550")
	p.audit("the puzzles' front page")
	p.press("#next")

	var seen []puzzle.Entry
	for last := ""; len(seen) < 3; p.press("#next") {
		entry := p.shownPuzzle(v, last)
		p.solvePuzzle(entry)
		p.expectText("#headline", "Solved!")
		p.expectText("#facts", "(+")
		p.awaitDrill()
		if slices.ContainsFunc(seen, func(e puzzle.Entry) bool { return e.ID == entry.ID }) || len(seen) > 0 && entry.Rating <= seen[0].Rating {
			t.Errorf("%+v came after %+v", entry, seen)
		}
		seen, last = append(seen, entry), entry.ID
	}

	p.shownPuzzle(v, seen[2].ID)
	p.awaitDrill()
	p.press("#hint")
	p.expectCount(".square.selected", 1)
	p.expectText("#facts", "(-")
	p.press("#hint")
	p.expectCount(".arrows", 1)
	p.audit("a hint")
	p.press("#solution")
	p.expectText("#headline", "That’s the way")
	p.audit("a solved puzzle")
	p.press("#drill .back")
	p.expectText("#next .state", "3 of 1,")
}

func TestTheDailyPuzzle(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.visit("/puzzles?variant=international")
	p.expectText("#daily .state", "Not tried yet")
	p.press("#daily")
	p.expectText("#title", "Daily puzzle")
	p.solvePuzzle(puzzle.Embedded(draughts.International).Daily(time.Now()))
	p.expectText("#headline", "Solved!")
	p.press("#drill .back")
	p.expectText("#daily .state", "Solved")

	p.visit("/puzzles/solve?variant=russian&id=nonesuch")
	p.expectText("#closed-reason", "no puzzle at this address")
}

func TestAMistakeComesBackUntilItIsPutRight(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	eval[bool](p, `async () => {
		const {keepMistake} = await import(new URL("puzzles/mistakes.js", document.querySelector("script[src$='masthead.js']").src));
		const line = ["e5-h8", "a1:e5", "h8:a1"];
		for (const source of ["/games", "/files"]) keepMistake({variant: "russian", fen: "W:WKd4,Ke5:BKa1", played: "e5-f4", best: line[0], line, source});
		return true;
	}`)
	p.visit("/puzzles?variant=russian")
	p.expectText("#mistakes .state", "1 to put right")
	p.press("#mistakes")
	p.expectText("#detail", "you played e5-f4")
	p.expectCount(`#facts [href="/games"]`, 1)

	p.answer("e5 - f4", "Not e5-f4")
	p.audit("a wrong move")
	p.press("#next")
	p.expectText("#headline", "Gold to play")
	p.answer("e5-h8", "Right!")
	p.fill("#typed-move", "h8-g7")
	p.keys(kb.Enter)
	p.expectText("#notice", "ump")
	p.answer("h8:c3", "Solved!")
	p.press("#next")
	p.expectText("#closed h1", "No mistakes are waiting")
}

func TestAnEndingStartsOnceItsTablesAreBuilt(t *testing.T) {
	t.Parallel()
	browser, tables := chromium(t), tablebase.Open(t.TempDir())
	t.Cleanup(func() { _ = tables.Close() })
	p := openTab(browser, t, servertest.Start(t, func(c *server.Config) { c.Tables = tables }), phone, chromedp.WithNewBrowserContext())
	p.visit("/endgames/play?variant=american&name=three_against_two")
	p.expectText("#command", "kingme tablebase build --variant american --pieces 5")
	p.press("#closed .back")
	p.expectText("#endings li", "Ready in a minute")
	p.audit("the list of endings")
	p.press("#endings a")
	p.expectText("#closed h1", "Nearly ready")
	if err := tables.Build(t.Context(), draughts.American, 2, tablebase.BuildOptions{}); err != nil {
		t.Fatal(err)
	}

	p.expectText("#detail", "Best play wins in 5 moves")
	p.expectText("#idea", "two kings face each other")
	p.answer("7-11", "The win has slipped away")
	p.audit("an ending")
	p.press("#again")
	p.answer("7-10", "Getting closer")
	p.press("#undo")
	p.expectText("#detail", "5 moves")
	for range 5 {
		p.awaitDrill()
		p.press("#hint")
		p.press("#hint")
		p.expectText("#detail", "Play ")
		p.answer(eval[string](p, `() => document.querySelector("#detail").textContent.slice("Play ".length, -1)`), "")
	}
	p.expectText("#headline", "You win!")
	p.press("#drill .back")
	p.expectText("#endings li", "Done")
}

func TestTheNavigationHoldsLongerLabels(t *testing.T) {
	t.Parallel()
	for _, on := range []device{phone, {"tablet", 768, 1024, false}, {"laptop", 1024, 700, false}} {
		p := newVisitor(t, on)
		p.visit("/nowhere") // which has no controls for the open menu to cover
		p.expect(7, `() => {
			const links = document.querySelectorAll(".masthead nav a");
			for (const link of links) link.textContent = link.textContent.padEnd(Math.ceil(link.textContent.length * 1.5), "n");
			return links.length;
		}`)
		p.expectInView("#theme")
		if on.width < 1024 {
			p.tabTo("#site-menu")
			p.keys(kb.Enter)
			p.expectCount("#site-pages:popover-open", 1)
		}
		p.audit("the navigation on a " + on.name)
		p.tabTo(`nav [href="/editor"]`)
		p.expectInView(`nav [href="/editor"]`)
	}
}
