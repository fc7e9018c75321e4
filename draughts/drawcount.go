package draughts

import "iter"

// DrawRule is a count that draws the game when it reaches its limit.
type DrawRule struct {
	Reason  Reason
	Article string // in the federation's rules
	Plies   int    // the limit
	// FewestPieces and MostPieces bound the pieces on the board, both sides
	// together, for which a SameMaterial count runs.
	FewestPieces, MostPieces int
}

// Countdown is a draw count that is running.
type Countdown struct {
	Reason Reason
	Left   int // plies until the draw; a win on the last of them is a win
	Limit  int // plies that the rule allows in all
}

// DrawCounts is the state of a variant's draw counts in one position of a
// game. [Game] keeps them for itself; a search carries them down its lines.
type DrawCounts struct {
	// Byte i is 0 while the variant's rule i does not apply, and otherwise one
	// more than the plies left. One word is cheap to copy in a search.
	left uint64
}

// NewDrawCounts returns the counts of a game that starts from p.
func NewDrawCounts(p Position) DrawCounts { return DrawCounts{}.advance(p, true, true) }

// After returns the counts once m has led from before to after.
func (c DrawCounts) After(before Position, m Move, after Position) DrawCounts {
	if after.kings == 0 {
		return DrawCounts{}
	}
	return c.afterWithKings(before, m, after)
}

func (c DrawCounts) afterWithKings(before Position, m Move, after Position) DrawCounts {
	manMoved := before.kings&m.from == 0
	crowned := manMoved && after.kings&m.to != 0
	return c.advance(after, manMoved || m.IsCapture(), crowned || m.IsCapture())
}

func (c DrawCounts) advance(p Position, progress, newMaterial bool) (next DrawCounts) {
	if p.kings == 0 {
		return next
	}
	// Every variant lists KingMovesOnly first. The others start only in an
	// ending where both sides have a king, which few positions of a search are.
	rules := variants[p.Variant()].Draws
	next.left = tick(uint8(c.left), rules[0].Plies, progress)
	bothCrowned := p.own&p.kings != 0 && p.other&p.kings != 0
	if !bothCrowned && c.left>>8 == 0 {
		return next
	}
	pieces := (p.own | p.other).Len()
	var loneKing Squares
	switch {
	case !bothCrowned:
	case p.own&(p.own-1) == 0:
		loneKing = p.own
	case p.other&(p.other-1) == 0:
		loneKing = p.other
	}
	for i := 1; i < len(rules); i++ {
		rule, left := &rules[i], uint8(c.left>>(8*i))
		var applies, restarts bool
		switch {
		case rule.MostPieces > 0: // SameMaterial
			applies, restarts = bothCrowned && rule.FewestPieces <= pieces && pieces <= rule.MostPieces, newMaterial
		case pieces > 4:
		case rule.Reason == ThreeAgainstKing:
			applies = left != 0 || loneKing != 0 && pieces == 4
		case rule.Reason == TwoAgainstKing:
			applies = loneKing != 0 && pieces <= 3
		case rule.Reason == LongDiagonal:
			applies = loneKing != 0 && pieces == 4 && (p.own|p.other)&longDiagonal == loneKing
		}
		if applies {
			next.left |= tick(left, rule.Plies, restarts) << (8 * i)
		}
	}
	return next
}

// tick returns the next byte of a count that applies.
func tick(left uint8, limit int, restarts bool) uint64 {
	if left == 0 || restarts {
		return uint64(limit + 1)
	}
	return uint64(max(left-1, 1))
}

// Left returns the plies until the nearest count draws the game, or false if
// none is running.
func (c DrawCounts) Left() (plies int, running bool) {
	// Taking 1 turns the 0 of an idle count into the largest byte.
	nearest := uint8(255)
	for rest := c.left; rest != 0; rest >>= 8 {
		nearest = min(nearest, uint8(rest)-1)
	}
	return int(nearest), c.left != 0
}

// Running iterates over the counts that apply, in a game of the variant v.
func (c DrawCounts) Running(v Variant) iter.Seq[Countdown] {
	return func(yield func(Countdown) bool) {
		for i, rest := 0, c.left; rest != 0; i, rest = i+1, rest>>8 {
			rule := &variants[v].Draws[i]
			if left := int(uint8(rest)); left != 0 && !yield(Countdown{rule.Reason, left - 1, rule.Plies}) {
				return
			}
		}
	}
}

// countdown returns the count nearest to its limit.
func (c DrawCounts) countdown(v Variant) (Countdown, bool) {
	plies, _ := c.Left()
	for count := range c.Running(v) {
		if count.Left == plies {
			return count, true
		}
	}
	return Countdown{}, false
}
