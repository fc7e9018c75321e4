package draughts

import (
	"errors"
	"fmt"
	"strings"
)

// maxFENBytes is the longest FEN that is read; a full board needs about 200.
const maxFENBytes = 1024

// FENError says why a FEN is refused.
type FENError struct {
	FEN string
	Err error
}

func (e *FENError) Error() string {
	const shown = 60
	if len([]rune(e.FEN)) > shown {
		return fmt.Sprintf("bad FEN %.*q…: %v", shown, e.FEN, e.Err)
	}
	return fmt.Sprintf("bad FEN %q: %v", e.FEN, e.Err)
}

func (e *FENError) Unwrap() error { return e.Err }

// FEN writes the position in the variant's customary notation.
func (p Position) FEN() string { return Customary.FEN(p) }

// FEN writes a position, such as "B:W18,K22:B1,2", its squares in number order.
func (n Notation) FEN(p Position) string {
	const letters = "WB"
	v := p.Variant()
	fen := append(make([]byte, 0, 128), letters[p.Turn()])
	for _, side := range [...]Side{White, Black} {
		fen = append(fen, ':', letters[side])
		separator := ""
		for _, sq := range numbering[v].squares[1 : 1+v.Squares().Len()] {
			if !p.Pieces(side).Has(sq) {
				continue
			}
			fen, separator = append(fen, separator...), ","
			if p.kings.Has(sq) {
				fen = append(fen, 'K')
			}
			fen = append(fen, n.Square(v, sq)...)
		}
	}
	return string(fen)
}

// ParseFEN reads a position such as "B:W18,24,K10:B1-4,K22". It takes either
// case, spaces, a final dot and the [FEN "…"] of a PDN tag. The error is a
// [*FENError].
func (v Variant) ParseFEN(fen string) (Position, error) {
	setup, err := v.ParseSetup(fen)
	if err != nil {
		return Position{}, err
	}
	p, err := setup.Position()
	if err != nil {
		return Position{}, &FENError{fen, err}
	}
	return p, nil
}

// ParseSetup is ParseFEN without the checks of [Setup.Position], for callers
// that repair a position first.
func (v Variant) ParseSetup(fen string) (Setup, error) {
	if len(fen) > maxFENBytes {
		return Setup{}, &FENError{fen[:maxFENBytes], fmt.Errorf("it is over %d bytes long", maxFENBytes)}
	}
	setup := Setup{Variant: v}
	if err := setup.readFields(strings.Split(bareFEN(fen), ":")); err != nil {
		return Setup{}, &FENError{fen, err}
	}
	return setup, nil
}

// bareFEN strips what surrounds a FEN when it is copied from a file or a page.
func bareFEN(fen string) string {
	fen = strings.TrimSpace(fen)
	if len(fen) > 4 && strings.EqualFold(fen[:4], "[FEN") {
		fen = strings.TrimSuffix(fen[4:], "]")
	}
	return strings.TrimSuffix(strings.Trim(fen, " \t\"'“”"), ".")
}

func (s *Setup) readFields(fields []string) error {
	switch turn := strings.ToUpper(strings.TrimSpace(fields[0])); turn {
	case "W":
		s.Turn = White
	case "B":
		s.Turn = Black
	default:
		return errors.New("it must start with the side to move, W or B, as in W:W21-32:B1-12")
	}
	var listed [2]bool
	for _, field := range fields[1:] {
		field = strings.TrimSpace(field)
		if field == "" || isMoveCounter(field) {
			continue
		}
		index := strings.IndexByte("WBwb", field[0])
		if index < 0 {
			return fmt.Errorf("the list %.20q must start with W or B", field)
		}
		side := Side(index % 2)
		if listed[side] {
			return fmt.Errorf("%s is listed twice", side)
		}
		listed[side] = true
		for item := range strings.SplitSeq(field[1:], ",") {
			if err := s.place(side, strings.TrimSpace(item)); err != nil {
				return err
			}
		}
	}
	for side, found := range listed {
		if !found {
			return fmt.Errorf("the list of %s pieces is missing", Side(side))
		}
	}
	return nil
}

// isMoveCounter matches the fields "H0" and "F1" that some sites append.
func isMoveCounter(field string) bool {
	return len(field) > 1 && (field[0] == 'H' || field[0] == 'F') && strings.TrimLeft(field[1:], "0123456789") == ""
}

// place puts down one item of a list: "18", "K22" or "1-4".
func (s *Setup) place(side Side, item string) error {
	if item == "" {
		return nil
	}
	king := item[0] == 'K' || item[0] == 'k'
	if king {
		item = item[1:]
	}
	squares, err := s.Variant.parseRange(item)
	if err != nil {
		return err
	}
	if taken := squares & (s.White | s.Black); taken != 0 {
		notation := Numeric
		if isLetter(strings.TrimSpace(item)[0]) {
			notation = Algebraic
		}
		return &SetupError{notation.Square(s.Variant, taken.first()), "is used twice"}
	}
	if king {
		s.Kings |= squares
	}
	if side == White {
		s.White |= squares
	} else {
		s.Black |= squares
	}
	return nil
}

func (v Variant) parseRange(item string) (Squares, error) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(item, "–", "-"), "-")
	first, last = strings.TrimSpace(first), strings.TrimSpace(last)
	low, err := v.ParseSquare(first)
	if err != nil || !isRange {
		return low.Set(), err
	}
	high, err := v.ParseSquare(last)
	if err != nil {
		return 0, err
	}
	if !isDigit(first[0]) || !isDigit(last[0]) || v.Number(low) > v.Number(high) {
		return 0, fmt.Errorf("the range %s must run from a lower number to a higher", item)
	}
	var squares Squares
	for _, sq := range numbering[v].squares[v.Number(low) : v.Number(high)+1] {
		squares |= sq.Set()
	}
	return squares, nil
}
