package draughts

// Position is the pieces on the board and the side to move, in one variant.
// The zero value is an empty American board. Positions come from
// [Variant.Start], [Variant.ParseFEN] and [Setup.Position].
type Position struct {
	// Four fields at most, so that the compiler keeps a position in registers.
	own, other Squares // the pieces of the side to move, and of its opponent
	kings      Squares
	mover      mover
}

// mover is a variant and the side to move in it.
type mover uint8

func moverOf(v Variant, side Side) mover { return mover(v)<<1 | mover(side) }

// moverMasks is a variant's rules as one side meets them. Most are masks, of
// all squares or none, so that applying a rule takes no branch.
type moverMasks struct {
	board            Squares
	stepDown         Squares // where men step toward White
	jumpUp, jumpDown Squares // where men capture that way
	flying           Squares // where kings fly
	crowningRow      Squares
	crownAtOnce      Squares // where a capturing man turns king and goes on
	crownOver        Squares // the row that a man jumps to get there
	manReach         *reach  // empty on crownAtOnce, where a man jumps as a king
	majority         bool
	_                [48]byte // a size of 128 makes indexing a shift
}

var masks = func() (all [8]moverMasks) {
	for _, v := range Variants() {
		rules, board := &variants[v], v.Squares()
		boardIf := func(condition bool) Squares {
			if condition {
				return board
			}
			return 0
		}
		for _, side := range []Side{White, Black} {
			r := &all[moverOf(v, side)]
			*r = moverMasks{
				board:       board,
				stepDown:    boardIf(side == Black),
				jumpUp:      boardIf(side == White || rules.MenCaptureBackward),
				jumpDown:    boardIf(side == Black || rules.MenCaptureBackward),
				flying:      boardIf(rules.FlyingKings),
				crowningRow: v.CrowningRow(side),
				crownAtOnce: boardIf(rules.Crowning == CrownAndContinue) & v.CrowningRow(side),
				crownOver:   boardIf(rules.Crowning == CrownAndContinue) & v.Row(side, rules.Size-2),
				majority:    rules.Majority,
			}
			r.manReach = newReach(r.jumpUp&^r.crownAtOnce, r.jumpDown&^r.crownAtOnce)
		}
	}
	return all
}()

func (p Position) masks() *moverMasks { return &masks[p.mover&7] }

// Variant returns the rules that the position is played under.
func (p Position) Variant() Variant { return Variant(p.mover >> 1) }

// Turn returns the side to move.
func (p Position) Turn() Side { return Side(p.mover & 1) }

// Pieces returns the squares of a side's men and kings.
func (p Position) Pieces(side Side) Squares {
	if side == p.Turn() {
		return p.own
	}
	return p.other
}

// Kings returns the squares of both sides' kings.
func (p Position) Kings() Squares { return p.kings }

// Occupied returns the squares of all pieces.
func (p Position) Occupied() Squares { return p.own | p.other }

// Empty returns the free squares of the board.
func (p Position) Empty() Squares { return p.masks().board &^ (p.own | p.other) }

// Mirror returns the position with the colours swapped and the board turned
// round, which is the same to play.
func (p Position) Mirror() Position {
	v := p.Variant()
	return Position{v.Mirror(p.own), v.Mirror(p.other), v.Mirror(p.kings), p.mover ^ 1}
}

// WithTurn returns the same pieces with the given side to move.
func (p Position) WithTurn(side Side) Position {
	if side == p.Turn() {
		return p
	}
	return Position{p.other, p.own, p.kings, p.mover ^ 1}
}

// Play returns the position after m, which must be one of p's legal moves.
// [Game.Play] is the form that checks.
func (p Position) Play(m Move) Position {
	ends, kings := m.from^m.to, p.kings&^m.captured
	if kings&m.from != 0 {
		kings ^= ends
	}
	return Position{p.other ^ m.captured, p.own ^ ends, kings | m.crowned, p.mover ^ 1}
}

// String returns the FEN.
func (p Position) String() string { return p.FEN() }
