package draughts

import (
	"errors"
	"slices"
)

// ErrGameOver is the error of resigning or agreeing a draw after the end.
var ErrGameOver = errors.New("the game is over")

// Game is a start position and the moves played from it. It is not safe for
// one goroutine to change a game while another uses it; see [Game.Clone].
type Game struct {
	positions []Position // the start, then the position after each move
	counts    []DrawCounts
	moves     []Move
	declared  Outcome // a resignation or an agreed draw
}

// NewGame starts a game from any position.
func NewGame(start Position) *Game {
	return &Game{positions: []Position{start}, counts: []DrawCounts{NewDrawCounts(start)}}
}

// Clone returns a copy that changes independently of g.
func (g *Game) Clone() *Game {
	return &Game{slices.Clone(g.positions), slices.Clone(g.counts), slices.Clone(g.moves), g.declared}
}

// Start returns the position that the game began from.
func (g *Game) Start() Position { return g.positions[0] }

// Position returns the current position.
func (g *Game) Position() Position { return g.positions[len(g.moves)] }

// Plies returns the number of moves played, by both sides together.
func (g *Game) Plies() int { return len(g.moves) }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Positions returns a copy of the start position and the one after each move.
func (g *Game) Positions() []Position { return slices.Clone(g.positions) }

// DrawCounts returns the state of the draw counts in the current position.
func (g *Game) DrawCounts() DrawCounts { return g.counts[len(g.moves)] }

// Play makes a move. If the move is illegal or the game is over, it changes
// nothing and returns a [*MoveError].
func (g *Game) Play(m Move) error {
	if g.Outcome().Over() {
		return &MoveError{Move: g.Position().nameMove(m), Rule: GameOver}
	}
	return g.PlayOn(m)
}

// PlayOn is Play for the record of a game whose players went on past a
// repetition or a draw count.
func (g *Game) PlayOn(m Move) error {
	before := g.Position()
	if g.declared.Over() {
		return &MoveError{Move: before.nameMove(m), Rule: GameOver}
	}
	if !before.IsLegal(m) {
		return before.refuseMove(m)
	}
	after := before.Play(m)
	g.counts = append(g.counts, g.DrawCounts().After(before, m, after))
	g.positions, g.moves = append(g.positions, after), append(g.moves, m)
	return nil
}

// Undo takes back a resignation or an agreed draw, or else the last move. It
// returns false if there is nothing to take back.
func (g *Game) Undo() bool {
	plies := len(g.moves)
	switch {
	case g.declared.Over():
		g.declared = Outcome{}
	case plies == 0:
		return false
	default:
		g.positions, g.counts, g.moves = g.positions[:plies], g.counts[:plies], g.moves[:plies-1]
	}
	return true
}

// Resign ends the game as a loss for side.
func (g *Game) Resign(side Side) error { return g.declare(LossFor(side, Resignation)) }

// AgreeDraw ends the game as a draw.
func (g *Game) AgreeDraw() error { return g.declare(Outcome{Draw, Agreement}) }

func (g *Game) declare(outcome Outcome) error {
	if g.Outcome().Over() {
		return ErrGameOver
	}
	g.declared = outcome
	return nil
}

// Outcome returns the game's result and its reason. Draws by repetition or by
// a count are automatic: nobody has to claim them.
func (g *Game) Outcome() Outcome {
	if g.declared.Over() {
		return g.declared
	}
	return judge(g.positions, g.DrawCounts())
}

// OutcomeAfter returns the Outcome of a [Game] that starts from p and is played
// on with moves, which must be legal. It is much quicker than such a Game.
// No draw reaches back past a position without kings, so p may be the last such.
func (p Position) OutcomeAfter(moves []Move) Outcome {
	recent, counts := append(make([]Position, 0, 16), p), NewDrawCounts(p)
	for _, m := range moves {
		after := p.Play(m)
		if p.kings&m.from == 0 {
			recent = recent[:0] // men never move back
		}
		recent, counts, p = append(recent, after), counts.After(p, m, after), after
	}
	return judge(recent, counts)
}

// judge returns the outcome of the last of a game's positions.
func judge(positions []Position, counts DrawCounts) Outcome {
	now := positions[len(positions)-1]
	outcome := now.Outcome()
	if outcome.Over() {
		return outcome
	}
	if occurrences(now, positions) >= 3 {
		return Outcome{Draw, Repetition}
	}
	if count, running := counts.countdown(now.Variant()); running && count.Left == 0 {
		return Outcome{Draw, count.Reason}
	}
	return outcome
}

// Countdown returns the draw count nearest to its limit, or false if none is
// running. The count of king moves runs from the first such move.
func (g *Game) Countdown() (Countdown, bool) {
	count, running := g.DrawCounts().countdown(g.Start().Variant())
	if !running || count.Reason == KingMovesOnly && count.Left == count.Limit {
		return Countdown{}, false
	}
	return count, true
}

// occurrences counts how often a position has stood.
func occurrences(now Position, positions []Position) (count int) {
	men := (now.own | now.other) &^ now.kings
	for _, p := range slices.Backward(positions) {
		if (p.own|p.other)&^p.kings != men {
			break // men never move back
		}
		if p == now {
			count++
		}
	}
	return count
}
