package engine

import "sync/atomic"

// Below this depth a search is over before another thread could gain by avoiding it.
const claimDepth = 3

// claims marks the moves that some thread is searching, so that the others
// take their siblings first. A collision only changes the order of moves.
type claims [1 << 12]atomic.Uint64

// claim reports whether the move that key stands for was free.
func (c *claims) claim(key uint64) bool { return c[key>>52].Swap(key) != key }

func (c *claims) release(key uint64) { c[key>>52].CompareAndSwap(key, 0) }
