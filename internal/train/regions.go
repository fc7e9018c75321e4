package train

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/eval"
)

// subregions lists the files and ranks of the blocks that windows are summed from.
var subregions = [][2]int{{4, 4}, {4, 3}, {3, 3}, {1, 1}}

// fillings visits the ways to fill a region from two sets, in the order of a
// window's table.
func fillings(region []draughts.Square, visit func(ones, twos draughts.Squares)) {
	for index := range eval.Pow3(len(region)) {
		var sets [3]draughts.Squares
		for _, sq := range region {
			sets[index%3] |= sq.Set()
			index /= 3
		}
		visit(sets[1], sets[2])
	}
}

// addWindow defines a window's weights. Each smaller block goes to the first
// window that holds it.
func (p *parts) addWindow(digits []draughts.Square, taken map[draughts.Squares]bool) {
	var window draughts.Squares
	for _, sq := range digits {
		window |= sq.Set()
	}
	v, turn := p.layout.Variant, p.layout.Variant.Mirror
	names := func(region, own, other draughts.Squares) (n, mirror name) {
		return name{menOnRegion, uint64(region), uint64(own), uint64(other)},
			name{menOnRegion, uint64(turn(region)), uint64(turn(other)), uint64(turn(own))}
	}
	type block struct {
		region draughts.Squares
		terms  map[[2]draughts.Squares][]term
	}
	var blocks []block
	size := v.Rules().Size
	for _, shape := range subregions {
		for rank := range size - shape[1] + 1 {
			for file := range size - shape[0] + 1 {
				region := eval.Rectangle(v, file, rank, shape[0], shape[1])
				if region == 0 || region&^window != 0 || taken[region] {
					continue
				}
				taken[region] = true
				b := block{region, map[[2]draughts.Squares][]term{}}
				fillings(slices.Collect(region.All()), func(own, other draughts.Squares) {
					if filling := [2]draughts.Squares{own, other}; region.Len() > 1 {
						b.terms[filling] = p.both(names(region, own, other))
					} else if own|other != 0 {
						b.terms[filling] = p.shared(names(region, own, other))
					}
				})
				blocks = append(blocks, b)
			}
		}
	}
	lists := make([][]term, len(blocks)+1)
	fillings(digits, func(own, other draughts.Squares) {
		for i, b := range blocks {
			lists[i] = b.terms[[2]draughts.Squares{own & b.region, other & b.region}]
		}
		lists[len(blocks)] = p.shared(names(window, own, other))
		p.add(lists...)
	})
}

// addPairs defines the weights of a king and one more piece. Swapping the sides
// turns the board, and swaps the kinds 0 with 1 and 2 with 3.
func (p *parts) addPairs() {
	all, last := p.layout.Variant.Squares(), p.layout.Variant.Rules().Size-1
	for side := range uint64(2) {
		for king := range all.All() {
			for piece := range uint64(4) {
				for sq := range all.All() {
					kinds, swapped := side*4+piece, (1-side)*4+piece^1
					files, ranks := sq.File()-king.File(), sq.Rank()-king.Rank()
					p.add(
						p.shared(
							name{pair, kinds, uint64(king.Set()), uint64(sq.Set())},
							name{pair, swapped, uint64(p.layout.Variant.Mirror(king.Set())), uint64(p.layout.Variant.Mirror(sq.Set()))}),
						p.both(
							name{pairOffset, kinds, uint64(last + files), uint64(last + ranks)},
							name{pairOffset, swapped, uint64(last - files), uint64(last - ranks)}))
				}
			}
		}
	}
}

// addAround defines the weights of a short king's surroundings. Turning the
// board reverses the order within each group of four.
func (p *parts) addAround() {
	const diagonal = 0x0f
	eight := []draughts.Square{0, 1, 2, 3, 4, 5, 6, 7}
	filling := func(own, other draughts.Squares) (plain, mirrored uint64) {
		for place := range 8 {
			plain |= uint64(own>>place&1)<<place | uint64(other>>place&1)<<(8+place)
			mirrored |= uint64(other>>place&1)<<(place^3) | uint64(own>>place&1)<<(8+place^3)
		}
		return plain, mirrored
	}
	for side := range uint64(2) {
		for king := range p.layout.Variant.Squares().All() {
			at, turned := uint64(king.Set()), uint64(p.layout.Variant.Mirror(king.Set()))
			fillings(eight, func(own, other draughts.Squares) {
				all, allMirrored := filling(own, other)
				near, nearMirrored := filling(own&diagonal, other&diagonal)
				p.add(
					p.both(name{aroundKing, side, at, all}, name{aroundKing, 1 - side, turned, allMirrored}),
					p.both(name{aroundKing, 2 + side, at, near}, name{aroundKing, 3 - side, turned, nearMirrored}),
					p.both(name{aroundAnyKing, side, all, 0}, name{aroundAnyKing, 1 - side, allMirrored, 0}))
			})
		}
	}
}
