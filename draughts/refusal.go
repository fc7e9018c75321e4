package draughts

import "slices"

// Immobile returns the rule that keeps the piece on sq from moving, or false
// if it has a legal move.
func (p Position) Immobile(sq Square) (Rule, bool) {
	var list MoveList
	p.Generate(&list)
	for m := range list.All() {
		if m.from == sq.Set() {
			return "", false
		}
	}
	switch {
	case p.other.Has(sq):
		return NotYourPiece, true
	case !p.own.Has(sq):
		return EmptySquare, true
	case !list.Capturing():
		return PieceBlocked, true
	}
	rule := CaptureCompulsory
	p.walkCaptures(sq, Move{}, func(Move, Route) { rule = CaptureNotLargest })
	return rule, true
}

// refusal adds to a broken rule the captures that the mover must choose from.
func (p Position) refusal(rule Rule) *MoveError {
	refusal := &MoveError{Rule: rule}
	for m, routes := range p.AllRoutes() {
		if m.IsCapture() {
			refusal.Pieces |= m.from
			refusal.Candidates = append(refusal.Candidates, Customary.Route(p, routes[0]))
		}
	}
	return refusal
}

// brokenRule diagnoses a route that fits no legal move. It judges nothing:
// only the generator says what is legal.
func (p Position) brokenRule(given Route) Rule {
	moves := p.Moves()
	switch {
	case len(moves) == 0:
		return GameOver
	case p.other.Has(given[0]):
		return NotYourPiece
	case !p.own.Has(given[0]):
		return EmptySquare
	}
	if rule, near := p.nearCapture(given, moves); near {
		return rule
	}
	rule := p.brokenHop(given)
	if moves[0].IsCapture() && len(given) == 2 {
		// Whatever else is wrong with a move that jumps nothing, the capture comes first.
		if path, _ := between(given[0], given[1]); path&p.other == 0 {
			return CaptureCompulsory
		}
	}
	return rule
}

// nearCapture diagnoses a route that is a lesser capture, or a part of one.
func (p Position) nearCapture(given Route, legal []Move) (rule Rule, near bool) {
	p.walkCaptures(given[0], Move{}, func(m Move, route Route) {
		for end := 2; end <= len(route); end++ {
			switch {
			case !route[:end].passes(given[1:]):
			case slices.Contains(legal, m):
				rule = CaptureUnfinished
			case rule == "":
				rule = CaptureNotLargest
			}
		}
	})
	return rule, rule != ""
}

// brokenHop returns the fault in the first hop of given that cannot be made.
func (p Position) brokenHop(given Route) Rule {
	rules, r := &variants[p.Variant()], p.masks()
	own, king := p.own&^given[0].Set(), p.kings.Has(given[0])
	var captured Squares
	for i, to := range given[1:] {
		at := given[i]
		onFarRow := !king && r.crowningRow.Has(at)
		king = king || r.crownAtOnce.Has(at)
		flies := king && rules.FlyingKings
		backward := !king && (to > at) != (p.Turn() == White)
		path, diagonal := between(at, to)
		over := path & p.other
		switch {
		case onFarRow && rules.Crowning == CrownAndStop:
			return CrowningEndsMove
		case !diagonal:
			return NotDiagonal
		case (path|to.Set())&captured != 0:
			return JumpedTwice
		case (own | p.other).Has(to):
			return SquareOccupied
		case path&own != 0:
			return JumpOverOwn
		case over.Len() > 1:
			return JumpOverTwo
		case over == 0 && len(given) > 2:
			return StepInCapture
		case over == 0 && king:
			return KingStepsOnce
		case over == 0 && backward:
			return ManStepsForward
		case over == 0:
			return ManStepsOnce
		case backward && !rules.MenCaptureBackward:
			return NoBackwardCapture
		case path != over && !flies && onFarRow:
			return NotYetCrowned
		case path != over && !flies:
			return JumpTooLong
		}
		captured |= over
	}
	// Every jump can be made, yet no capture starts that way.
	return LandToContinue
}

// refuseMove explains a Move that belongs to some other position.
func (p Position) refuseMove(m Move) *MoveError {
	if m == (Move{}) {
		return &MoveError{Rule: Unreadable, detail: "it is the zero Move"}
	}
	rule := CaptureCompulsory // its ends are those of a capture that takes other pieces
	if _, _, refusal := p.resolve(Route{m.From(), m.To()}); refusal != nil && refusal.Rule != Ambiguous {
		rule = refusal.Rule
	}
	refusal := p.refusal(rule)
	refusal.Move = p.nameMove(m)
	return refusal
}

// nameMove writes the ends of a move that need not be legal.
func (p Position) nameMove(m Move) string {
	if m != (Move{}) && p.IsLegal(m) {
		return p.FormatMove(m)
	}
	return Customary.Route(p, Route{m.From(), m.To()})
}
