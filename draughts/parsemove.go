package draughts

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxMoveBytes is well above the longest capture that a board has room for.
const maxMoveBytes = 256

// ParseMove reads a move such as "22-18", "22x15x8" or "c3:e5". A capture may
// leave out landing squares as long as it still fits just one move, and the
// sign between squares carries no meaning. The error is a [*MoveError].
func (p Position) ParseMove(text string) (Move, error) {
	m, _, err := p.ParseRoute(text)
	return m, err
}

// ParseRoute is ParseMove that also returns the whole route that text names.
func (p Position) ParseRoute(text string) (Move, Route, error) {
	text = strings.TrimSpace(text)
	given, err := p.Variant().parseSquares(text)
	if err != nil {
		return Move{}, nil, &MoveError{Move: fmt.Sprintf("%.40s", text), Rule: Unreadable, detail: err.Error()}
	}
	m, route, refusal := p.resolve(given)
	if refusal != nil {
		refusal.Move = text
		return Move{}, nil, refusal
	}
	return m, route, nil
}

func (v Variant) parseSquares(text string) (Route, error) {
	if len(text) > maxMoveBytes {
		return nil, fmt.Errorf("it is over %d bytes long", maxMoveBytes)
	}
	squares := make(Route, 0, 8)
	for field := range strings.FieldsFuncSeq(text, isMoveSign) {
		for field != "" {
			name := field
			if len(field) > 3 && isLetter(field[0]) && isDigit(field[1]) && isLetter(field[2]) {
				name = field[:2] // "c3d4"
			}
			sq, err := v.ParseSquare(name)
			if err != nil {
				return nil, err
			}
			squares, field = append(squares, sq), field[len(name):]
		}
	}
	if len(squares) < 2 {
		return nil, errors.New("give the square that the piece leaves and the one where it lands")
	}
	return squares, nil
}

// isMoveSign includes what phone keyboards and word processors make of - and x.
func isMoveSign(r rune) bool {
	if r >= '0' && r <= '9' {
		return false
	}
	return r == '-' || strings.ContainsRune("xX:×−", r) || unicode.Is(unicode.Dash, r) || unicode.IsSpace(r)
}

// resolve finds the one move that lands on the given squares. A whole route
// names its move even where it is also the short form of a longer capture,
// since that move could not be written otherwise.
func (p Position) resolve(given Route) (Move, Route, *MoveError) {
	var list MoveList
	p.Generate(&list)
	var buffer [4]Move
	moves, whole := list.Fitting(buffer[:], given[0].Set(), given[1:])
	if whole {
		return moves[0], given, nil
	}
	routes := make([]Route, len(moves))
	for i, m := range moves {
		twins := p.Routes(m)
		routes[i] = twins[slices.IndexFunc(twins, func(r Route) bool { return r.passes(given[1:]) })]
	}
	switch len(moves) {
	case 0:
		return Move{}, nil, p.refusal(p.brokenRule(given))
	case 1:
		return moves[0], routes[0], nil
	}
	refusal := &MoveError{Rule: Ambiguous}
	for _, route := range routes {
		refusal.Candidates = append(refusal.Candidates, Customary.Route(p, route))
	}
	return Move{}, nil, refusal
}
