package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const annotated = `[Event "Club <b>night</b>"] [White "../Ann"] [Black "Bob"] [GameType "21"]
1. 11-15 {A <img src=x> favourite} 23-19! (1... 22-18 {The trade} 2. 15x22 25x18 (2... 26x17?)) 2. 8-11 *

[Event "Broken"] [GameType "21"]
1. 11-15 23-14 *
`

const shownMove = ".notation [aria-current]"

func (p *tab) pickFile(path string) {
	p.t.Helper()
	p.visit("/files")
	p.expectCount("#files:not([aria-busy]) #opener:not([hidden])", 1)
	p.do(chromedp.SetUploadFiles("#picker", []string{path}))
}

func (p *tab) openFile(content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "club.pdn")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.pickFile(path)
}

// goBack and reload leave it to the next expectation to wait for the page.
func (p *tab) goBack() {
	p.t.Helper()
	eval[int](p, `() => setTimeout(() => history.back())`)
}

func (p *tab) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
}

func TestSteppingThroughAGameAndItsVariations(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.openFile(annotated)
	p.expectText("#game-1", "Club <b>night</b>")
	p.expectText("#game-2 .error", "Line 5, move 1... 23-14")
	p.audit("a file's games")

	p.press("#game-1 a")
	p.press("[data-step=next]")
	p.expectText("#detail", "A <img src=x> favourite")
	p.expect("Ann-Bob.pdn true", `async () => [pdn.download, pdn.href.startsWith("blob:")].join(" ")`)
	p.audit("a game from a file")
	p.press("#choices button:last-child")
	p.expectText("#detail", "The trade")
	p.keys(kb.End + kb.ArrowDown)
	p.expectText(shownMove, "2... 26x17?")
	p.expectCount(".piece", 22)
	const fen = "B:W17,21,23,24,25,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12"
	p.expectText("#fen", fen)

	p.press("#edit")
	p.expectText("#link", fen)
	p.goBack()
	p.expectText(shownMove, "26x17?")
	p.reload()
	p.expectText(shownMove, "26x17?")
	p.press("#play-from")
	p.press("#play")
	p.expectText("#seat-black.active", "You")
	p.expectText("#fen", fen)
	p.expect(true, `(fen) => diagram.href.endsWith("fen=" + fen + "&bottom=black")`, fen)
}

func TestTheListKeepsItsFilterAndPage(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	for i := range 240 {
		fmt.Fprintf(&file, "[White %q] [GameType \"20\"] 1. 32-28 *\n", []string{"Müller", "Smit"}[i%2])
	}
	p := newVisitor(t, desktop)
	p.openFile(file.String())
	p.expectCount("#entries li", 50)
	p.fill("#filter", "muller")
	p.expectText("#matches", "120 games match")
	p.press("#later")
	p.press("#game-151 a")
	p.expectText("#title", "Game 151 of 240")
	p.goBack()
	p.expect("muller 2 game-151", `() => [filter.value, page.value, document.activeElement.closest("li")?.id].join(" ")`)
	p.reload()
	p.press("#game-199 a")
	p.press(".viewer #later[href]")
	p.expectText("#title", "Game 200 of 240")
	p.press("#later")
	p.expectText("#title", "Game 201 of 240")
	p.press("#to-list")
	p.expect("muller 3", `() => [filter.value, page.value].join(" ")`)

	p.visit("/files")
	p.expectText("#recent", "240 games")
	p.audit("the page that opens a file")
	p.press("#recent button")
	p.expectCount("#recent[hidden]", 1)
	p.goBack()
	p.expectText("#error", "not in this browser")
}

func TestAFileIsAskedItsAlphabetAndVariant(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, phone)
	p.openFile("[White \"\xc8\xe2\xe0\xed\"] [FEN \"W:W18:B1\"] *\n")
	p.expectText("[value=cp1251]", "Иван")
	p.audit("the choice of an alphabet")
	p.press("[value=cp1251]")
	p.expectText("#ask-variant", "Which rules")
	p.expectCount("#files[aria-busy]", 0) // until then the page may move under the finger
	p.press("[value=russian]")
	p.expectText("#game-1 a", "Иван")
	p.reload()
	p.expectText("#ask-encoding summary", "Cyrillic, Windows")
	p.press("#game-1 a")
	p.expectText("#fen", "W:Wd4:Bb8")
}

func TestPastingAndDroppingGames(t *testing.T) {
	t.Parallel()
	p := newVisitor(t, desktop)
	p.press(`.study [href="/files"]`)
	p.fill("#pasted", "1. 32-28 19-23")
	p.press("#read")
	p.expectText(".notation", "19-23")

	const drop = `(size, text) => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([text.padEnd(size)], "<i>old</i>.pdn"));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	}`
	p.visit("/files")
	p.expectText("#recent", "Pasted text")
	eval[bool](p, drop, 32<<20+1, "")
	p.expectText("#error", "is over 32 MB")
	eval[bool](p, drop, 0, "")
	p.expectText("#error", "has no games")
	eval[bool](p, drop, 0, annotated)
	p.expectText("#name", "<i>old</i>.pdn")
}
