package puzzle

import (
	"fmt"
	"math"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// bands are ranges of rating, each with the percentage of a collection at which
// it is full. Easy puzzles are by far the commonest, and would crowd out the
// rest. Where men capture forward only, long combinations are rarer still.
var bands = [...]struct {
	below                int
	percent, forwardOnly int
}{{600, 8, 8}, {750, 9, 15}, {1000, 24, 40}, {1300, 32, 31}, {1600, 22, 22}, {math.MaxInt, 100, 100}}

const (
	// A theme below this share of a collection is welcome even in a full band.
	rarePercent = 3
	// Positions that differ on fewer squares than this are near-duplicates.
	fewestDifferences = 5
)

// A mix keeps a collection varied.
type mix struct {
	target    int
	inBand    [len(bands)]int
	withTheme map[Theme]int
	solutions map[string]bool
	starts    []draughts.Position
}

func newMix(target int) *mix {
	return &mix{target: target, withTheme: map[Theme]int{}, solutions: map[string]bool{}}
}

func (m *mix) add(p Puzzle) {
	m.inBand[p.band()]++
	for _, theme := range p.Themes() {
		m.withTheme[theme]++
	}
	m.solutions[p.solutionKey()] = true
	m.starts = append(m.starts, p.Start)
}

func (m *mix) wants(p Puzzle) bool {
	band, themes := p.band(), p.Themes()
	rare := func(theme Theme) bool { return 100*m.withTheme[theme] < rarePercent*m.target }
	percent := bands[band].percent
	if !p.Start.Variant().Rules().MenCaptureBackward {
		percent = bands[band].forwardOnly
	}
	room := 100*m.inBand[band] < percent*m.target || slices.ContainsFunc(themes, rare)
	return room && len(themes) > 0 && !m.repeats(p)
}

func (m *mix) repeats(p Puzzle) bool {
	return m.solutions[p.solutionKey()] || slices.ContainsFunc(m.starts, func(other draughts.Position) bool {
		differ := func(side draughts.Side) draughts.Squares { return p.Start.Pieces(side) ^ other.Pieces(side) }
		return (differ(draughts.White) | differ(draughts.Black)).Len() < fewestDifferences
	})
}

func (p Puzzle) band() (band int) {
	for rating := p.Rating(); rating >= bands[band].below; {
		band++
	}
	return band
}

// solutionKey is the same for puzzles in which the player makes the same moves,
// from either end of the board.
func (p Puzzle) solutionKey() string {
	v := p.Start.Variant()
	var squares []int
	for _, s := range p.outline().mine {
		for _, sq := range []draughts.Square{s.move.From(), s.move.To()} {
			n := v.Number(sq)
			if p.Start.Turn() == draughts.Black {
				n = v.Squares().Len() + 1 - n
			}
			squares = append(squares, n)
		}
	}
	return fmt.Sprint(squares)
}
