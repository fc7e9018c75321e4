package draughts

import (
	"iter"
	"slices"
)

// Route is the square that a piece starts from, then each that it lands on.
type Route []Square

// Hop is one step or jump of a route.
type Hop struct {
	To      Square
	Over    Squares // the piece jumped; empty for a step
	Crowned bool    // the man becomes a king as it lands
}

// Routes returns every way to play the legal move m. The first is the one to
// write: where a king flies straight on, it lands just behind the piece taken.
func (p Position) Routes(m Move) []Route {
	if m.captured&(m.captured-1) == 0 {
		return []Route{{m.From(), m.To()}}
	}
	var routes []Route
	p.walkCaptures(m.From(), m, func(found Move, route Route) {
		if found == m {
			routes = append(routes, route)
		}
	})
	slices.SortStableFunc(routes, p.compareRoutes)
	return routes
}

// AllRoutes iterates over the legal moves, each with its [Position.Routes].
// Where a piece has many captures, it is much quicker than asking for each.
func (p Position) AllRoutes() iter.Seq2[Move, []Route] {
	return func(yield func(Move, []Route) bool) {
		var walked Squares
		found := map[Move][]Route{}
		for _, m := range p.Moves() {
			if m.captured.Len() > 1 && walked&m.from == 0 {
				walked |= m.from
				p.walkCaptures(m.From(), Move{}, func(m Move, route Route) { found[m] = append(found[m], route) })
			}
			routes := found[m]
			if m.captured.Len() <= 1 {
				routes = p.Routes(m)
			}
			slices.SortStableFunc(routes, p.compareRoutes)
			if !yield(m, routes) {
				return
			}
		}
	}
}

// compareRoutes orders twins by where they part: the shorter hop first, then
// the lower square number.
func (p Position) compareRoutes(a, b Route) int {
	for i := 1; i < len(a); i++ {
		if a[i] == b[i] {
			continue
		}
		pathA, _ := between(a[i-1], a[i])
		pathB, _ := between(b[i-1], b[i])
		if pathA&pathB != 0 {
			return pathA.Len() - pathB.Len()
		}
		return p.Variant().Number(a[i]) - p.Variant().Number(b[i])
	}
	return 0
}

// walkCaptures visits each complete capture of the piece on sq, whether or not
// it takes the most. Unless only is the zero Move, it leaves out all others.
func (p Position) walkCaptures(sq Square, only Move, visit func(Move, Route)) {
	walker := MoveList{position: p}
	walker.visit, walker.only = visit, only
	switch r := p.masks(); {
	case !p.kings.Has(sq):
		walker.walkShort(sq.Set(), r.manReach)
	case r.flying.Has(sq):
		walker.lift(sq.Set())
		walker.fly(sq, 0, 0)
	default:
		walker.walkShort(sq.Set(), kingReach)
	}
}

// Hops spells out a route of a legal move, for showing it on a board.
func (p Position) Hops(route Route) []Hop {
	r, man := p.masks(), !p.kings.Has(route[0])
	hops := make([]Hop, len(route)-1)
	for i := range hops {
		to := route[i+1]
		path, _ := between(route[i], to)
		crowned := man && (r.crownAtOnce.Has(to) || i == len(hops)-1 && r.crowningRow.Has(to))
		man = man && !crowned
		hops[i] = Hop{To: to, Over: path & p.other, Crowned: crowned}
	}
	return hops
}

// Only returns the move from one square to another, or false if the list has
// none or several. It is the quick form of Fitting.
func (l *MoveList) Only(from, to Square) (Move, bool) {
	// Steps and single jumps are kept by their upper ends. The move is made up
	// from its squares alone, so that playing it need not wait for this check.
	start, end := from.Set(), to.Set()
	top, bottom := max(start, end), min(start, end)
	rising, falling := top&(bottom<<14), top&(bottom<<12)
	move := Move{start, end, rising>>7 | falling>>6, end & l.position.masks().crowningRow}
	stepRising, stepFalling := top&(bottom<<7), top&(bottom<<6)
	if !l.capturing {
		rising = stepRising
	}
	if !l.capturing { // two ifs, as each compiles to a conditional move
		falling = stepFalling
	}
	if (l.rising&rising|l.falling&falling) != 0 && l.position.own&start != 0 && l.bundled == 0 {
		return move, true
	}
	return l.scanFor(start, end)
}

func (l *MoveList) scanFor(start, end Squares) (only Move, found bool) {
	for m := range l.All() {
		if m.from == start && m.to == end {
			if found {
				return Move{}, false
			}
			only, found = m, true
		}
	}
	return only, found
}

// Fitting returns the moves that start on one of from, land on each of landings
// in that order, perhaps among other squares, and end on the last. If from is
// one square and landings is all of a move's route from it, that move comes
// first and whole is true. The result reuses the memory of buffer.
func (l *MoveList) Fitting(buffer []Move, from Squares, landings Route) (moves []Move, whole bool) {
	moves = buffer[:0]
	to := landings[len(landings)-1].Set()
	for m := range l.All() {
		if m.to != to || m.from&from == 0 {
			continue
		}
		fits, exact := true, m.captured&(m.captured-1) == 0
		if len(landings) > 1 {
			routes := l.position.Routes(m)
			fits = slices.ContainsFunc(routes, func(r Route) bool { return r.passes(landings) })
			exact = len(routes[0]) == 1+len(landings)
		}
		if !fits {
			continue
		}
		moves = append(moves, m)
		if exact && m.from == from {
			moves[len(moves)-1], moves[0], whole = moves[0], m, true
		}
	}
	return moves, whole
}

// passes reports whether r ends on the last of landings, and lands on the
// others in that order.
func (r Route) passes(landings Route) bool {
	if r[len(r)-1] != landings[len(landings)-1] {
		return false
	}
	wanted := landings[:len(landings)-1]
	for _, sq := range r[1 : len(r)-1] {
		if len(wanted) > 0 && wanted[0] == sq {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}
