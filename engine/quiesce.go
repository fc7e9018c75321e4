package engine

import "github.com/kingme-draughts/kingme/draughts"

// quiesce plays out the captures at the search's horizon. It leaves threats
// and sacrifices to the evaluation, whose patterns know whose turn it is.
func (s *searcher) quiesce(p draughts.Position, alpha, beta Score, ply int) Score {
	f := &s.frames[ply]
	if p.Generate(&f.moves) == 0 {
		return lossAt(ply)
	}
	if p.Kings() != 0 {
		if f.key = hash(p); s.drawn(ply) {
			return f.drawScore()
		}
	}
	if !f.moves.Capturing() || ply >= maxPly {
		if s.tablePieces != 0 {
			if score, found := s.lookUp(p, 0, ply); found {
				return score
			}
		}
		return s.evaluate(p)
	}
	best := -infinity
	for m := range f.moves.All() {
		score := -s.quiesce(s.play(p, m, ply), -beta, -max(alpha, best), ply+1)
		if score > max(alpha, best) && beta-alpha > 1 {
			s.extendPV(ply, m)
		}
		if best = max(best, score); best >= beta {
			break
		}
	}
	return best
}
