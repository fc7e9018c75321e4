package server

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
)

type positionView struct {
	Variant draughts.Variant `json:"variant"`
	turnView
	Pieces []pieceView `json:"pieces"`
	Board  boardView   `json:"board"`
}

// turnView is what a player needs in order to move.
type turnView struct {
	FEN      string                `json:"fen"`
	Turn     draughts.Side         `json:"turn"`
	Status   draughts.Status       `json:"status"`
	Reason   draughts.Reason       `json:"reason"`
	Legal    []moveView            `json:"legal"`
	Immobile map[int]draughts.Rule `json:"immobile"`
}

type boardView struct {
	Size                int          `json:"size"`
	CapturedLeaveAtOnce bool         `json:"capturedLeaveAtOnce"`
	Squares             []squareView `json:"squares"`
}

type squareView struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Row    int    `json:"row"`
	Col    int    `json:"col"`
}

type pieceView struct {
	Square int           `json:"square"`
	Side   draughts.Side `json:"side"`
	King   bool          `json:"king"`
}

type moveView struct {
	Move     string      `json:"move"`
	From     int         `json:"from"`
	To       int         `json:"to"`
	Captured []int       `json:"captured"`
	Routes   []routeView `json:"routes"`
}

type routeView struct {
	Move string    `json:"move"`
	Hops []hopView `json:"hops"`
}

type hopView struct {
	To      int  `json:"to"`
	Over    int  `json:"over,omitempty"`
	Crowned bool `json:"crowned,omitempty"`
}

type plyView struct {
	routeView
	Side draughts.Side `json:"side"`
	From int           `json:"from"`
	FEN  string        `json:"fen"`
}

// viewPosition shows p. The outcome is given apart, since a game can be over
// in a position that has moves.
func viewPosition(p draughts.Position, outcome draughts.Outcome) positionView {
	return positionView{Variant: p.Variant(), turnView: viewTurn(p, outcome), Pieces: viewPieces(p), Board: viewBoard(p.Variant())}
}

func viewTurn(p draughts.Position, outcome draughts.Outcome) turnView {
	v := p.Variant()
	view := turnView{
		FEN: p.FEN(), Turn: p.Turn(), Status: outcome.Status, Reason: outcome.Reason,
		Legal: []moveView{}, Immobile: map[int]draughts.Rule{},
	}
	if outcome.Over() {
		return view
	}
	stuck := p.Pieces(p.Turn())
	for move, routes := range p.AllRoutes() {
		view.Legal = append(view.Legal, viewMove(p, move, routes))
		stuck &^= move.From().Set()
	}
	for sq := range stuck.All() {
		view.Immobile[v.Number(sq)], _ = p.Immobile(sq)
	}
	return view
}

func viewBoard(v draughts.Variant) boardView {
	rules := v.Rules()
	squares := make([]squareView, v.Squares().Len())
	for sq := range v.Squares().All() {
		n := v.Number(sq)
		squares[n-1] = squareView{Number: n, Name: draughts.Customary.Square(v, sq), Row: rules.Size - 1 - sq.Rank(), Col: sq.File()}
	}
	return boardView{Size: rules.Size, CapturedLeaveAtOnce: rules.CapturedLeaveAtOnce, Squares: squares}
}

func viewPieces(p draughts.Position) []pieceView {
	return viewPlacement(draughts.Setup{Variant: p.Variant(), White: p.Pieces(draughts.White), Black: p.Pieces(draughts.Black), Kings: p.Kings()})
}

func viewPlacement(s draughts.Setup) []pieceView {
	pieces := []pieceView{}
	for side, squares := range [...]draughts.Squares{draughts.White: s.White, draughts.Black: s.Black} {
		for sq := range squares.All() {
			pieces = append(pieces, pieceView{Square: s.Variant.Number(sq), Side: draughts.Side(side), King: s.Kings.Has(sq)})
		}
	}
	slices.SortFunc(pieces, func(a, b pieceView) int { return a.Square - b.Square })
	return pieces
}

func viewMove(p draughts.Position, move draughts.Move, routes []draughts.Route) moveView {
	v := p.Variant()
	view := moveView{From: v.Number(move.From()), To: v.Number(move.To()), Captured: numbers(v, move.Captured())}
	for _, route := range routes {
		view.Routes = append(view.Routes, viewRoute(p, route))
	}
	view.Move = view.Routes[0].Move
	return view
}

func viewRoute(p draughts.Position, route draughts.Route) routeView {
	view := routeView{Move: draughts.Customary.Route(p, route)}
	for _, hop := range p.Hops(route) {
		shown := hopView{To: p.Variant().Number(hop.To), Crowned: hop.Crowned}
		for over := range hop.Over.All() {
			shown.Over = p.Variant().Number(over)
		}
		view.Hops = append(view.Hops, shown)
	}
	return view
}

func viewPly(ply play.Ply) plyView {
	p := ply.Before
	return plyView{
		routeView: viewRoute(p, ply.Route),
		Side:      p.Turn(), From: p.Variant().Number(ply.Move.From()), FEN: p.Play(ply.Move).FEN(),
	}
}

// numbers returns the numbers of the squares, in order.
func numbers(v draughts.Variant, squares draughts.Squares) []int {
	all := make([]int, 0, squares.Len())
	for sq := range squares.All() {
		all = append(all, v.Number(sq))
	}
	slices.Sort(all)
	return all
}
