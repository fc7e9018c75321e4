package draughts

import "math/bits"

var (
	// blockers holds the squares of each diagonal that can hide another: all
	// but its two ends.
	blockers [64][2]Squares
	// sights holds what is seen from a square along a diagonal, for each way
	// that its blockers can be filled.
	sights [64][2][256]Squares
)

func init() {
	for sq := range International.Squares().All() {
		for along, stride := range strides {
			up, down := rays[sq][along].up, rays[sq][along].down
			inner := up&(up>>stride) | down&(down<<stride)
			blockers[sq][along] = inner
			for blocked := inner; ; blocked = (blocked - 1) & inner {
				above, nearestBelow := up&blocked, bits.Len64(uint64(down&blocked|1))-1
				sights[sq][along][pack(blocked, axis(along))] = up&(above^(above-1)) | down>>nearestBelow<<nearestBelow
				if blocked == 0 {
					break
				}
			}
		}
	}
}

// pack gathers the blockers of one diagonal into a byte. The product stacks
// the set's groups of 8 bits (of 7 for a falling diagonal) on its top, and no
// two blockers have the same place within their groups.
func pack(blocked Squares, along axis) uint8 {
	stack := Squares(0x0101010101010101)
	if along != risingAxis {
		stack = 0x8102040810204081
	}
	return uint8(blocked * stack >> 56)
}

// sight returns what a flying king on sq sees along one axis: both ways, up to
// and including the first blocked square.
func sight(sq Square, along axis, blocked Squares) Squares {
	return sights[sq&63][along&1][pack(blocked&blockers[sq&63][along&1], along)]
}

// KingReach returns the squares that a king on sq can go to, or have come from,
// without a capture.
func (v Variant) KingReach(sq Square, occupied Squares) Squares {
	free := numbering[v].all &^ occupied
	if king := sq.Set(); !variants[v].FlyingKings {
		return (king<<7 | king<<6 | king>>6 | king>>7) & free
	}
	return (sight(sq, risingAxis, ^free) | sight(sq, fallingAxis, ^free)) & free
}

// spread returns all that the squares of s see along one axis, over the free
// squares. It doubles its step, so it takes no branch.
func spread(s, free Squares, along axis) Squares {
	step := 7 - uint(along&1)
	up, down := s<<step&free, s>>step&free
	up, down = up|up<<step&free, down|down>>step&free
	freeUp, freeDown := free&(free<<step), free&(free>>step)
	step = step * 2 & 63
	up, down = up|up<<step&freeUp, down|down>>step&freeDown
	freeUp, freeDown = freeUp&(freeUp<<step), freeDown&(freeDown>>step)
	step = step * 2 & 63
	return up | up<<step&freeUp | down | down>>step&freeDown
}
