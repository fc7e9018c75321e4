package engine

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/eval"
)

const (
	maxPly       = 128
	nodesPerPoll = 512
)

// searcher is one thread of a search, with all the memory that it needs.
type searcher struct {
	job     *job
	table   table
	claims  *claims // nil for a lone thread
	weights *eval.Weights
	margin  cutMargin
	history history

	tablePieces int // the most that the endgame tables cover

	root    draughts.Position
	earlier []uint64 // keys of the game's positions before the root
	frames  [maxPly + 1]frame
	scratch draughts.MoveList
	terms   eval.Terms

	unpolled  uint64 // nodes not yet added to the job's
	stoppable bool
	stopped   bool
}

// frame is the state of one ply of the line being searched.
type frame struct {
	key       uint64
	counts    draughts.DrawCounts
	kingPlies int // since the last capture or man move; no repetition reaches further back
	moves     draughts.MoveList
	listed    []draughts.Move
	ranks     []rank
	pv        []draughts.Move
}

func newSearcher(shared *claims) *searcher {
	s := &searcher{claims: shared}
	for ply := range s.frames {
		s.frames[ply].listed, s.frames[ply].ranks = make([]draughts.Move, 64), make([]rank, 64)
		s.frames[ply].pv = make([]draughts.Move, 0, maxPly-ply)
	}
	return s
}

func (s *searcher) prepare(j *job, t table, weights *eval.Weights, game *draughts.Game) {
	s.job, s.table, s.weights, s.root = j, t, weights, game.Position()
	s.margin, s.tablePieces = cutMargins[s.root.Variant()], j.tables.Pieces(s.root.Variant())
	s.stoppable, s.stopped = false, false

	positions, moves := game.Positions(), game.Moves()
	s.earlier = s.earlier[:0]
	for i := len(moves) - 1; i >= 0 && reversible(positions[i], moves[i]); i-- {
		s.earlier = append(s.earlier, hash(positions[i]))
	}
	slices.Reverse(s.earlier)
	root := &s.frames[0]
	root.key, root.counts, root.kingPlies = hash(s.root), game.DrawCounts(), len(s.earlier)
}

func reversible(p draughts.Position, m draughts.Move) bool {
	return !m.IsCapture() && p.Kings().Has(m.From())
}

// play makes a move at ply, and sets up the next frame.
func (s *searcher) play(p draughts.Position, m draughts.Move, ply int) draughts.Position {
	child, next := p.Play(m), &s.frames[ply+1]
	next.counts, next.kingPlies, next.pv = draughts.DrawCounts{}, 0, next.pv[:0]
	if child.Kings() != 0 {
		f := &s.frames[ply]
		next.counts = f.counts.After(p, m, child)
		if reversible(p, m) {
			next.kingPlies = f.kingPlies + 1
		}
	}
	if s.unpolled++; s.unpolled >= nodesPerPoll {
		s.poll()
	}
	return child
}

func (s *searcher) poll() {
	s.job.nodes.Add(s.unpolled)
	s.unpolled = 0
	s.stopped = s.stoppable && s.job.spent()
}

// drawn reports whether a draw rule ends the game in the position at ply. A
// position repeated within the search can be repeated again, so it counts;
// one from the game itself must really stand for the third time.
func (s *searcher) drawn(ply int) bool {
	f := &s.frames[ply]
	if left, running := f.counts.Left(); running && left == 0 {
		return true
	}
	occurrences := 1
	for back := 4; back <= f.kingPlies; back += 2 {
		if back < ply {
			if s.frames[ply-back].key == f.key {
				return true
			}
		} else if s.gameKey(back-ply) == f.key {
			occurrences++
		}
	}
	return occurrences >= 3
}

// drawScore is a hair above 0 if the mover could have captured, so that no piece
// is left hanging on the last ply of a count: not every referee stops there.
func (f *frame) drawScore() Score {
	if f.moves.Capturing() {
		return 1
	}
	return 0
}

// gameKey returns the key of the position that many plies before the root.
func (s *searcher) gameKey(plies int) uint64 {
	if plies == 0 {
		return s.frames[0].key
	}
	return s.earlier[len(s.earlier)-plies]
}

// extendPV records m, followed by the next ply's best line, as the best at ply.
func (s *searcher) extendPV(ply int, m draughts.Move) {
	f := &s.frames[ply]
	f.pv = append(append(f.pv[:0], m), s.frames[ply+1].pv...)
}

func (s *searcher) evaluate(p draughts.Position) Score { return Score(s.weights.Evaluate(p, &s.terms)) }
