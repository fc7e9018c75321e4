package engine

import "github.com/kingme-draughts/kingme/draughts"

// cutMargin is by how much a shallow search must beat beta to stand for a deep one.
type cutMargin struct{ base, perPly Score }

// Scores swing less where kings do not fly.
var cutMargins = [...]cutMargin{draughts.American: {10, 3}, draughts.Russian: {15, 5}, draughts.International: {15, 5}}

// search returns the score of p, exact if it lies between alpha and beta, and
// otherwise a bound on it.
func (s *searcher) search(p draughts.Position, alpha, beta Score, depth, ply int) Score {
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(p, alpha, beta, ply)
	}
	f, principal := &s.frames[ply], beta-alpha > 1
	f.key = hash(p)
	key, horizon := f.tableKey(depth)
	known := s.table.probe(key) // early, so that generating hides the wait for memory

	// 1. The end of the game. A win on the last ply of a draw count is a win.
	count := p.Generate(&f.moves)
	if count == 0 {
		return lossAt(ply)
	}
	if p.Kings() != 0 && s.drawn(ply) {
		return f.drawScore()
	}
	if quickest := -lossAt(ply + 1); quickest <= alpha {
		return quickest
	}

	// 2. What is known already.
	if s.tablePieces != 0 {
		if score, found := s.lookUp(p, depth, ply); found {
			return score
		}
	}
	if !principal && known.depth() >= depth && known.settles(beta, ply, horizon) {
		return known.score().further(ply)
	}

	// 3. A quick look that clears beta by a margin, either way, stands for the whole search.
	quiet := !f.moves.Capturing()
	if !principal && count > 1 && max(beta, -beta) < decided-1000 {
		shallow, margin := depth*2/5, s.margin.base+s.margin.perPly*Score(depth)
		switch {
		case depth <= 2:
			if margin = Score(5 + 10*depth); quiet {
				if score := s.evaluate(p); score >= beta+margin && !s.threatened(p) {
					return score - margin
				}
			}
		case known.nearly(depth, atLeast) && known.score() >= beta+Score(8*(depth-known.depth())):
			return beta
		case known.depth() < shallow || known.bound()&atMost == 0 || known.score() >= beta+margin:
			if score := s.search(p, beta+margin-1, beta+margin, shallow, ply); score >= beta+margin {
				return score.biased(-margin)
			}
			if known.move() == 0 {
				known = s.table.probe(key)
			}
		}
	}
	if !principal && beta < estimates && known.nearly(depth, atMost) && known.score() < beta-Score(10+10*(depth-known.depth())) {
		return beta - 1
	}

	// 4. A forced move costs no depth. A position where no move has stood out
	// yet is seldom important, and gets less.
	childDepth := depth - 1
	if count == 1 {
		childDepth = depth
	} else if depth >= 4 && known.move() == 0 {
		depth, childDepth = depth-1, depth-2
	}

	// 5. The moves, likeliest first.
	ranks := f.list(&s.history[p.Turn()&1], known.move(), count)
	best, bestMove, kind := -infinity, moveKey(0), atMost
	for i, turns := 0, 0; i < len(ranks); i, turns = i+1, turns+1 {
		bringBestFirst(ranks[i:])
		m, turn, claim, reduction := f.listed[ranks[i].place()], turns, uint64(0), 0
		if s.claims != nil && depth >= claimDepth && i > 0 {
			if earlier, postponed := ranks[i].turn(); postponed {
				turn = earlier
			} else if claim = key ^ m.Hash(); !s.claims.claim(claim) {
				ranks[i], i = ranks[i].postpone(turn), i-1
				continue
			}
		}
		if quiet && depth >= 2 {
			reduction = lateMoveReduction(depth, turn, principal)
		}
		score := s.searchMove(s.play(p, m, ply), alpha, beta, childDepth, reduction, ply+1, i == 0)
		if claim != 0 {
			s.claims.release(claim)
		}
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		alpha, bestMove, kind = score, ranks[i].key(), exact
		if principal {
			s.extendPV(ply, m)
		}
		if score >= beta {
			if kind = atLeast; quiet {
				s.history.learn(p.Turn(), ranks[:i+1], depth)
			}
			break
		}
	}
	s.table.store(key, best.further(-ply), bestMove, depth, kind)
	return best
}

func (s *searcher) threatened(p draughts.Position) bool {
	p.WithTurn(p.Turn().Opponent()).Generate(&s.scratch)
	return s.scratch.Capturing()
}

// searchMove scores the move that led to child. All but a node's first move
// are expected to fail, and get a full search only if they do not.
func (s *searcher) searchMove(child draughts.Position, alpha, beta Score, depth, reduction, ply int, first bool) Score {
	if !first {
		score := -s.search(child, -alpha-1, -alpha, depth-reduction, ply)
		if score > alpha && reduction > 0 {
			score = -s.search(child, -alpha-1, -alpha, depth, ply)
		}
		if score <= alpha || beta-alpha == 1 {
			return score
		}
	}
	return -s.search(child, -beta, -alpha, depth, ply)
}

func lateMoveReduction(depth, index int, principal bool) int {
	switch {
	case index == 0 || principal && index < 3:
		return 0
	case !principal && index >= 4 && depth >= 4:
		return 2
	}
	return 1
}

// tableKey returns the frame's key and the plies left before a draw count
// ends. Where that is within the search's reach the score depends on it, so it
// becomes part of the key.
func (f *frame) tableKey(depth int) (key uint64, horizon int) {
	left, running := f.counts.Left()
	if !running {
		return f.key, maxPly
	}
	if left <= depth+4 {
		return mix(f.key, 0xa0761d6478bd642f+uint64(left)<<32), maxPly
	}
	return f.key, left
}

// estimates is the size of score below which a search may take a shallower one's word.
const estimates = 2000

// nearly reports whether the entry has such a bound, from a search up to three plies short of depth.
func (e entry) nearly(depth int, kind bound) bool {
	return depth >= 3 && e.bound()&kind != 0 && uint(depth-1-e.depth()) < 3 && max(e.score(), -e.score()) < estimates
}

// settles reports whether the entry answers a null-window search. A win that
// takes more than horizon plies may have been found with more of a count left.
func (e entry) settles(beta Score, ply, horizon int) bool {
	if plies, _ := e.score().Plies(); plies > horizon {
		return false
	}
	if e.score().further(ply) >= beta {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}
