package puzzle

import (
	"fmt"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

const header = "# seed %d, games %d\n"

// A Collection is one variant's puzzles, and how far the mining of them has come.
type Collection struct {
	Variant draughts.Variant
	Seed    uint64
	Games   int
	Puzzles []Puzzle
}

// Parse reads what [Collection.String] writes.
func Parse(v draughts.Variant, text string) (*Collection, error) {
	c := &Collection{Variant: v}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if _, err := fmt.Sscanf(lines[0]+"\n", header, &c.Seed, &c.Games); err != nil {
		return nil, fmt.Errorf(`line 1: must read like "# seed 1, games 0": %w`, err)
	}
	for i, line := range lines[1:] {
		p, err := parsePuzzle(v, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
		c.Puzzles = append(c.Puzzles, p)
	}
	return c, nil
}

// String returns the collection as a file: a header, then a puzzle a line.
func (c *Collection) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, header, c.Seed, c.Games)
	for _, p := range c.Puzzles {
		fmt.Fprintln(&text, p)
	}
	return text.String()
}
