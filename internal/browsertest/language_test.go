package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// newVisitorWhoReads is a visitor whose browser asks for a language.
func newVisitorWhoReads(t *testing.T, language string, on device) *tab {
	t.Helper()
	p := newVisitor(t, on)
	wish := emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: language}
	if _, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, wish); err != nil {
		t.Fatal(err)
	}
	p.visit("/")
	return p
}

func TestTheSwitchOutranksTheBrowserAndIsRemembered(t *testing.T) {
	t.Parallel()
	for on, opener := range map[device]string{phone: "#site-menu", desktop: "#language"} {
		t.Run(on.name, func(t *testing.T) {
			t.Parallel()
			p := newVisitorWhoReads(t, "nl-BE", on)
			p.expectText("#play", "Speel Amerikaans dammen")
			p.press(opener)
			p.press("#languages [lang=fr]")
			p.expectText("#play", "Jouer aux dames américaines")
			p.visit("/learn/rules")
			p.expectText("h1", "Les règles du jeu de dames")
			p.expect("fr", `() => document.querySelector("#languages [aria-pressed=true]").lang`)
		})
	}
}

func TestLessonsAndRefusalsComeInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	p := newVisitorWhoReads(t, "ru", phone)
	p.expectText("#play", "Играть в американские шашки")

	p.visit("/learn/russian-course#must-jump")
	lesson := example("course/must-jump/russian")
	p.moveIn(lesson, 24, 15)
	p.expectText(lesson+" .task", "кто должен бить")

	p.visit("/files")
	p.fill("#pasted", `[GameType "25"] 1. c3-d4 f6-e5 2. a3-b4 *`)
	p.press("#read")
	p.expectText("#game-1 .error", "Строка 1, ход 2. Здесь нужно было бить.")

	p.visit("/puzzles/solve?variant=russian&id=absent")
	p.expectText("main", "Проверьте ссылку")
}

func TestSentencesAgreeWithTheirNumbersAndNames(t *testing.T) {
	t.Parallel()
	type values = map[string]any
	black, anna := values{"key": "side.black"}, values{"nickname": "Anna {side}"}
	p := newVisitorWhoReads(t, "ru", desktop)
	for _, test := range []struct {
		page, key string
		values    values
		want      string
	}{
		{"/games", "games.moves", values{"count": 3}, "3 хода"},
		{"/games", "games.moves", values{"count": 11}, "11 ходов"},
		{"/games", "games.moves", values{"count": 21}, "21 ход"},
		{"/endgames/play", "endgame.to_go.win", values{"count": 1}, "Можно выиграть этим ходом."},
		{"/endgames/play", "endgame.to_go.win", values{"count": 21}, "При лучшей игре выигрыш за 21 ход."},
		{"/games", "status.to_move", values{"side": black}, "Ход чёрных"},
		{"/games", "status.to_move", values{"side": anna}, "Ходит Anna {side}"},
		{"/games/nonesuch", "offer.draw", values{"name": black}, "Чёрные предлагают ничью."},
		{"/games/nonesuch", "offer.draw", values{"name": anna}, "Anna {side} предлагает ничью."},
	} {
		p.visit(test.page) // which has only its own messages
		p.expect(test.want, `async (key, values) => {
			const {t} = await import(new URL("text.js", document.querySelector("script[src$='masthead.js']").src));
			return t(key, values);
		}`, test.key, test.values)
	}
}
