package engine

import (
	"slices"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// deepen searches the root to one depth after another until the job is spent.
// The leading thread reports progress and minds the clock.
func (s *searcher) deepen(firstDepth int, leading bool) (result Result) {
	j, moves := s.job, s.root.Moves()
	if j.only != nil {
		moves = slices.Clone(j.only)
	}
	if !leading {
		slices.Reverse(moves) // to meet the leading thread halfway
	}
	lastDepth := MaxDepth
	if j.limits.Depth > 0 {
		lastDepth = min(j.limits.Depth, MaxDepth)
	}
	lines, doubt := make([]Line, min(max(j.limits.Lines, 1), len(moves))), 0.0
	for depth := firstDepth; depth <= lastDepth && !s.stopped; depth++ {
		s.stoppable = depth > 1
		for i := 0; i < len(lines) && !s.stopped; i++ {
			s.aspire(moves[i:], depth, &lines[i])
		}
		if s.stopped {
			// A lone line has only improved; several would mix two depths.
			if len(lines) == 1 {
				result.Line, result.Lines = lines[0], lines
			}
			break
		}
		s.poll()
		slices.SortStableFunc(lines, func(a, b Line) int { return int(b.Score - a.Score) })
		doubt /= 2
		if depth > 1 && (lines[0].Move != result.Move || lines[0].Score < result.Score-10) {
			doubt++
		}
		result = Result{Line: lines[0], Lines: slices.Clone(lines), Depth: depth, Nodes: j.nodes.Load(), Elapsed: time.Since(j.started)}
		if leading && j.progress != nil {
			j.progress(result)
			s.poll() // the caller may have seen enough
		}
		if leading && (j.satisfied(len(moves), doubt) || proven(lines, depth)) {
			break
		}
	}
	s.poll()
	return result
}

// proven reports whether every line is a forced result. Reductions can hide a
// quicker end, so the search must have looked some way past it.
func proven(lines []Line, depth int) bool {
	return !slices.ContainsFunc(lines, func(line Line) bool {
		plies, forced := line.Score.Plies()
		return !forced || depth < 2*plies+4
	})
}

// aspire searches in a narrow window around the last score, and widens it
// until the score falls inside.
func (s *searcher) aspire(moves []draughts.Move, depth int, line *Line) {
	alpha, beta, margin := -infinity, infinity, Score(12)
	if _, forced := line.Score.Plies(); depth >= 5 && !forced {
		alpha, beta = line.Score-margin, line.Score+margin
	}
	for {
		score := s.searchRoot(moves, alpha, beta, depth, line)
		margin *= 3
		switch {
		case s.stopped:
			return
		case score <= alpha:
			alpha = max(score-margin, -infinity)
		case score >= beta:
			beta = min(score+margin, infinity)
		default:
			return
		}
	}
}

// searchRoot moves the best move to the front, and records it in line as soon
// as it is known, so that an unfinished depth is not wasted.
func (s *searcher) searchRoot(moves []draughts.Move, alpha, beta Score, depth int, line *Line) Score {
	best := -infinity
	for i, m := range moves {
		bias := s.job.bias[m]
		child, reduction := s.play(s.root, m, 0), 0
		if i >= 2 && depth >= 4 && !m.IsCapture() {
			reduction = 1
		}
		score := s.searchMove(child, alpha.biased(-bias), beta.biased(-bias), depth-1, reduction, 1, i == 0).biased(bias)
		if s.stopped {
			break
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		s.extendPV(0, m)
		*line = Line{Move: m, Score: score, PV: slices.Clone(s.frames[0].pv)}
		copy(moves[1:], moves[:i])
		moves[0] = m
		if alpha = score; alpha >= beta {
			break
		}
	}
	return best
}

// biased adds a bias to an estimate, but leaves a forced result exact.
func (s Score) biased(bias Score) Score {
	if _, forced := s.Plies(); forced {
		return s
	}
	return s + bias
}
