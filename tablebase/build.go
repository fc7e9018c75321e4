package tablebase

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
)

// BuildOptions adjusts long work on whole tables. The zero value uses every core.
type BuildOptions struct {
	Threads int // more than there are cores would only take memory, and are not used
	// Progress, if not nil, is called now and then, by one thread at a time, with
	// the share of the work that is done, from 0 to 1.
	Progress func(done float64)
}

// Cost is what the tables that are still missing will take.
type Cost struct {
	Tables int
	Disk   int64 // in bytes, roughly
	Memory int64 // in bytes, at most, while they are built
}

// job is work on all of a variant's tables up to some number of pieces.
type job struct {
	*memory
	endings []material

	mu          sync.Mutex
	progress    func(float64)
	done, total int
}

func (t *Tables) newJob(v draughts.Variant, pieces int, o BuildOptions) (*job, error) {
	if pieces < 2 || pieces > MaxPieces(v) {
		return nil, fmt.Errorf("%s tables hold from 2 to %d pieces, not %d", v.Rules().Name, MaxPieces(v), pieces)
	}
	if cores := runtime.GOMAXPROCS(0); o.Threads <= 0 || o.Threads > cores {
		o.Threads = cores
	}
	j := &job{memory: &memory{source: t, board: boards[v](), threads: o.Threads}, endings: endings(pieces), progress: o.Progress}
	j.total = j.places(j.endings)
	return j, nil
}

// places returns the length of some endings' tables together.
func (j *job) places(endings []material) (sum int) {
	for _, m := range endings {
		sum += len(m.halves()) * j.board.size(m)
	}
	return sum
}

func (j *job) advance(places int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.done += places; j.progress != nil {
		j.progress(float64(j.done) / float64(j.total))
	}
}

// Estimate returns what [Tables.Build] would take.
func (t *Tables) Estimate(v draughts.Variant, pieces int, o BuildOptions) (cost Cost, err error) {
	const (
		diskPerPlace = 0.45
		nodeBytes    = 20  // a solver's arrays and queues
		headroom     = 2.5 // the heap grows to twice what is in use, and a file is put together in memory
		program      = 32 << 20
	)
	j, err := t.newJob(v, pieces, o)
	if err != nil {
		return cost, err
	}
	for _, m := range j.endings {
		if _, err := os.Stat(t.path(v, m.swapped())); err == nil {
			continue
		}
		places := j.places([]material{m})
		held := places
		for _, next := range j.board.successors(m) {
			held += j.board.size(next)
		}
		solvers := min(j.threads, j.board.menSets[m.own.men])
		cost.Tables, cost.Disk = cost.Tables+len(m.halves()), cost.Disk+int64(diskPerPlace*float64(places))
		cost.Memory = max(cost.Memory, program+int64(headroom*float64(2*held+solvers*2*j.board.sliceSize(m)*nodeBytes)))
	}
	return cost, nil
}

// Build makes a variant's tables for up to so many pieces. It keeps the sound
// ones that are there, so it goes on from where it was stopped; a damaged one
// is reported to [Tables.Damaged] and made anew. The tables can be probed meanwhile.
func (t *Tables) Build(ctx context.Context, v draughts.Variant, pieces int, o BuildOptions) error {
	j, err := t.newJob(v, pieces, o)
	if err != nil {
		return err
	}
	var missing []material
	sound := map[material]bool{}
	for _, m := range j.endings {
		for _, half := range m.halves() {
			err := t.check(ctx, j.board, half)
			if sound[half] = err == nil; err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, ErrDamaged) {
				return err
			}
		}
		if !sound[m] || !sound[m.swapped()] {
			missing = append(missing, m)
		}
	}
	j.total = j.places(missing)
	for _, m := range missing {
		if err := j.hold(ctx, j.board.successors(m)); err != nil {
			return err
		}
		j.allocate(m.halves())
		if err := j.solve(ctx, m); err != nil {
			return err
		}
		for _, half := range m.halves() {
			if sound[half] {
				continue // a probe may have it open, and Windows cannot replace an open file
			}
			if err := writeFile(ctx, t.path(v, half), j.board, half, j.tables[half.code()], j.threads); err != nil {
				return err
			}
			t.forget(v, half)
		}
	}
	return nil
}

// solve fills an ending's tables in waves, the most advanced men first. A man's
// move leads into the wave before, so the slices of one wave are independent.
func (j *job) solve(ctx context.Context, m material) error {
	own, other := j.board.byAdvance(m.own.men), j.board.byAdvance(m.other.men)
	solvers := make([]*solver, j.threads)
	for wave := len(own) + len(other) - 2; wave >= 0; wave-- {
		type row struct{ ownMen, advance int }
		var rows []row
		for advance := max(wave-len(other)+1, 0); advance <= min(wave, len(own)-1); advance++ {
			for _, ownMen := range own[advance] {
				rows = append(rows, row{ownMen, advance})
			}
		}
		err := share(ctx, j.threads, len(rows), func(thread, i int) error {
			if solvers[thread] == nil {
				solvers[thread] = newSolver(ctx, j.memory, m)
			}
			others := other[wave-rows[i].advance]
			defer j.advance(len(others) * len(m.halves()) * j.board.sliceSize(m))
			for _, otherMen := range others {
				if m == m.swapped() && otherMen > rows[i].ownMen {
					break // it is the second half of another maze
				}
				if err := solvers[thread].solve(rows[i].ownMen, otherMen); err != nil {
					return err
				}
			}
			return nil
		})
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// byAdvance sorts the ranks of sets of so many men by the rows that they have come.
func (b *board) byAdvance(men int) [][]int {
	ranks := make([][]int, men*(b.variant.Rules().Size-2)+1)
	for rank, set := range b.sets()[draughts.White][men][:b.menSets[men]] {
		advance := 0
		for sq := range set.All() {
			advance += sq.Rank()
		}
		ranks[advance] = append(ranks[advance], rank)
	}
	return ranks
}
