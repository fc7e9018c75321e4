package engine

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

// job is what the threads of one search share.
type job struct {
	ctx      context.Context
	limits   Limits
	progress func(Result)
	bias     map[draughts.Move]Score // added to the scores of first moves
	only     []draughts.Move         // the first moves to search; nil for all
	tables   *tablebase.Tables

	started  time.Time
	pondered atomic.Int64 // how long the search ran before its clock did
	nodes    atomic.Uint64
	done     atomic.Bool
}

// spent reports whether the search must end at once.
func (j *job) spent() bool {
	if j.done.Load() || j.ctx.Err() != nil || j.limits.Nodes > 0 && j.nodes.Load() >= j.limits.Nodes {
		return true
	}
	timed := j.limits.Clock != Clock{}
	if j.limits.Time <= 0 && !timed || j.pondering() {
		return false
	}
	used := time.Since(j.started) - time.Duration(j.pondered.Load())
	_, most := j.limits.Clock.budget()
	return j.limits.Time > 0 && used >= j.limits.Time || timed && used >= most
}

// longest returns the most time that the limits allow, or a few seconds.
func (j *job) longest() time.Duration {
	longest := cmp.Or(j.limits.Time, 6*time.Second)
	if _, most := j.limits.Clock.budget(); j.limits.Clock != (Clock{}) {
		return min(longest, most)
	}
	return longest
}

func (j *job) pondering() bool {
	if j.limits.Ponder == nil {
		return false
	}
	select {
	case <-j.limits.Ponder:
		return false
	default:
		j.pondered.Store(int64(time.Since(j.started)))
		return true
	}
}

// satisfied reports whether another depth would overspend the clock. Doubt,
// from 0 up, is how much the last depths have changed their mind.
func (j *job) satisfied(moves int, doubt float64) bool {
	if j.limits.Clock == (Clock{}) || j.pondering() {
		return false
	}
	// A depth takes about as long as all before it, and pondering counts as thought.
	aim, _ := j.limits.Clock.budget()
	return moves == 1 || float64(time.Since(j.started)) >= float64(aim)*(0.55+0.5*doubt)
}
