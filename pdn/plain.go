package pdn

import "encoding/binary"

// This file holds the quick ways to read what most of a file is: tags and moves
// that keep to the standard. They stop at anything else, for token to take.

// plainTags takes the tags from i on that need no tidying, one to a line.
func (p *parser) plainTags(i int) int {
	for len(p.tags) < len(p.seen) {
		start := i
		if p.at(start) == '\r' {
			start++
		}
		if p.at(start) == '\n' {
			start++
		}
		name, value, size := plainTag(p.text[start:])
		if size == 0 || size > MaxTokenBytes {
			break
		}
		tag := &p.seen[len(p.tags)]
		if tag.Name != string(name) {
			tag.Name = string(name)
		}
		if tag.Value != string(value) {
			tag.Value = string(value)
		}
		if p.addTag(*tag, start, start+size, false) == start {
			break
		}
		i = start + size
	}
	return i
}

// plainTag splits the tag that text starts with. The size is 0 if it is not plain.
func plainTag(text []byte) (name, value []byte, size int) {
	space := 1
	for space < len(text) && isLetter(text[space]) {
		space++
	}
	if space == 1 || space+2 >= len(text) || text[0] != '[' || text[space] != ' ' || text[space+1] != '"' || text[space+2] == ' ' {
		return nil, nil, 0
	}
	end := space + 2
	for end < len(text) && text[end]-' ' < 0x7f-' ' && text[end] != '"' {
		end++
	}
	if end+1 >= len(text) || text[end] != '"' || text[end+1] != ']' || text[end-1] == ' ' || text[end-1] == '\\' {
		return nil, nil, 0
	}
	return text[1:space], text[space+2 : end], end + 2
}

// tens holds what the first character of a square adds to its code, and
// firstFile for a character that starts none.
var tens = func() (table [256]code) {
	for i := range table {
		switch c := byte(i); {
		case isDigit(c):
			table[i] = 10 * code(c-'0')
		case 'a' <= c && c <= 'h':
			table[i] = firstAlgebraic + 10*code(c-'a')
		default:
			table[i] = firstFile
		}
	}
	return table
}()

// plainMoves takes the move numbers from i on, and the moves that are two
// squares and a sign, or a file and a square.
func (p *parser) plainMoves(i int) int {
	text, items, codes := p.text, p.items, p.codes
	sinceNumber, landed := p.sinceNumber, codes[len(codes)-1]
	for i+16 < len(text) && len(items) < MaxGameTokens {
		start := i + 1
		if gap := text[i]; gap != ' ' && gap != '\n' {
			if gap == '\r' && text[start] == '\n' {
				start++
			} else if start = i; text[i-1] != '.' {
				break
			}
		}
		for text[start] == ' ' && start < i+8 {
			start++
		}
		word := binary.LittleEndian.Uint64(text[start:])
		if byte(word>>16) == '.' && byte(word)-'1' < 9 && isDigit(byte(word>>8)) {
			i, sinceNumber = start+3, 0
			continue
		}
		if byte(word>>8) == '.' && byte(word)-'1' < 9 {
			i, sinceNumber = start+2, 0
			continue
		}
		if file, toFile, rank := code(word)-'a', code(word>>8)-'a', code(word>>16)-'1'; file|toFile|rank < 8 && byte(word>>24) <= ' ' { // ed4
			i, sinceNumber, landed = start+3, sinceNumber+1, firstAlgebraic+10*toFile+rank+1
			items = append(items, item{squares: 2, start: int32(start), end: int32(i), link: int32(len(codes))})
			codes = append(codes, firstFile+file, landed)
			continue
		}
		word, short := padded(word)
		fromTens, fromUnits, sign := tens[byte(word)], code(word>>8)-'0', byte(word>>16)
		from := fromTens + fromUnits
		if fromTens == firstFile || fromUnits > 9 || from == 0 {
			break
		}
		word, alsoShort := padded(word >> 24)
		toTens, toUnits := tens[byte(word)], code(word>>8)-'0'
		to := toTens + toUnits
		if !plainSigns[sign] || toTens == firstFile || toUnits > 9 || to == 0 || byte(word>>16) > ' ' ||
			from == to || from == landed || (from < firstAlgebraic) != (to < firstAlgebraic) {
			break
		}
		i, sinceNumber, landed = start+5-short-alsoShort, sinceNumber+1, to
		items = append(items, item{})
		it := &items[len(items)-1]
		it.squares, it.captures, it.start, it.end, it.link = 2, sign != '-', int32(start), int32(i), int32(len(codes))
		codes = append(codes, from, to)
	}
	if added := len(items) - len(p.items); added > 0 {
		p.moves, p.lastMove = p.moves+added, len(items)-1
	}
	p.items, p.codes, p.sinceNumber = items, codes, sinceNumber
	return i
}

// padded puts a 0 before the bytes of word if the second is no digit, and then
// added is 1. It gives every move one shape, "06-11 ", with no branch.
func padded(word uint64) (_ uint64, added int) {
	short := (9 - uint64(byte(word>>8)-'0')) >> 63
	return word<<(8*short) | -short&'0', int(short)
}

var plainSigns = [256]bool{'-': true, 'x': true, ':': true}
