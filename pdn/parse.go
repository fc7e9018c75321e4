package pdn

import (
	"fmt"
	"strings"
)

type kind uint8

const (
	moveItem kind = iota
	commentItem
	proseItem // a comment that had no braces
	markItem
	setupItem
	openItem
	closeItem
)

// item is a token of a game's body.
type item struct {
	kind       kind
	squares    uint8 // how many a move has
	captures   bool  // a move is written as a capture
	start, end int32 // in the text
	// For a move, link is the index of its first code; for an opening bracket, the
	// distance to the closing one; for that, the number of moves between them.
	link int32
}

// level is the state of the main line, or of a bracket that is open.
type level struct {
	open      int // the index of its bracket
	firstCode int
	moves     int
	lastMove  int  // the index of a move that another hop could extend, or -1
	playable  bool // it holds a move, a variation or a setup
	prose     bool // it holds words, so it is no variation
	unknown   bool // a dash has stood for a move
}

// parser splits off the text of one game, and reads all of it that does not
// depend on the variant. Its memory serves one game after another.
type parser struct {
	scanner
	items []item
	codes []code
	outer []level
	reuse bool    // even the memory that is handed out with a game
	seen  [64]Tag // by place in the header: most repeat those of the game before
	draft
}

// draft is the part of a parser that starts empty with each game.
type draft struct {
	level
	tags        Tags
	fenAt       int
	firstNumber int
	plainFirst  bool // the first number lacks the dots of a second player's move
	sinceNumber int  // plies in the main line since the last move number
	body        bool // the header is over
	inProse     bool
	fault       *fault

	ended      bool // by a result or *
	end, kept  int  // after that, the text and the items that are surely this game's
	afterBlank bool // an empty line has come since
}

// parse reads the game at the start of text, and returns its length.
func (p *parser) parse(text []byte) int {
	p.scanner, p.items, p.codes, p.outer = scanner{text: text}, p.items[:0], p.codes[:0], p.outer[:0]
	if !p.reuse {
		p.tags = nil
	}
	p.draft = draft{level: level{lastMove: -1}, tags: p.tags[:0]}
	for i := 0; ; {
		if !p.body && len(p.outer) == 0 {
			i = p.plainTags(i)
		} else if p.moves > 0 && !p.ended && !p.inProse && !p.unknown {
			i = p.plainMoves(i)
		}
		start, lines := p.space(i)
		if p.ends(start) {
			p.finish()
			return start
		}
		p.afterBlank = p.ended && (p.afterBlank || lines > 1)
		if i = p.token(start, lines > 1); i == start {
			if p.ended {
				p.items, start = p.items[:p.kept], p.end
			}
			p.finish()
			return start
		}
		if i-start > MaxTokenBytes {
			p.fail(start, errLongToken)
		}
		if len(p.items) > MaxGameTokens {
			p.fail(start, errManyTokens)
			p.forget()
		}
		if p.ended && !p.afterBlank {
			p.end, p.kept = i, len(p.items)
		}
	}
}

// token takes the token at i and returns its end, or i if it starts the next game.
func (p *parser) token(i int, afterBlank bool) int {
	switch c := p.at(i); {
	case c == '[':
		return p.bracket(i, afterBlank)
	case c == '{':
		end, closed := p.comment(i)
		if !closed {
			p.fail(i, fmt.Errorf("%w: a comment is opened with { and never closed", ErrSyntax))
			p.body = true
			return end
		}
		p.add(commentItem, i+1, end)
		return end + 1
	case c == '%' && (!p.inProse || p.startsLine(i)), c == ';' && p.startsLine(i):
		end := p.lineEnd(i)
		p.add(commentItem, i+1, end)
		return end
	case c == '}', c == '.', c == ',', c == ';', c == 0xe2 && p.hasPrefix(i, "…"):
		_, size := p.runeAt(i)
		return i + size
	case c == '(':
		return p.openBracket(i)
	case c == ')':
		p.closeBracket(i)
		return i + 1
	case c == '!', c == '?':
		return p.mark(i, p.skip(i, "!?"))
	case c == '$' && isDigit(p.at(i+1)):
		return p.mark(i, p.skip(i+1, digits))
	case c == '*' && p.lastMove >= 0 && !p.ended && p.touchesMove(i):
		return p.mark(i, i+1)
	case c == '*':
		return p.terminate(i, i+1)
	case c == '/' && p.hasPrefix(i, "/FEN"):
		return p.setup(i)
	}
	if end, _ := p.result(i); end > i {
		return p.terminate(i, end)
	}
	first := len(p.codes)
	codes, end, captures := p.move(i, p.codes)
	switch {
	case end == i && isDigit(p.at(i)):
		return p.number(i, afterBlank)
	case end == i:
		return p.word(i, afterBlank)
	case p.ended && len(p.outer) == 0 && (!p.inProse || p.startsLine(i)):
		return i
	case p.ended || p.unknown:
		p.addProse(i, end)
	default:
		p.codes = codes
		p.addMove(i, end, first, captures)
	}
	return end
}

func (p *parser) fail(offset int, err error) {
	if p.fault == nil {
		p.fault = &fault{offset: offset, err: err}
	}
}

// forget frees the memory of a refused game, whose end has still to be found.
func (p *parser) forget() {
	p.items, p.outer = p.items[:0], p.outer[:0]
	p.level, p.kept, p.inProse = level{lastMove: -1}, 0, false
}

func (p *parser) add(k kind, start, end int) {
	p.items, p.inProse = append(p.items, item{kind: k, start: int32(start), end: int32(end)}), false
}

func (p *parser) textOf(it *item) []byte { return p.text[it.start:it.end] }

// addMove adds the move whose codes run from first. One side's hops written as
// separate plies are joined: the other side cannot move from where they land.
func (p *parser) addMove(start, end, first int, captures bool) {
	move := item{moveItem, uint8(len(p.codes) - first), captures, int32(start), int32(end), int32(first)}
	p.inProse, p.body, p.playable = false, true, true
	if p.lastMove >= 0 && p.codes[first-1] == p.codes[first] {
		if last := &p.items[p.lastMove]; p.jumps(last) && p.jumps(&move) && last.squares < maxSquares {
			p.codes = append(p.codes[:first], p.codes[first+1:]...)
			last.squares, last.end = last.squares+move.squares-1, move.end
			return
		}
	}
	p.lastMove, p.moves, p.sinceNumber = len(p.items), p.moves+1, p.sinceNumber+1
	p.items = append(p.items, move)
}

// jumps reports whether a move looks like a capture on any board.
func (p *parser) jumps(move *item) bool {
	from, to := p.codes[move.link], p.codes[move.link+1]
	const longestStep = 6
	return move.captures || to < firstAlgebraic && max(from, to)-min(from, to) > longestStep
}

// touchesMove tells the * of a forced move from the one that ends a game.
func (p *parser) touchesMove(i int) bool {
	last := &p.items[len(p.items)-1]
	return int(last.end) == i && (last.kind == moveItem || last.kind == markItem)
}

func (p *parser) mark(start, end int) int {
	if p.inProse {
		p.addProse(start, end)
	} else {
		p.add(markItem, start, end)
	}
	return end
}

func (p *parser) openBracket(i int) int {
	if end := p.skip(i+1, "!?"); end > i+1 && p.at(end) == ')' {
		return p.mark(i, end+1)
	}
	if len(p.outer) == MaxNesting {
		p.fail(i, errDeepNesting)
		p.forget()
	}
	p.outer = append(p.outer, p.level)
	p.level = level{open: len(p.items), firstCode: len(p.codes), lastMove: -1, unknown: p.unknown}
	p.add(openItem, i, i+1)
	return i + 1
}

// closeBracket ends a variation, or turns prose in round brackets into a comment.
func (p *parser) closeBracket(i int) {
	if len(p.outer) == 0 {
		return
	}
	inner := p.level
	p.level, p.outer = p.outer[len(p.outer)-1], p.outer[:len(p.outer)-1]
	p.lastMove = -1
	if open := &p.items[inner.open]; inner.prose || !inner.playable {
		p.items, p.codes = p.items[:inner.open], p.codes[:inner.firstCode]
		p.add(commentItem, int(open.end), i)
		return
	}
	p.items[inner.open].link, p.playable = int32(len(p.items)-inner.open), true
	p.add(closeItem, i, i+1)
	p.items[len(p.items)-1].link = int32(inner.moves)
}

func (p *parser) setup(i int) int {
	open := p.skip(i+len("/FEN"), blanks)
	closing := open + 1
	for p.at(closing) != '"' && !isLineEnd(p.at(closing)) && !p.ends(closing) {
		closing++
	}
	end := p.skip(closing+1, blanks)
	switch {
	case p.ended:
		return i
	case p.at(open) != '"' || p.at(closing) != '"' || p.at(end) != '/':
		p.fail(i, fmt.Errorf(`%w: a setup is written /FEN "…"/`, ErrSyntax))
		return min(closing, len(p.text))
	}
	p.add(setupItem, open+1, closing)
	p.lastMove, p.body, p.playable, p.unknown = -1, true, true, false
	return end + 1
}

// terminate takes a result or a *.
func (p *parser) terminate(start, end int) int {
	written := p.text[start:end]
	if len(p.outer) > 0 || p.inProse && !p.body && len(p.tags) == 0 {
		p.addProse(start, end)
		return end
	}
	p.ended, p.body, p.inProse, p.afterBlank = true, true, false, false
	switch tag := p.tags.Get("Result"); {
	case written[0] == '*' || tag == string(written):
	case !known(tag):
		p.tags.Set("Result", tidy(string(written)))
	case score([]byte(tag)) != score(written):
		p.add(commentItem, start, end)
	}
	return end
}

func score(result []byte) [2]int {
	_, halves := (&scanner{text: result}).result(0)
	return halves
}

// finish checks what can be judged only at the game's end.
func (p *parser) finish() {
	if len(p.outer) > 0 && p.open < len(p.items) {
		p.fail(int(p.items[p.open].start), fmt.Errorf("%w: a variation is opened with ( and never closed", ErrSyntax))
	}
	if !p.body && len(p.tags) == 0 {
		p.fail(0, fmt.Errorf("%w: the text has neither tags nor moves", ErrSyntax))
	}
	// On other scales a result looks like a move: 4-6.
	if p.lastMove >= 0 && !p.ended && p.fault == nil {
		if last := &p.items[p.lastMove]; strings.ReplaceAll(p.tags.Get("Result"), " ", "") == string(p.textOf(last)) {
			p.items, p.moves = append(p.items[:p.lastMove], p.items[p.lastMove+1:]...), p.moves-1
		}
	}
}
