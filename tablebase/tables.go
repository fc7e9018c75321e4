package tablebase

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/kingme-draughts/kingme/draughts"
)

// ErrNotCovered is wrapped by the error for a position that has no table.
var ErrNotCovered = errors.New("no table covers the position")

// cachedBlocks bounds the decompressed blocks in memory, to 128 MB.
const cachedBlocks = 1 << 14

// Tables is a folder of tables, of any variants. It is safe for concurrent use.
// A nil *Tables covers no position.
type Tables struct {
	// Damaged, if not nil, is told once of each file that fails a check. Set it
	// before using the tables.
	Damaged func(error)

	dir    string
	pieces [3]atomic.Int32
	files  [3][materialCodes]atomic.Pointer[handle]
	cache  [cachedBlocks / 2][2]atomic.Pointer[cached] // the newer of each pair first

	mu    sync.Mutex // for opening files
	slots int        // of the cache that were dealt out to them
}

// handle is an open file, or the reason why it is not believed.
type handle struct {
	*file
	firstSlot int
	fault     atomic.Pointer[error]
}

type cached struct {
	of *handle
	n  int
	block
}

// Open returns the tables in a folder, which need not exist yet. Files are
// read when they are first needed.
func Open(dir string) *Tables { return &Tables{dir: dir} }

// Close closes the files. Nothing may use the tables meanwhile.
func (t *Tables) Close() (err error) {
	for v := range t.files {
		for code := range t.files[v] {
			if h := t.files[v][code].Swap(nil); h != nil && h.file != nil {
				err = errors.Join(err, h.Close())
			}
		}
	}
	return err
}

func (t *Tables) path(v draughts.Variant, m material) string {
	return filepath.Join(t.dir, v.String(), m.String()+".table")
}

// Pieces returns the most pieces for which a variant's tables have been built,
// or 0. It notices tables that another process adds.
func (t *Tables) Pieces(v draughts.Variant) int {
	if t == nil {
		return 0
	}
	for pieces := max(int(t.pieces[v].Load())+1, 2); pieces <= MaxPieces(v); pieces++ {
		last := material{army{men: pieces - pieces/2}, army{men: pieces / 2}}.swapped() // to be built
		if _, err := os.Stat(t.path(v, last)); err != nil {
			break
		}
		t.pieces[v].Store(int32(pieces))
	}
	return int(t.pieces[v].Load())
}

func (t *Tables) file(b *board, m material) (*handle, error) {
	h := t.files[b.variant][m.code()].Load()
	if h == nil {
		var err error
		if h, err = t.open(b, m); err != nil {
			return nil, err
		}
	}
	if fault := h.fault.Load(); fault != nil {
		return nil, *fault
	}
	return h, nil
}

func (t *Tables) open(b *board, m material) (*handle, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	place := &t.files[b.variant][m.code()]
	if h := place.Load(); h != nil {
		return h, nil
	}
	f, err := openFile(t.path(b.variant, m), b, m)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %w", ErrNotCovered, err)
	}
	if err != nil && !errors.Is(err, ErrDamaged) {
		return nil, err
	}
	h := &handle{file: f, firstSlot: t.slots}
	t.slots += blocksFor(b.size(m))
	err = t.distrust(h, err)
	place.Store(h)
	return h, err
}

// distrust stops all use of a file if err says that it is damaged. It returns err.
func (t *Tables) distrust(h *handle, err error) error {
	if errors.Is(err, ErrDamaged) && h.fault.CompareAndSwap(nil, &err) && t.Damaged != nil {
		t.Damaged(err)
	}
	return err
}

// forget makes the next probe open a table afresh. Other probes may still be
// reading the old file, so the garbage collector closes it.
func (t *Tables) forget(v draughts.Variant, m material) { t.files[v][m.code()].Store(nil) }

// check reads a whole file as it now is on disk. It leaves a damaged one
// closed, as Windows cannot replace an open file.
func (t *Tables) check(ctx context.Context, b *board, m material) error {
	f, err := openFile(t.path(b.variant, m), b, m)
	if err == nil {
		err = errors.Join(f.check(ctx), f.Close())
	}
	if !errors.Is(err, ErrDamaged) {
		return err
	}
	h := new(handle)
	if old := t.files[b.variant][m.code()].Load(); old != nil {
		if h = old; old.file != nil {
			defer old.Close()
		}
	}
	err = t.distrust(h, err)
	t.files[b.variant][m.code()].Store(h)
	return err
}

// cell reads the cell of a position in which the side that has just moved has a piece.
func (t *Tables) cell(b *board, p draughts.Position) (cell, error) {
	if p.Pieces(p.Turn()) == 0 {
		return lostCell, nil
	}
	if t == nil || p.Occupied().Len() > mostPieces {
		return cell{}, ErrNotCovered
	}
	m, place := b.locate(p)
	h, err := t.file(b, m)
	if err != nil {
		return cell{}, err
	}
	n := place / blockCells
	pair := &t.cache[(h.firstSlot+n)%len(t.cache)]
	for i := range pair {
		if c := pair[i].Load(); c != nil && c.of == h && c.n == n {
			return c.cell(place % blockCells), nil
		}
	}
	c := &cached{of: h, n: n}
	if err := h.readBlock(n, &c.block); err != nil {
		return cell{}, t.distrust(h, err)
	}
	pair[1].Store(pair[0].Swap(c))
	return c.cell(place % blockCells), nil
}
