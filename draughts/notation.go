package draughts

import (
	"fmt"
	"strconv"
	"strings"
)

// Notation is a way to write squares. Reading needs none: numbers are read in
// every variant, and algebraic names on the 8×8 board.
type Notation string

// The notations. The 10×10 board is always written in numbers.
const (
	Customary Notation = ""          // the variant's own
	Numeric   Notation = "numeric"   // 22-18, 22x15x8
	Algebraic Notation = "algebraic" // c3-d4, c3:e5:g7
)

func (n Notation) algebraic(v Variant) bool {
	if n == Customary {
		n = variants[v].Notation
	}
	return n == Algebraic && variants[v].Size == 8
}

// Square writes a square.
func (n Notation) Square(v Variant, sq Square) string {
	if n.algebraic(v) || v.Number(sq) == 0 {
		return sq.String()
	}
	return strconv.Itoa(v.Number(sq))
}

// Move writes a legal move of p, with every landing square.
func (n Notation) Move(p Position, m Move) string { return n.Route(p, p.Routes(m)[0]) }

// Short writes a legal move of p by its two ends, or with every landing square
// if another move has the same two. It is the form of PDN and of books.
func (n Notation) Short(p Position, m Move) string {
	if m.IsCapture() {
		var list MoveList
		p.Generate(&list)
		if _, only := list.Only(m.From(), m.To()); !only {
			return n.Move(p, m)
		}
	}
	return n.join(p.Variant(), Route{m.From(), m.To()}, m.IsCapture())
}

// Route writes a route of a legal move of p.
func (n Notation) Route(p Position, route Route) string {
	var path Squares
	if len(route) > 1 {
		path, _ = between(route[0], route[1])
	}
	return n.join(p.Variant(), route, path&p.other != 0)
}

func (n Notation) join(v Variant, route Route, capture bool) string {
	sign := "-"
	if capture {
		sign = "x"
		if n.algebraic(v) {
			sign = ":"
		}
	}
	text := make([]byte, 0, 64)
	for i, sq := range route {
		if i > 0 {
			text = append(text, sign...)
		}
		text = append(text, n.Square(v, sq)...)
	}
	return string(text)
}

// FormatMove writes a legal move in the variant's customary notation.
func (p Position) FormatMove(m Move) string { return Customary.Move(p, m) }

// ParseSquare reads a square's number or, on the 8×8 board, its algebraic name.
func (v Variant) ParseSquare(text string) (Square, error) {
	size := variants[v].Size
	if text != "" && strings.TrimLeft(text, "0123456789") == "" {
		number, _ := strconv.Atoi(text) // a number too large for an int is off the board too
		if sq, ok := v.Square(number); ok {
			return sq, nil
		}
		return 0, fmt.Errorf("square %.12s is off the board, which has 1 to %d", text, size*size/2)
	}
	if len(text) < 2 || len(text) > 3 || !isLetter(text[0]) || !isDigit(text[1]) || !isDigit(text[len(text)-1]) {
		return 0, fmt.Errorf("%.12q is not a square", text)
	}
	if size != 8 {
		return 0, fmt.Errorf("%s is not a square of the %d×%[2]d board, which are numbered 1 to %d", text, size, size*size/2)
	}
	file, rank := int(text[0]|0x20-'a'), int(text[1])-'1'
	if len(text) > 2 || file >= size || rank < 0 || rank >= size {
		return 0, fmt.Errorf("square %s is off the board, which has a1 to h8", text)
	}
	sq, dark := v.SquareAt(file, rank)
	if !dark {
		return 0, fmt.Errorf("square %s is light, and play is on the dark squares", text)
	}
	return sq, nil
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
