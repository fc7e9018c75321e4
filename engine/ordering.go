package engine

import "github.com/kingme-draughts/kingme/draughts"

// moveKey is enough of a move's hash to recognise it as a hint.
type moveKey uint16

const moveKeys = 1 << 12

func keyOf(m draughts.Move) moveKey { return moveKey(m.Hash() >> 52) }

// history rates each side's quiet moves by how often they refuted a line.
type history [2][moveKeys]int16

const historyLimit = 1 << 14

// learn credits the last of the moves tried, which refuted the line, and debits
// the others. A rating moves less the nearer it is to the limit.
func (h *history) learn(side draughts.Side, tried []rank, depth int) {
	bonus := min(32*depth*depth, historyLimit/8)
	for i, r := range tried {
		rating, change := &h[side&1][r.key()], -bonus
		if i == len(tried)-1 {
			change = bonus
		}
		*rating += int16(change - int(*rating)*bonus/historyLimit)
	}
}

// rank packs a move's priority, key and place in its frame's list, so that
// comparing and swapping moves is cheap.
type rank int64

func (r rank) key() moveKey { return moveKey(r>>20) % moveKeys }
func (r rank) place() int   { return int(r & (1<<20 - 1)) }

// A postponed move ranks below all others, and remembers when its turn was.
const postponedPriority = -4 * historyLimit

func (r rank) postpone(turn int) rank { return rank(postponedPriority-turn)<<32 | r&(1<<32-1) }

// turn returns when a move's turn was, if it has been postponed.
func (r rank) turn() (int, bool) { return postponedPriority - int(r>>32), r>>32 <= postponedPriority }

// list spells out the frame's moves, and ranks the table's hint above all others.
func (f *frame) list(ratings *[moveKeys]int16, hint moveKey, count int) []rank {
	if count > len(f.listed) {
		f.listed, f.ranks = make([]draughts.Move, count), make([]rank, count)
	}
	listed, ranks, i := f.listed[:count], f.ranks[:count], 0
	for m := range f.moves.All() {
		key := keyOf(m)
		priority := rank(ratings[key%moveKeys])
		if m.IsCapture() {
			priority = rank(m.Captured().Len())
		}
		if key == hint {
			priority = 2 * historyLimit
		}
		listed[i], ranks[i] = m, priority<<32|rank(key)<<20|rank(i)
		i++
	}
	return ranks
}

// bringBestFirst does one step of a selection sort: most nodes need only one.
// It pushes the larger of each pair forward, which takes no branch.
func bringBestFirst(ranks []rank) {
	best := ranks[len(ranks)-1]
	for i := len(ranks) - 1; i > 0; i-- {
		best, ranks[i] = max(best, ranks[i-1]), min(best, ranks[i-1])
	}
	ranks[0] = best
}
