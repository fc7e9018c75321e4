package coach

// What can be seen of a move or a position without a search.

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// jumpable returns the pieces that the side to move can capture.
func jumpable(p draughts.Position) (pieces draughts.Squares) {
	for _, move := range p.Moves() {
		pieces |= move.Captured()
	}
	return pieces
}

// threatened returns the pieces of the side to move that would be captured if it passed.
func threatened(p draughts.Position) draughts.Squares {
	return jumpable(p.WithTurn(p.Turn().Opponent()))
}

// safeMoves counts the moves that cannot be answered by a jump.
func safeMoves(p draughts.Position) int {
	return len(slices.DeleteFunc(p.Moves(), func(move draughts.Move) bool { return jumpable(p.Play(move)) != 0 }))
}

func byMan(p draughts.Position, move draughts.Move) bool { return !p.Kings().Has(move.From()) }

func isCrowning(p draughts.Position, move draughts.Move) bool {
	return byMan(p, move) && p.Play(move).Kings().Has(move.To())
}

func fromBackRow(p draughts.Position, move draughts.Move) bool {
	return byMan(p, move) && p.Variant().Row(p.Turn(), 0).Has(move.From())
}

// fromEdge returns how many files lie between a square and the nearer side of the board.
func fromEdge(p draughts.Position, square draughts.Square) int {
	return min(square.File(), p.Variant().Rules().Size-1-square.File())
}

func towardCentre(p draughts.Position, move draughts.Move) bool {
	return fromEdge(p, move.To()) >= max(2, fromEdge(p, move.From()))
}

// jumpsBackward reports whether a man's capture starts toward its own side.
func jumpsBackward(p draughts.Position, move draughts.Move) bool {
	climbs := p.Routes(move)[0][1].Rank() > move.From().Rank()
	return byMan(p, move) && climbs == (p.Turn() == draughts.Black)
}

// CrownsOnTheWay reports whether a man is crowned during a move, and jumps on.
func CrownsOnTheWay(p draughts.Position, move draughts.Move) bool {
	hops := p.Hops(p.Routes(move)[0])
	return slices.ContainsFunc(hops[:len(hops)-1], func(hop draughts.Hop) bool { return hop.Crowned })
}

func crownsInAJump(p draughts.Position, line []draughts.Move) bool {
	for _, move := range line {
		if CrownsOnTheWay(p, move) {
			return true
		}
		p = p.Play(move)
	}
	return false
}
