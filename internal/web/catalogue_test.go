package web

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

// wording finds a message as static/js/text.js does, or fails the test.
func wording(t *testing.T, key string, variant draughts.Variant) string {
	t.Helper()
	messages := english.text().Messages
	for _, form := range []string{key + "." + variant.String(), key + ".other", key} {
		if messages[form] != "" {
			return messages[form]
		}
	}
	t.Errorf("no message %q for %s", key, variant)
	return ""
}

func TestEveryRefusalAndEndingHasASentence(t *testing.T) {
	for _, variant := range draughts.Variants() {
		for _, rule := range draughts.AllRules() {
			wording(t, "rule."+string(rule), variant)
		}
		for _, reason := range draughts.AllReasons() {
			wording(t, "reason."+string(reason), variant)
		}
		for _, draw := range variant.Rules().Draws {
			wording(t, "countdown."+string(draw.Reason), variant)
		}
	}
}

func TestSentencesAboutDrawsGiveTheRealLimits(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for _, variant := range draughts.Variants() {
		for _, draw := range variant.Rules().Draws {
			sentence := wording(t, "reason."+string(draw.Reason), variant)
			if said := number.FindString(sentence); said != "" && said != fmt.Sprint(draw.Plies/2) {
				t.Errorf("%s allows %d plies, but we say %q", variant, draw.Plies, sentence)
			}
		}
	}
}

func TestScriptsAskOnlyForMessagesThatExist(t *testing.T) {
	var sections []string
	for key := range english.text().Messages {
		section, _, _ := strings.Cut(key, ".")
		sections = append(sections, section)
	}
	quotedKey := regexp.MustCompile(`"((?:` + strings.Join(sections, "|") + `)\.[\w.]+)"`)

	scripts := append(must(fs.Glob(files, "static/js/*.js")), must(fs.Glob(files, "static/js/*/*.js"))...)
	found := 0
	for _, script := range scripts {
		for _, match := range quotedKey.FindAllSubmatch(must(files.ReadFile(script)), -1) {
			wording(t, string(match[1]), draughts.American)
			found++
		}
	}
	if found == 0 {
		t.Error("found no key in any script")
	}
}

func TestAScriptComesWithJustTheMessagesItCanAskFor(t *testing.T) {
	c := catalogue{Messages: map[string]string{
		"game.undo": "a", "game.undone": "b", "game.pieces.one": "c", "rule.flying.russian": "d", "side.white:genitive": "e", "home.play": "f",
	}}
	const script = "t(\"game.undo\");t(\"game.pieces\",n);t(`rule.${r}`);t(\"side.white\");home.play()"
	const want = `globalThis.messages={"game.pieces.one":"c","game.undo":"a","rule.flying.russian":"d","side.white:genitive":"e"};` + script
	if got := string(c.with([]byte(script))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
