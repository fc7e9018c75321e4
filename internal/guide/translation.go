package guide

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// wordKeys are the fields that hold words. A translation has these and no others.
var wordKeys = []string{"title", "description", "ask", "wrong", "miss", "done"}

// facts finds what a translation must carry over: squares, numbers and the targets of links.
var facts = regexp.MustCompile(`\{\w*\}|\d+|\]\(.*?\)`)

// translateAll rewrites each English source in the words of the file at its address.
func translateAll(sources []source, translation fs.FS, pattern string) error {
	files, err := fs.Glob(translation, pattern)
	if err != nil {
		return err
	}
	for i, english := range sources {
		file := english.address() + ".md"
		at := slices.Index(files, file)
		if at < 0 {
			return place{file, 1}.fault("missing; it must translate %s", english.header.file)
		}
		files = slices.Delete(files, at, at+1)
		words, err := readSource(translation, file)
		if err != nil {
			return err
		}
		if sources[i], err = english.translated(words); err != nil {
			return err
		}
	}
	if len(files) > 0 {
		return place{files[0], 1}.fault("no English file has this name; a translation leaves off the three digits")
	}
	return nil
}

// translated returns the source with a board for each variant apart, since a
// translation groups the variants by their words, not by their positions.
func (s source) translated(words source) (source, error) {
	header, err := s.header.translated(words.header)
	if err != nil {
		return s, err
	}
	unused := map[string]block{}
	for _, board := range words.boards {
		for _, variant := range board.words {
			if _, twice := unused[variant]; twice {
				return s, board.fault("the lesson already has a board for %s", variant)
			}
			unused[variant] = board
		}
	}
	var boards []block
	for _, english := range s.boards {
		for _, variant := range english.words {
			wording, found := unused[variant]
			if !found {
				return s, words.header.fault("there is no board for %s", variant)
			}
			delete(unused, variant)
			board, err := english.translated(wording)
			if err != nil {
				return s, err
			}
			board.words = []string{variant}
			boards = append(boards, board)
		}
	}
	for variant, board := range unused {
		return s, board.fault("the English lesson has no board for %s", variant)
	}
	return source{order: s.order, name: s.name, header: header, boards: boards}, nil
}

// translated returns the block with its words replaced, in order, by those of another.
func (b block) translated(words block) (block, error) {
	fields, given := slices.Clone(b.fields), words.fields
	for i, f := range fields {
		if !slices.Contains(wordKeys, f.key) {
			continue
		}
		moves, english := "", f.value
		if f.key == "wrong" {
			cut := strings.Index(f.value, "|") + 1
			moves, english = f.value[:cut], strings.TrimSpace(f.value[cut:])
		}
		if len(given) == 0 {
			return b, words.fault("nothing translates %s: %s", f.key, english)
		}
		if given[0].key != f.key {
			return b, given[0].fault("expected %s, to translate: %s", f.key, english)
		}
		if err := keepsFacts(given[0].place, english, given[0].value); err != nil {
			return b, err
		}
		fields[i], given = field{given[0].place, f.key, moves + given[0].value}, given[1:]
	}
	if len(given) > 0 {
		return b, given[0].fault("the English has no more words for this %s to translate", given[0].key)
	}
	if hasText := strings.TrimSpace(b.text) != ""; hasText != (strings.TrimSpace(words.text) != "") {
		return b, words.fault("text must follow this block if, and only if, it does in English")
	}
	return block{words.place, b.words, fields, words.text}, keepsFacts(words.place, b.text, words.text)
}

func keepsFacts(at place, english, translated string) error {
	factsOf := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(facts.FindAllString(text, -1))))
	}
	if want, got := factsOf(english), factsOf(translated); !slices.Equal(got, want) {
		return at.fault("the squares, numbers and links are %v, but %v in English", got, want)
	}
	return nil
}
