package draughts

// captureWalk is the state of following one capturing piece, jump by jump.
type captureWalk struct {
	from    Squares
	blocked Squares    // jumped pieces stay and block, but the origin is free
	exposed [2]Squares // by axis, the enemies with a free square on both sides
	most    int        // under the majority rule, the most pieces that a route has taken
	landed  [32]Square // the route so far

	visit func(Move, Route) // if set, gets every route in place of the list
	only  Move              // if set, the move whose routes visit gets
}

// lift starts a walk with the piece on from.
func (l *MoveList) lift(from Squares) {
	other := l.position.other
	free := l.position.Empty() | from
	l.from, l.blocked = from, ^free
	l.exposed[risingAxis], l.exposed[fallingAxis] = other&(free<<7)&(free>>7), other&(free<<6)&(free>>6)
}

// walkShort follows the captures of men or of short kings.
func (l *MoveList) walkShort(jumpers Squares, reach *reach) {
	for ; jumpers != 0; jumpers &= jumpers - 1 {
		l.lift(jumpers & -jumpers)
		l.hop(jumpers.first(), 0, 0, reach)
	}
}

// hop goes on with a man or a short king that has come to at.
func (l *MoveList) hop(at Square, captured Squares, count int, reach *reach) {
	var overs Squares
	for { // while there is just one way on
		l.landed[count&31] = at
		near := &reach[at&63]
		overs = (near[risingAxis]&l.exposed[risingAxis] | near[fallingAxis]&l.exposed[fallingAxis]) &^ captured
		if overs == 0 || overs&(overs-1) != 0 {
			break
		}
		at, captured, count = 2*overs.first()-at, captured|overs, count+1
	}
	if overs == 0 && count > 0 && (!l.position.masks().crownAtOnce.Has(at) || !l.fly(at, captured, count)) {
		l.finish(at.Set(), captured, count)
	}
	for ; overs != 0; overs &= overs - 1 {
		l.hop(2*overs.first()-at, captured|overs&-overs, count+1, reach)
	}
}

// fly goes on with a flying king on at, and reports whether it can capture.
func (l *MoveList) fly(at Square, captured Squares, count int) bool {
	overs := sight(at, risingAxis, l.blocked)&l.exposed[risingAxis] | sight(at, fallingAxis, l.blocked)&l.exposed[fallingAxis]
	l.leapEach(at, overs&^captured, captured, count)
	return overs&^captured != 0
}

func (l *MoveList) leapEach(at Square, overs, captured Squares, count int) {
	for ; overs != 0; overs &= overs - 1 {
		l.leap(at, overs.first(), captured, count)
	}
}

// leap takes a flying king from at over one piece. It may stop behind that
// piece only if it cannot go on from any square there.
func (l *MoveList) leap(at, over Square, captured Squares, count int) {
	l.landed[count&31] = at
	along := axisOf(at, over)
	away := over.Set() - 1
	if at < over {
		away = ^away
	}
	beyond := sight(over, along, l.blocked) & away
	landings := beyond &^ l.blocked
	captured, count = captured|over.Set(), count+1

	// Straight on, every landing leads to the same move, so one will do.
	var onward Squares
	if beyond&l.exposed[along&1]&^captured != 0 {
		if onward = landings; l.visit == nil {
			onward &= -onward
		}
	}
	// To turn, the king must land in sight of an exposed enemy.
	onward |= landings & spread(l.exposed[along&1^1]&^captured, ^l.blocked, along^1)
	if onward == 0 {
		l.finish(landings, captured, count)
	}
	for ; onward != 0; onward &= onward - 1 {
		l.fly(onward.first(), captured, count)
	}
}

// finish records the complete captures that take count pieces and end on to.
func (l *MoveList) finish(to, captured Squares, count int) {
	r := l.position.masks()
	bundle := Move{l.from, to, captured, to & r.crowningRow}
	if captured&r.crownOver != 0 {
		bundle.crowned = to
	}
	if l.visit != nil {
		l.visitRoutes(bundle, count)
		return
	}
	if !l.capturing { // a king has the only captures
		l.rising, l.falling, l.capturing = 0, 0, true
	}
	if r.majority {
		if count < l.most {
			return
		}
		if count > l.most {
			l.most, l.bundled, l.others = count, 0, 0
		}
	}
	// Routes that lead to one position are one move.
	for i := range l.bundled {
		if twin := l.bundle(i); twin.captured == captured && twin.from == l.from {
			l.others += (to &^ twin.to).Len()
			twin.to, twin.crowned = twin.to|to, twin.crowned|bundle.crowned
			return
		}
	}
	l.addBundle(bundle)
}

func (l *MoveList) visitRoutes(bundle Move, count int) {
	if l.only != (Move{}) {
		if bundle.captured != l.only.captured {
			return
		}
		bundle.to &= l.only.to
	}
	for to := range bundle.to.All() {
		route := append(make(Route, 0, count+1), l.landed[:count]...)
		l.visit(bundle.endingOn(to.Set()), append(route, to))
	}
}
