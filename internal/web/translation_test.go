package web

// These tests hold each language's catalogue against the English one.

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var (
	placeholder = regexp.MustCompile(`\{(\w*)(:\w*)?\}`)
	digits      = regexp.MustCompile(`\d+`)
	// declinable matches the keys of sideName and variantName in static/js/text.js, and the colours in a file.
	declinable  = regexp.MustCompile(`^(side|colour)\.\w+$|^(variant)\.\w+\.full$`)
	pluralNames = map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	// namedBy says which kind of name each placeholder may hold.
	namedBy = map[string]string{"side": "side", "other": "side", "winner": "side", "loser": "side", "name": "variant"}
)

// pluralForms returns the forms that a language has for counts from 1, and whether each is for 1 alone.
func pluralForms(code string) map[string]bool {
	forms := map[string]bool{}
	for count := 1; count <= 200; count++ {
		forms[pluralNames[plural.Cardinal.MatchPlural(language.MustParse(code), count, 0, 0, 0, 0)]] = count == 1
	}
	return forms
}

// originals maps each key that a language must have to the English that it translates.
func originals(source map[string]string, code string) map[string]string {
	required := map[string]string{}
	for key, message := range source {
		if base, isPlural := strings.CutSuffix(key, ".other"); isPlural {
			for form, onlyOne := range pluralForms(code) {
				if required[base+"."+form] = message; onlyOne {
					required[base+"."+form] = source[base+".one"]
				}
			}
		} else if base, isOne := strings.CutSuffix(key, ".one"); !isOne || source[base+".other"] == "" {
			required[key] = message
		}
	}
	return required
}

// translationFaults lists all that keeps a catalogue from standing in for the English one.
func translationFaults(source map[string]string, c catalogue) (faults []string) {
	required, declensions := originals(source, c.Language), declensionsNeeded(source, c)
	maps.Copy(required, declensions)
	for key := range required {
		if c.Messages[key] == "" {
			faults = append(faults, key+" is missing")
		}
	}
	for key, message := range c.Messages {
		original := required[key]
		if base, isOne := strings.CutSuffix(key, ":1"); isOne {
			original = source[base+".one"]
		} else if base, isNamed := strings.CutSuffix(key, ":nickname"); isNamed {
			original = source[base]
		}
		want, got := placeholders(original), placeholders(message)
		switch {
		case original == "":
			faults = append(faults, key+" is surplus")
		case got != want && (got != strings.Replace(want, "number", "count", 1) || !isCounted(source, key)):
			faults = append(faults, fmt.Sprintf("%s has the placeholders [%s], not [%s]", key, got, want))
		case slices.ContainsFunc(digits.FindAllString(original, -1), func(n string) bool { return !slices.Contains(digits.FindAllString(message, -1), n) }):
			faults = append(faults, key+" has lost a number")
		}
	}
	slices.Sort(faults)
	return faults
}

// declensionsNeeded maps the key of each name, in each form that a placeholder asks for, to its English.
func declensionsNeeded(source map[string]string, c catalogue) map[string]string {
	asked := map[string][]string{}
	for _, message := range c.Messages {
		for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
			if kind, form := namedBy[match[1]], match[2]; form != "" {
				asked[kind] = append(asked[kind], form)
			}
		}
	}
	needed := map[string]string{}
	for key, name := range source {
		if kind := declinable.FindStringSubmatch(key); kind != nil {
			for _, form := range asked[strings.Replace(kind[1], "colour", "side", 1)+kind[2]] {
				needed[key+form] = name
			}
		}
	}
	return needed
}

func isCounted(source map[string]string, key string) bool {
	return source[key[:max(0, strings.LastIndexAny(key, ".:"))]+".other"] != ""
}

// placeholders names what a message needs. A form counts only where no name could take it.
func placeholders(message string) string {
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
		if namedBy[match[1]] == "" {
			match[1] += match[2]
		}
		names = append(names, match[1])
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for _, l := range locales {
		for _, fault := range translationFaults(english.text().Messages, l.text()) {
			t.Errorf("locales/%s: %s", l.Code, fault)
		}
	}
}

func TestAFaultyTranslationIsFound(t *testing.T) {
	russian := must(loadCatalogue("ru"))
	for _, test := range []struct{ key, message, want string }{
		{"nav.play", "", "nav.play is missing"},
		{"nav.rest", "Отдых", "nav.rest is surplus"},
		{"games.moves.few", "", "games.moves.few is missing"},
		{"games.moves.other", "{count} хода", "games.moves.other is surplus"},
		{"nav.play:1", "Играть", "nav.play:1 is surplus"},
		{"puzzle.took.one", "Вы выиграли шашку.", "puzzle.took.one has the placeholders [], not [count]"}, // it also serves 21
		{"player.level", "Уровень {stage}", "player.level has the placeholders [stage], not [level]"},
		{"player.level", "Уровень {level:dative}", "player.level has the placeholders [level:dative], not [level]"},
		{"files.game", "Партия {count}", "files.game has the placeholders [count], not [number]"},
		{"side.black:dative", "", "side.black:dative is missing"},
		{"side.black:vocative", "чёрные", "side.black:vocative is surplus"},
		{"reason.long_diagonal", "Дамка 50 ходов держала большак.", "reason.long_diagonal has lost a number"},
	} {
		changed := catalogue{"ru", maps.Clone(russian.Messages)}
		if changed.Messages[test.key] = test.message; test.message == "" {
			delete(changed.Messages, test.key)
		}
		if got := translationFaults(english.text().Messages, changed); !slices.Equal(got, []string{test.want}) {
			t.Errorf("%s: %q gives %q, want %s", test.key, test.message, got, test.want)
		}
	}
}
