package pdn

import (
	"fmt"
	"strings"
	"unicode"
)

// maxTagLines bounds the search for the end of a tag that an editor has wrapped.
const maxTagLines = 8

// bracket takes a tag, or a remark in square brackets among the moves.
func (p *parser) bracket(i int, afterBlank bool) int {
	if p.body && p.startsTag(i) {
		return i
	}
	name := p.skip(i, "[ \t")
	tag, end, quoted := p.tag(name)
	switch {
	case tag == Tag{}:
		return end
	case p.at(name) == '%', !quoted && (p.body || len(p.outer) > 0) && (!p.startsLine(i) || !p.ended && !afterBlank):
		p.add(commentItem, i, end)
		return end
	}
	return p.addTag(tag, i, end, afterBlank)
}

func (p *parser) addTag(tag Tag, start, end int, afterBlank bool) int {
	// A header ends without a body only where another plainly starts.
	if p.body || len(p.tags) > 0 && tag.is(p.tags[0].Name) && (afterBlank || tag.is("FEN")) {
		return start
	}
	if isFEN := tag.is("FEN"); isFEN || tag.is("GameType") {
		if i := p.tags.index(tag.Name); i >= 0 && p.fault == nil {
			if earlier := p.tags[i].Value; known(earlier) && known(tag.Value) && earlier != tag.Value {
				p.fail(start, fmt.Errorf("%w: the header has two %s tags that differ", ErrSyntax, tag.Name))
			} else if known(tag.Value) {
				p.tags[i] = tag
			}
			return end
		}
		if isFEN {
			p.fenAt = start
		}
	}
	if len(p.tags) == MaxTags {
		p.fail(start, errManyTags)
		return end
	}
	if p.tags == nil {
		p.tags = make(Tags, 0, 10)
	}
	p.tags, p.inProse = append(p.tags, tag), false
	return end
}

// tag reads a tag whose name starts at i, just inside its bracket.
func (s *scanner) tag(i int) (tag Tag, end int, quoted bool) {
	open := i
	for c := s.at(open); c != '"' && c != ']' && c != '[' && !isLineEnd(c) && !s.ends(open); c = s.at(open) {
		open++
	}
	if next, lines := s.space(open); lines == 1 && s.at(next) == '"' { // wrapped before its value
		open = next
	}
	if s.at(open) != '"' { // [Round 17] or [Empty]
		text := strings.TrimSpace(string(s.text[i:open]))
		if split := strings.IndexFunc(text, unicode.IsSpace); split >= 0 {
			text, tag.Value = text[:split], strings.Trim(tidy(text[split:]), "“”„«»'")
		}
		if tag.Name = text; s.at(open) == ']' {
			open++
		}
		return tag, open, false
	}
	valueEnd, end := s.tagValue(open + 1)
	text := string(s.text[i:valueEnd])
	return Tag{tidy(text[:open-i]), strings.ReplaceAll(tidy(text[open+1-i:]), `\"`, `"`)}, end, true
}

// tagValue finds the end of a value and of its tag. A quote ends the value
// only before the bracket or the line's end, since not all are escaped.
func (s *scanner) tagValue(start int) (valueEnd, end int) {
	valueEnd, lines := -1, 0 // the end to settle for, should no better one come
	for i := start; ; i++ {
		c := s.at(i)
		switch {
		case c > '"':
		case c == '"':
			after := s.skip(i+1, blanks)
			escaped, bracket := s.text[i-1] == '\\', s.at(after) == ']'
			switch {
			case bracket && !escaped:
				return i, after + 1
			case bracket && valueEnd < 0: // "C:\games\"]
				valueEnd, end = i, after+1
			case escaped:
			case valueEnd >= 0:
				return valueEnd, end
			case isLineEnd(s.at(after)):
				return i, after
			}
		case isLineEnd(c) || s.ends(i):
			if valueEnd >= 0 && lines == 0 {
				return valueEnd, end
			}
			if lines == 0 {
				if valueEnd, end = i, i; i > start && s.text[i-1] == ']' {
					return i - 1, i
				}
			}
			next, ends := s.space(i)
			if lines++; ends != 1 || lines == maxTagLines || s.at(next) == '[' {
				return valueEnd, end
			}
			i = next - 1
		}
	}
}

// tidy puts a tag's text on one line, with no space around it.
func tidy(text string) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			text = strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
			break
		}
	}
	return strings.TrimSpace(text)
}
