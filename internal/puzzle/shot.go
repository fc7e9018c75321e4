package puzzle

import "github.com/kingme-draughts/kingme/draughts"

// shot returns a line that gains by force, each of the opponent's moves being a
// capture, or nil. It costs a few dozen positions, and knows nothing of what
// comes after, so it only picks candidates for the engine.
func shot(start draughts.Position) []draughts.Move {
	line, _ := attack(start, start, longest)
	return line
}

// mostInvested bounds the material that a shot may give before it takes.
const mostInvested = 4 * man

func attack(start, p draughts.Position, plies int) (line []draughts.Move, gains bool) {
	var moves draughts.MoveList
	p.Generate(&moves)
	if !moves.Capturing() && gained(start, p) {
		return nil, true
	}
	invested := balance(start, p.Turn()) - balance(p, p.Turn())
	if plies <= 0 || !moves.Capturing() && invested >= mostInvested {
		return nil, false
	}
	for m := range moves.All() {
		if rest, gains := defend(start, p.Play(m), plies-1); gains {
			return append([]draughts.Move{m}, rest...), true
		}
	}
	return nil, false
}

// defend returns the longest defence, if all of them lose.
func defend(start, p draughts.Position, plies int) (line []draughts.Move, gains bool) {
	var moves draughts.MoveList
	if p.Generate(&moves); !moves.Capturing() {
		return nil, gained(start, p)
	}
	for m := range moves.All() {
		rest, gains := attack(start, p.Play(m), plies-1)
		if !gains {
			return nil, false
		}
		if len(rest) >= len(line) {
			line = append([]draughts.Move{m}, rest...)
		}
	}
	return line, true
}
