package pdn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// builder plays a parsed game under the rules of one variant.
type builder struct {
	*parser
	variant  draughts.Variant
	squares  *squareTable
	branches int      // made for this game so far
	warnings []*fault // in the order of the text

	plies    []Ply
	list     draughts.MoveList
	fits     []draughts.Move
	landings [2 * maxSquares]draughts.Square
}

// build makes the game. Only where the variant is stated may its board be turned.
func (b *builder) build(v draughts.Variant, stated bool) (*Game, *fault) {
	b.variant, b.squares, b.branches, b.warnings = v, &dialects[v].squares, 0, nil
	start, number := dialects[v].start, 1
	if fen := b.tags.Get("FEN"); known(fen) {
		var err error
		if start, err = b.position(fen, dialects[v].empty, b.items); err != nil {
			return nil, &fault{offset: b.fenAt, err: err}
		}
		number = max(b.firstNumber, 1)
	} else if stated && v == draughts.American && b.algebraic() && turnedSquares.origins[b.codes[0]]&start.Pieces(start.Turn()) != 0 {
		b.squares = &turnedSquares
	}
	game := &Game{Tags: namePlayers(b.tags, dialects[v].start.Turn()), Line: Line{Start: start, Number: number}}
	game.Swapped = !officialTurn(start) && (b.plainFirst || b.moves == 0) &&
		!slices.ContainsFunc(b.items, func(it item) bool { return it.kind == setupItem })
	if b.reuse {
		b.plies = slices.Grow(b.plies[:0], b.moves)
		clear(b.plies[:b.moves])
		game.Plies = b.plies
	}
	if fault := b.line(&game.Line, b.items, b.moves); fault != nil {
		return nil, fault
	}
	return game, nil
}

// algebraic reports whether the first move is written with letters.
func (p *parser) algebraic() bool { return len(p.codes) > 0 && p.codes[0] >= firstAlgebraic }

// namePlayers renames the tags P1, P2Elo and the like after the colours.
func namePlayers(tags Tags, first draughts.Side) Tags {
	if tags.index("P1") < 0 || tags.index("White") >= 0 || tags.index("Black") >= 0 {
		return tags
	}
	colours := [...]string{draughts.White: "White", draughts.Black: "Black"}
	tags = slices.Clone(tags)
	for i, tag := range tags {
		for prefix, side := range map[string]draughts.Side{"P1": first, "P2": first.Opponent()} {
			if rest, found := strings.CutPrefix(tag.Name, prefix); found {
				tags[i].Name = colours[side] + rest
			}
		}
	}
	return tags
}

// position reads the FEN of a tag or a setup, which the given items follow.
// One without lists, "B::", keeps the current pieces: in a setup, a null move.
func (b *builder) position(fen string, current draughts.Position, items []item) (draughts.Position, error) {
	switch strings.TrimSuffix(fen, ".") {
	case "W::":
		return current.WithTurn(draughts.White), nil
	case "B::":
		return current.WithTurn(draughts.Black), nil
	}
	var mover draughts.Squares
	if lists, unknownTurn := strings.CutPrefix(fen, "?"); unknownTurn {
		first := firstMove(items)
		if first == nil {
			return draughts.Position{}, &draughts.FENError{FEN: fen, Err: errors.New("the side to move is ?, and no move tells it")}
		}
		fen, mover = "W"+lists, b.squares.origins[b.codes[first.link]]
	}
	setup, err := b.variant.ParseSetup(fen)
	if err != nil {
		return draughts.Position{}, err
	}
	if mover != 0 && mover&setup.White == 0 {
		setup.Turn = draughts.Black
	}
	setup.Kings |= setup.White&b.variant.CrowningRow(draughts.White) | setup.Black&b.variant.CrowningRow(draughts.Black)
	return setup.Position()
}

// firstMove returns the move that items start with, if there is one.
func firstMove(items []item) *item {
	for i := 0; i < len(items) && items[i].kind != setupItem; i++ {
		switch items[i].kind {
		case moveItem:
			return &items[i]
		case openItem:
			i += int(items[i].link)
		}
	}
	return nil
}

// line fills in a line whose Start and Number are set.
func (b *builder) line(line *Line, items []item, moves int) *fault {
	line.Plies = slices.Grow(line.Plies, moves)
	fault := b.play(line, items)
	if fault == nil && len(items) > len(line.Plies) {
		b.annotate(line, items)
	}
	return fault
}

// annotate adds the notes to a line whose moves are settled.
func (b *builder) annotate(line *Line, items []item) {
	notes, played := &line.Notes, 0
	next := line.first()
	replaced := next // where a variation starts
	// Only a variation or a setup needs the position, and most games have neither.
	stepped := 0
	catchUp := func() {
		for ; stepped < played; stepped++ {
			next.Move = line.Plies[stepped].Move
			replaced, next = next, next.next()
		}
	}
	for i := 0; i < len(items); i++ {
		var note Note
		switch it := &items[i]; it.kind {
		case moveItem:
			notes, played = &line.Plies[played].Notes, played+1
			continue
		case commentItem, proseItem:
			note = comment(b.textOf(it))
		case markItem:
			if note.Mark = string(b.textOf(it)); note.Mark == "*" {
				note.Mark = "$7"
			}
			if played == 0 || len(*notes) > 0 {
				note = note.detached()
			}
		case setupItem:
			catchUp()
			position, _ := b.position(string(b.textOf(it)), next.Before, items[i+1:]) // play has checked it
			note.Setup, next.Before = &position, position
			replaced = next
		case openItem:
			catchUp()
			note = b.variation(items[i:][:it.link+1], replaced)
			i += int(it.link)
		}
		*notes = append(*notes, note)
	}
}

// variation builds the items from one bracket to its mate. A faulty variation
// does not cost the game: it is kept as a comment, with a warning.
func (b *builder) variation(items []item, replaced Step) Note {
	open, closing := &items[0], &items[len(items)-1]
	line := replaced.Variation()
	if fault := b.line(line, items[1:len(items)-1], int(closing.link)); fault != nil {
		fault.err = fmt.Errorf("%w; the variation is kept as a comment", fault.err)
		b.warnings = append(b.warnings, fault)
		return comment(b.text[open.start:closing.end])
	}
	return Note{Variation: line}
}

func comment(text []byte) Note {
	return Note{Comment: strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(string(text)), "\r\n", "\n"), "\r", "\n")}
}
