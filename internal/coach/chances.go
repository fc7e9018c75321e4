package coach

import (
	_ "embed"
	"encoding/json"
	"math"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

//go:embed chances.json
var fitted []byte

var curves = func() (curves map[draughts.Variant]Curve) {
	if err := json.Unmarshal(fitted, &curves); err != nil {
		panic(err)
	}
	return curves
}()

// A Curve turns a score into the odds of each result. `lab chances` fits one to
// each variant. Both its numbers are given as logarithms, a weight to a Trait.
type Curve struct {
	Margin Traits `json:"margin"` // the score that wins half the time
	Spread Traits `json:"spread"` // how gradually the odds change around it
}

// Traits are what makes a lead easy or hard to turn into a win: a constant, the
// share of the pieces that are gone, and whether the side behind has a king.
type Traits [3]float64

// TraitsOf returns the traits of p, given its score for the side to move.
func TraitsOf(p draughts.Position, score engine.Score) Traits {
	behind := p.Turn()
	if score > 0 {
		behind = behind.Opponent()
	}
	v := p.Variant()
	pieces := v.Squares().Len() - p.Empty().Len()
	atStart := v.Squares().Len() - v.Start().Empty().Len()
	return Traits{1, max(0, 1-float64(pieces)/float64(atStart)), float64(min(1, (p.Pieces(behind) & p.Kings()).Len()))}
}

// Odds returns the probabilities that the side with the score wins, and loses.
func (c Curve) Odds(traits Traits, score engine.Score) (win, loss float64) {
	var margin, spread float64
	for i, trait := range traits {
		margin += c.Margin[i] * trait
		spread += c.Spread[i] * trait
	}
	margin, spread = math.Exp(margin), math.Exp(spread)
	return 1 / (1 + math.Exp((margin-float64(score))/spread)), 1 / (1 + math.Exp((margin+float64(score))/spread))
}

// chances returns the result that the side to move can expect: 1 for a sure
// win, 0 for a sure loss, and a half for a draw or an open game.
func chances(p draughts.Position, score engine.Score) float64 {
	if _, forced := score.Plies(); forced {
		return float64(min(max(score, 0), 1))
	}
	win, loss := curves[p.Variant()].Odds(TraitsOf(p, score), score)
	return 0.5 + (win-loss)/2
}

// whiteChances is chances from White's side of the board.
func whiteChances(p draughts.Position, score engine.Score) float64 {
	return seenBy(p.Turn(), chances(p, score))
}

// seenBy turns White's chances into a side's, or that side's into White's.
func seenBy(side draughts.Side, chances float64) float64 {
	if side == draughts.Black {
		return 1 - chances
	}
	return chances
}
