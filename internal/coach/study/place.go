package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

// A Place is a position in a game or in one of its variations.
type Place struct {
	line   *pdn.Line
	plies  int    // of the line, played so far
	branch *Place // whose notes hold the line; nil in the main line
}

// Find returns the place at an address. "12" is after 12 plies of the main line,
// and "12.0.3" is 3 plies into the first variation written there. Variations
// without moves are not counted.
func Find(game *pdn.Game, address string) (Place, error) {
	missing := fmt.Errorf("the game has no place %.40q", address)
	place, parts := Place{line: &game.Line}, strings.Split(address, ".")
	if len(parts)%2 == 0 {
		return place, missing
	}
	for i, part := range parts {
		switch n, err := strconv.Atoi(part); {
		case err != nil || n < 0:
			return place, missing
		case i%2 == 0 && n <= len(place.line.Plies):
			place.plies = n
		case i%2 == 1 && n < len(place.variations()):
			place = Place{line: place.variations()[n], branch: new(place)}
		default:
			return place, missing
		}
	}
	return place, nil
}

// String returns the address that Find reads.
func (p Place) String() string {
	if p.branch == nil {
		return strconv.Itoa(p.plies)
	}
	return fmt.Sprintf("%v.%d.%d", p.branch, slices.Index(p.branch.variations(), p.line), p.plies)
}

// Position returns the position that play goes on from.
func (p Place) Position() draughts.Position {
	played := *p.line
	played.Plies = played.Plies[:p.plies]
	return played.End()
}

func (p Place) notes() *pdn.Notes {
	if p.plies == 0 {
		return &p.line.Notes
	}
	return &p.line.Plies[p.plies-1].Notes
}

func (p Place) variations() (lines []*pdn.Line) {
	for _, note := range *p.notes() {
		if hasMoves(note) {
			lines = append(lines, note.Variation)
		}
	}
	return lines
}

func hasMoves(note pdn.Note) bool { return note.Variation != nil && len(note.Variation.Plies) > 0 }

// fork returns the place that the variations written here start from.
func (p Place) fork() Place {
	p.plies = max(p.plies-1, 0)
	return p
}

// nextStep is for a place that is not the end of its line.
func (p Place) nextStep() pdn.Step { return slices.Collect(p.line.Steps())[p.plies] }
