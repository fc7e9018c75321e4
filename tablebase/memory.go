package tablebase

import (
	"context"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
)

// memory holds whole tables, uncompressed, for work that reads all of them.
type memory struct {
	source  *Tables
	board   *board
	threads int
	tables  [materialCodes][]cell
	held    []material
}

func (mem *memory) cell(p draughts.Position) cell {
	if p.Pieces(p.Turn()) == 0 {
		return lostCell
	}
	m, place := mem.board.locate(p)
	return mem.tables[m.code()][place]
}

// successors lists the other tables that play can reach from an ending in one
// move. A proof may look further, so with several draw counts it lists all that
// crownings lead to from four pieces or fewer.
func (b *board) successors(m material) (all []material) {
	for _, smaller := range endings(m.pieces() - 1) {
		all = append(all, smaller.halves()...)
	}
	if !b.severalDrawCounts || m.pieces() > 4 {
		return append(all, m.crownings()...)
	}
	for _, same := range endings(m.pieces()) {
		if same.pieces() == m.pieces() && same.own.men+same.other.men < m.own.men+m.other.men {
			all = append(all, same.halves()...)
		}
	}
	return all
}

// hold reads the wanted tables, and lets go of all others.
func (mem *memory) hold(ctx context.Context, wanted []material) error {
	for _, m := range mem.held {
		if !slices.Contains(wanted, m) {
			mem.tables[m.code()] = nil
		}
	}
	mem.held = wanted
	for _, m := range wanted {
		if mem.tables[m.code()] != nil {
			continue
		}
		f, err := mem.source.file(mem.board, m)
		if err != nil {
			return err
		}
		if mem.tables[m.code()], err = f.readAll(ctx, mem.threads); err != nil {
			return mem.source.distrust(f, err)
		}
	}
	return nil
}

// allocate adds empty tables.
func (mem *memory) allocate(tables []material) {
	for _, m := range tables {
		mem.tables[m.code()], mem.held = make([]cell, mem.board.size(m)), append(mem.held, m)
	}
}

// share runs jobs 0 to n-1 on some threads, until one fails or ctx ends.
func share(ctx context.Context, threads, n int, job func(thread, i int) error) error {
	workers, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for thread := range min(threads, n) {
		workers.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if err := job(thread, i); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return workers.Wait()
}
