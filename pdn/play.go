package pdn

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// Past these bounds, later moves are no longer asked to settle an ambiguous one.
const (
	maxOpenBranches = 64
	maxGameBranches = 20_000
)

// branch is one way to read a line since its first move that is in doubt.
type branch struct {
	parent   *branch
	item     *item
	move     draughts.Move
	position draughts.Position // after move
	ply      int               // the index in the line of the next move
	// liberties counts the whole routes that were read as the short form of a
	// longer capture. A reading with fewer always wins.
	liberties int
	rivals    *[2]*branch // two equal readings that have since led to one position
}

// play settles the moves of a line, passing over its variations.
func (b *builder) play(line *Line, items []item) *fault {
	position := line.Start
	var open []*branch
	for i := 0; i < len(items); i++ {
		if open == nil {
			var played int
			position, played = b.playPlain(line, position, items[i:])
			if i += played; i == len(items) {
				break
			}
		}
		it := &items[i]
		switch it.kind {
		case openItem:
			i += int(it.link)
			continue
		case moveItem:
			if open == nil {
				if b.fit(position, it); len(b.fits) == 1 {
					line.Plies, position = append(line.Plies, Ply{Move: b.fits[0]}), position.Play(b.fits[0])
					continue
				}
				open = []*branch{{position: position, ply: len(line.Plies)}}
			}
			best := open[0]
			if open = b.extend(open, it); len(open) == 0 {
				return refusal(line, best, it, b.illegal(best.position, it))
			}
			if len(open) > 1 && len(open) <= maxOpenBranches && b.branches < maxGameBranches {
				continue
			}
		case setupItem:
		default:
			continue
		}
		if open != nil {
			if fault := b.settle(line, open); fault != nil {
				return fault
			}
			position, open = open[0].position, nil
		}
		if it.kind == setupItem {
			var err error
			if position, err = b.position(string(b.textOf(it)), position, items[i+1:]); err != nil {
				return &fault{offset: int(it.start), err: err}
			}
		}
	}
	if open != nil {
		return b.settle(line, open)
	}
	return nil
}

// playPlain plays the leading items that each name one move by its two ends,
// as nearly all do, and returns how many.
func (b *builder) playPlain(line *Line, position draughts.Position, items []item) (draughts.Position, int) {
	// The room for the plies is there already, and has no notes in it.
	plies, codes, squares, played := line.Plies[len(line.Plies):cap(line.Plies)], b.codes, b.squares, 0
	for ; played < len(items) && items[played].squares == 2; played++ {
		first := items[played].link
		from, to := squares.named[codes[first]], squares.named[codes[first+1]]
		position.Generate(&b.list)
		if from|to == offBoard {
			if from = b.onlyOrigin(position, codes[first], to); from == offBoard {
				break
			}
		}
		move, found := b.list.Only(from, to)
		if !found {
			break
		}
		plies[played].Move, position = move, position.Play(move)
	}
	line.Plies = line.Plies[:len(line.Plies)+played]
	return position, played
}

// onlyOrigin returns the one piece that a short move such as ed4 can mean, or
// offBoard. The list must hold the position's moves.
func (b *builder) onlyOrigin(position draughts.Position, file code, to draughts.Square) draughts.Square {
	pieces := b.squares.origins[file] & position.Pieces(position.Turn())
	if !b.list.Capturing() {
		pieces &= b.variant.KingReach(to, 0)
	}
	if to == offBoard || pieces.Len() != 1 {
		return offBoard
	}
	return draughts.Square(bits.TrailingZeros64(uint64(pieces)))
}

// fit leaves in b.fits the moves that an item may stand for.
func (b *builder) fit(position draughts.Position, it *item) (whole bool) {
	codes := b.codes[it.link:][:it.squares]
	landings := b.landings[:len(codes)-1]
	for i := range landings {
		if landings[i] = b.squares.named[codes[i+1]]; landings[i] == offBoard {
			b.fits = b.fits[:0]
			return false
		}
	}
	position.Generate(&b.list)
	b.fits, whole = b.list.Fitting(b.fits, b.squares.origins[codes[0]], landings)
	return whole
}

// extend returns the readings that are left after one more move, the best first.
func (b *builder) extend(open []*branch, it *item) (next []*branch) {
	for _, parent := range open {
		whole := b.fit(parent.position, it)
		for i, move := range b.fits {
			child := &branch{parent, it, move, parent.position.Play(move), parent.ply + 1, parent.liberties, parent.rivals}
			if b.branches++; whole && i > 0 {
				child.liberties++
			}
			switch same := slices.IndexFunc(next, func(other *branch) bool { return other.position == child.position }); {
			case same < 0:
				next = append(next, child)
			case child.liberties < next[same].liberties:
				next[same] = child
			case child.liberties == next[same].liberties:
				next[same].rivals = &[2]*branch{next[same], child}
			}
		}
	}
	slices.SortStableFunc(next, func(a, b *branch) int { return a.liberties - b.liberties })
	return next
}

// settle adds the moves of the best reading to the line, if it stands alone.
func (b *builder) settle(line *Line, open []*branch) *fault {
	best, rivals := open[0], open[0].rivals
	if len(open) > 1 && open[1].liberties == best.liberties {
		rivals = &[2]*branch{best, open[1]}
	}
	if rivals != nil {
		one, other := rivals[0], rivals[1]
		for one.parent != other.parent {
			one, other = one.parent, other.parent
		}
		err := &draughts.MoveError{Move: b.written(one.item), Rule: draughts.Ambiguous}
		b.fit(one.parent.position, one.item)
		for _, move := range b.fits {
			err.Candidates = append(err.Candidates, one.parent.position.FormatMove(move))
		}
		return refusal(line, one.parent, one.item, err)
	}
	line.Plies = append(line.Plies, make([]Ply, best.ply-len(line.Plies))...)
	for ; best.parent != nil; best = best.parent {
		line.Plies[best.ply-1].Move = best.move
	}
	return nil
}

// refusal places the fault of the move that follows a reading.
func refusal(line *Line, before *branch, it *item, err error) *fault {
	step, plies := line.first(), before.ply
	if !step.leads() {
		plies++
	}
	step.Before, step.Number = before.position, step.Number+plies/2
	return &fault{int(it.start), step.Label(), err}
}

func (b *builder) written(it *item) string {
	text := []rune(strings.Join(strings.Fields(string(b.textOf(it))), " "))
	return string(text[:min(len(text), 60)])
}

// illegal asks the rules why an item fits no move.
func (b *builder) illegal(position draughts.Position, it *item) error {
	codes := b.codes[it.link:][:it.squares]
	names := make([]string, len(codes))
	for i, c := range codes {
		if names[i] = c.String(); b.squares.named[c] != offBoard {
			names[i] = draughts.Numeric.Square(b.variant, b.squares.named[c])
		}
	}
	if file := b.squares.origins[codes[0]]; codes[0] >= firstFile && file != 0 {
		// Of the pieces on the file of a short move, the nearest was likely meant.
		to := b.squares.named[codes[1]].Rank()
		origins := slices.Collect(cmp.Or(file&position.Pieces(position.Turn()), file).All())
		names[0] = slices.MinFunc(origins, func(a, b draughts.Square) int {
			return max(a.Rank()-to, to-a.Rank()) - max(b.Rank()-to, to-b.Rank())
		}).String()
	} else if codes[0] >= firstFile {
		names = names[1:]
	}
	_, err := position.ParseMove(strings.Join(names, "-"))
	if refusal, ok := errors.AsType[*draughts.MoveError](err); ok {
		refusal.Move = b.written(it)
	}
	return err
}
