package engine

import "fmt"

// Score values a position for the side to move, in hundredths of a man.
type Score int

const (
	// Win less n is the score of a win in n plies; a loss is its negative.
	Win Score = 30000

	decided  = Win - 4*maxPly // scores beyond this count plies, not men
	infinity = Win + 1
)

// Plies returns the length of a forced win or loss, or false if the score is
// an estimate.
func (s Score) Plies() (int, bool) {
	if s = max(s, -s); s < decided {
		return 0, false
	}
	return int(Win - s), true
}

// String returns the score in men, as "+0.35", or as "win in 7 plies".
func (s Score) String() string {
	plies, forced := s.Plies()
	if !forced {
		return fmt.Sprintf("%+.2f", float64(s)/100)
	}
	result, unit := "win", "plies"
	if s < 0 {
		result = "loss"
	}
	if plies == 1 {
		unit = "ply"
	}
	return fmt.Sprintf("%s in %d %s", result, plies, unit)
}

func lossAt(ply int) Score { return Score(ply) - Win }

// further returns the score as seen from a position that many plies earlier.
func (s Score) further(plies int) Score {
	switch {
	case s >= decided:
		return s - Score(plies)
	case s <= -decided:
		return s + Score(plies)
	}
	return s
}
