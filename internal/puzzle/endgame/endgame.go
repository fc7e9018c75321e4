// Package endgame holds the classic endings, and plays against the learner in
// them from the endgame tables.
package endgame

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// A Goal is what the player, who moves first, must get from an ending.
type Goal string

// The goals. Each is the best that perfect play allows.
const (
	Win  Goal = "win"
	Hold Goal = "hold"
)

// An Ending is a position to practise. The interface has its text under its name.
type Ending struct {
	Name  string
	Goal  Goal
	Start draughts.Position
}

// Pieces returns the size of the tables that the ending needs.
func (e Ending) Pieces() int { return e.Start.Occupied().Len() }

// Of returns a variant's endings, in the order to learn them.
func Of(v draughts.Variant) []Ending {
	var all []Ending
	for _, e := range endings[v] {
		start, err := v.ParseFEN(e.fen)
		if err != nil {
			panic(err)
		}
		all = append(all, Ending{Name: e.name, Goal: e.goal, Start: start})
	}
	return all
}

// Find returns a variant's ending of that name.
func Find(v draughts.Variant, name string) (Ending, bool) {
	all := Of(v)
	i := slices.IndexFunc(all, func(e Ending) bool { return e.Name == name })
	if i < 0 {
		return Ending{}, false
	}
	return all[i], true
}
