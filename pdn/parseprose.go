package pdn

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode"
)

// number takes a move number, which need not have its dot.
func (p *parser) number(i int, afterBlank bool) int {
	digitsEnd := p.skip(i, digits)
	end := p.skip(digitsEnd, ".")
	if p.at(end) == ')' && len(p.outer) == 0 { // "12)"
		end++
	}
	next, _ := p.space(end)
	_, moveEnd, _ := p.move(next, p.codes)
	moveFollows := moveEnd > next
	switch {
	case digitsEnd-i > 5, end == digitsEnd && p.at(next) != '.' && !p.hasPrefix(next, "…") && (!moveFollows || next == end || digitsEnd-i > 3):
		return p.word(i, afterBlank)
	case p.inProse && (!moveFollows || p.unknown), p.ended && len(p.outer) > 0, p.ended && !moveFollows && p.at(next) != '.':
		p.addProse(i, end)
		return end
	}
	number, _ := strconv.Atoi(string(p.text[i:digitsEnd]))
	if len(p.outer) == 0 {
		if p.ended || afterBlank && number == 1 && p.moves > 1 {
			return i
		}
		if p.firstNumber == 0 && p.moves == 0 {
			p.firstNumber, p.plainFirst = number, p.at(digitsEnd+1) != '.' && p.at(next) != '.' && !p.hasPrefix(next, "…")
		}
		p.body = p.body || moveFollows || len(p.tags) > 0
	}
	p.sinceNumber, p.inProse = 0, false
	return end
}

// word takes what is no token of PDN. It is kept as a comment, unless it could
// be a mistyped move: passing over that would change the game.
func (p *parser) word(i int, afterBlank bool) int {
	end := p.wordEnd(i)
	word := p.text[i:end]
	inMainLine := len(p.outer) == 0 && !p.ended
	switch {
	case p.startsLine(i) && p.startsTagName(i) && bytes.Contains(p.text[i:p.lineEnd(i)], []byte(`"]`)):
		tag, end, _ := p.tag(i) // it has lost its opening bracket
		return p.addTag(tag, i, end, afterBlank)
	case inMainLine && p.body && !p.inProse && p.tags.Get("Result") == string(word):
		return p.terminate(i, end)
	case p.inProse:
	case len(bytes.TrimFunc(word, func(r rune) bool { return unicode.Is(unicode.Dash, r) })) == 0:
		if p.dashIsFiller(end) {
			return end
		}
	case inMainLine && p.body && !p.unknown && bytes.ContainsAny(word, digits):
		p.fail(i, fmt.Errorf("%w: %.40q is not a move; a comment belongs in {braces}", ErrSyntax, word))
	}
	p.prose = p.prose || bytes.ContainsFunc(word, unicode.IsLetter)
	p.addProse(i, end)
	return end
}

// dashIsFiller judges a lone dash that ends at i. It may stand for an unknown
// move, which ends the known ones, or open a remark, or only fill a gap.
func (p *parser) dashIsFiller(i int) bool {
	next, _ := p.space(i)
	_, moveEnd, _ := p.move(next, p.codes)
	moveFollows := moveEnd > next
	if moveFollows && !p.unknown && (p.moves == 0 && p.tags.index("FEN") >= 0 || p.firstNumber > 0 && p.sinceNumber == 1) {
		return true // "1. - 19-23" or "1. 32-28 - 19-23"
	}
	if r, _ := p.runeAt(next); p.body && (moveFollows || !unicode.IsLetter(r)) {
		p.unknown = true
	}
	return false
}

// addProse adds bare text to the comment that it continues, or starts one.
func (p *parser) addProse(start, end int) {
	last := len(p.items) - 1
	if p.inProse && (!p.afterBlank || last >= p.kept) && end-int(p.items[last].start) < MaxTokenBytes/2 {
		p.items[last].end = int32(end)
		return
	}
	p.add(proseItem, start, end)
	p.inProse = true
}
