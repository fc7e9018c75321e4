package coach

import (
	"cmp"
	"math"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

const mostTurningPoints = 4

// A Summary sums up the verdicts on a game. Moves are given by their index, from 0.
type Summary struct {
	// Accuracy runs from 0 to 100. A side that never had a choice has none.
	Accuracy map[draughts.Side]int `json:"accuracy"`
	// TurningPoints are the moves that changed the game most, in their order.
	TurningPoints []int `json:"turningPoints"`
	// Decisive is the turning point that a side never recovered from, if the game
	// ends with that side about a man behind, or worse.
	Decisive *int `json:"decisive,omitempty"`
}

// Summarize sums up a review.
func Summarize(verdicts []Verdict) Summary {
	summary := Summary{Accuracy: accuracy(verdicts), TurningPoints: []int{}}
	decisive, decided := decisiveMove(verdicts)
	for i, v := range verdicts {
		if v.Judgement.Serious() && v.Cost >= inaccuracyCost && (!decided || i != decisive) {
			summary.TurningPoints = append(summary.TurningPoints, i)
		}
	}
	slices.SortStableFunc(summary.TurningPoints, func(a, b int) int { return cmp.Compare(verdicts[b].Cost, verdicts[a].Cost) })
	if decided {
		summary.Decisive, summary.TurningPoints = &decisive, slices.Insert(summary.TurningPoints, 0, decisive)
	}
	summary.TurningPoints = summary.TurningPoints[:min(len(summary.TurningPoints), mostTurningPoints)]
	slices.Sort(summary.TurningPoints)
	return summary
}

// accuracy averages the merit of each side's choices. A good move counts for
// little once the game is decided, since nearly any move is good there.
func accuracy(verdicts []Verdict) map[draughts.Side]int {
	const halfMeritCost, decidedWeight = 0.1, 0.1
	var merits, weights [2]float64
	for _, v := range verdicts {
		weight, cost := max(4*v.Chances*(1-v.Chances), decidedWeight), v.Cost
		switch {
		case v.Judgement == Forced:
			continue
		case v.Judgement.Faulty():
			weight, cost = 1, max(cost, inaccuracyCost)
		}
		merits[v.Before.Turn()] += weight * math.Exp2(-cost/halfMeritCost)
		weights[v.Before.Turn()] += weight
	}
	percent := map[draughts.Side]int{}
	for side, weight := range weights {
		if weight > 0 {
			percent[draughts.Side(side)] = int(math.Round(100 * merits[side] / weight))
		}
	}
	return percent
}

// decisiveMove finds the loser's costliest fault since the game was last open.
func decisiveMove(verdicts []Verdict) (index int, found bool) {
	const lost, open = 0.33, 0.4
	if len(verdicts) == 0 {
		return 0, false
	}
	loser, last := draughts.White, verdicts[len(verdicts)-1].Chances
	if last > 0.5 {
		loser = draughts.Black
	}
	if seenBy(loser, last) > lost {
		return 0, false
	}
	for i, v := range slices.Backward(verdicts) {
		if seenBy(loser, v.Chances) >= open {
			break
		}
		if v.Before.Turn() == loser && v.Cost >= inaccuracyCost && (!found || v.Cost >= verdicts[index].Cost) {
			index, found = i, true
		}
	}
	return index, found
}
