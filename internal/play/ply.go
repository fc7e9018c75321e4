package play

import (
	"errors"

	"github.com/kingme-draughts/kingme/draughts"
)

// A Ply is a move by the route that it really took.
type Ply struct {
	Before draughts.Position
	Move   draughts.Move
	Route  draughts.Route
}

// IllegalMove is a refused move, with the variant that numbers its squares.
type IllegalMove struct {
	*draughts.MoveError
	Variant draughts.Variant
}

// ReadPly reads a move of the position. The error is an IllegalMove.
func ReadPly(before draughts.Position, text string) (Ply, error) {
	move, route, err := before.ParseRoute(text)
	if refused, ok := errors.AsType[*draughts.MoveError](err); ok {
		err = IllegalMove{refused, before.Variant()}
	}
	return Ply{Before: before, Move: move, Route: route}, err
}

// String writes the move with every landing square.
func (p Ply) String() string {
	return draughts.Customary.Route(p.Before, p.Route)
}
