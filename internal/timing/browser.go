package timing

import (
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// movable is a piece that the player may tap.
const movable = ".square.movable"

var browserRows = []row{
	{what: "Load the home page", target: second, measure: load(newcomer, "/", "#play:enabled")},
	{what: "Load a game of %s plies", size: gamePlies, target: second, measure: load(midGame("local"), "/games/{}", movable)},
	{what: "Load the list of a player's %s games", size: playerGames, target: second, measure: load(veteran, "/games", "#games li")},
	{what: "Load a course", target: second, measure: load(newcomer, "/learn/international-course", ".current "+movable)},
	{what: "Load the rules", target: second, measure: load(newcomer, "/learn/international", ".lesson")},
	{what: "Load a puzzle", target: second, measure: load(newcomer, "/puzzles/solve?variant=international", movable)},
	{what: "Load the analysis of a game of %s plies", size: gamePlies, target: second, measure: load(midGame("computer"), "/analysis?game={}", "#board .piece")},
	{what: "Load the editor", target: second, measure: load(newcomer, "/editor?variant=international", "#board .piece")},
	{what: "Tap a piece among a dozen kings with %s routes", size: routes, target: frame, measure: taps(crowdedGame, tapPiece)},
	{what: "Tap out a move after %s plies", size: gamePlies, target: frame, measure: taps(midGame("local"), tapMove)},
	{what: "List a file of %s games, on the local network", size: 1000, target: 3 * second, measure: timeFile},
}

// load times a first visit to a page, until the element that makes it usable is shown.
func load(scene scene, path, selector string) func(*bench, int) (figure, error) {
	return func(b *bench, size int) (figure, error) {
		p, fill, err := b.setUp(scene, size)
		if err != nil {
			return 0, err
		}
		return median(4*second, func() (figure, error) {
			return b.withPhone(p, func(f phone) (figure, error) {
				if err := f.leaveHome(); err != nil {
					return 0, err
				}
				time.Sleep(settling / 2) // Chromium is still closing the last phone, and starting this one
				return f.visit(fill(path), selector)
			})
		})
	}
}

// taps times the taps of play in a game.
func taps(game scene, play func(phone) (figure, error)) func(*bench, int) (figure, error) {
	return func(b *bench, size int) (figure, error) {
		p, fill, err := b.setUp(game, size)
		if err != nil {
			return 0, err
		}
		return b.withPhone(p, func(f phone) (figure, error) {
			if _, err := f.visit(fill("/games/{}"), movable); err != nil {
				return 0, err
			}
			return median(instant, func() (figure, error) { return play(f) })
		})
	}
}

// tapPiece chooses a piece, and lets it go again.
func tapPiece(f phone) (figure, error) {
	took, err := f.await(`tap(%q, ".selected")`, movable)
	if err != nil {
		return 0, err
	}
	return took, chromedp.Do(f.ctx, chromedp.Focus(".square.selected"), chromedp.KeyEvent(kb.Escape))
}

// tapMove plays a step and takes it back. It returns the slower of its two taps.
func tapMove(f phone) (figure, error) {
	return f.await(`(async () => {
		const took = Math.max(await tap(%q, ".selected"), await tap(".target", ".piece.moving"));
		await shown(".board:not([aria-busy]) " + %[1]q);
		const last = document.querySelector(".last");
		document.querySelector("#undo").click();
		await shown('[data-square="' + last.dataset.square + '"]:not(.last)');
		return took;
	})()`, movable)
}

// timeFile times the way from choosing a file to the list of its games.
func timeFile(b *bench, games int) (figure, error) {
	p, fill, err := b.setUp(wholeFile, games)
	if err != nil {
		return 0, err
	}
	path := filepath.Join(b.dir, "games.pdn")
	if err := os.WriteFile(path, []byte(fill("{}")), 0o600); err != nil {
		return 0, err
	}
	return b.withPhone(p, func(f phone) (figure, error) {
		if _, err := f.visit("/files", "#files:not([aria-busy]) #opener"); err != nil {
			return 0, err
		}
		return clock(func() error {
			if err := chromedp.Do(f.ctx, chromedp.SetUploadFiles("#picker", []string{path})); err != nil {
				return err
			}
			_, err := f.await(`shown("#entries li")`)
			return err
		})
	})
}
