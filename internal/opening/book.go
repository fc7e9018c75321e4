// Package opening knows how games start: the engine's book for each variant,
// and the ballots and names of American checkers.
package opening

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
)

// Choice is a move of a book, and its score for the side that makes it.
type Choice struct {
	Move  draughts.Move
	Score int
}

// Book holds the best few moves of some positions, each with the score that a
// search gave it. The positions all have White to move.
type Book map[draughts.Position][]Choice

// asWhite returns the position that plays the same with White to move.
func asWhite(p draughts.Position) draughts.Position {
	if p.Turn() == draughts.Black {
		return p.Mirror()
	}
	return p
}

// Next returns the position after a move, as a book holds it.
func Next(p draughts.Position, m draughts.Move) draughts.Position { return asWhite(p.Play(m)) }

// Start returns the first position of a variant's book.
func Start(v draughts.Variant) draughts.Position { return asWhite(v.Start()) }

// Resolve returns the book with each score replaced by what best play within
// the book leads to, and the best move first. A book must hold no king, so
// that no line comes round again.
func (b Book) Resolve() Book {
	resolved := make(Book, len(b))
	var resolve func(p draughts.Position) []Choice
	resolve = func(p draughts.Position) []Choice {
		if choices, done := resolved[p]; done || b[p] == nil {
			return choices
		}
		choices := slices.Clone(b[p])
		for i, c := range choices {
			if replies := resolve(Next(p, c.Move)); replies != nil {
				choices[i].Score = -replies[0].Score
			}
		}
		slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Score, a.Score) })
		resolved[p] = choices
		return choices
	}
	for p := range b {
		resolve(p)
	}
	return resolved
}

// MarshalText writes a line for each position: its FEN, then moves and scores.
func (b Book) MarshalText() ([]byte, error) {
	lines := make([]string, 0, len(b))
	for p, choices := range b {
		words := []string{p.FEN()}
		for _, c := range choices {
			words = append(words, p.FormatMove(c.Move), strconv.Itoa(c.Score))
		}
		lines = append(lines, strings.Join(words, " ")+"\n")
	}
	slices.Sort(lines)
	return []byte(strings.Join(lines, "")), nil
}

// ParseBook reads what [Book.MarshalText] wrote.
func ParseBook(v draughts.Variant, text []byte) (Book, error) {
	b, number := Book{}, 0
	for line := range bytes.Lines(text) {
		number++
		if words := strings.Fields(string(line)); len(words) > 0 {
			if err := b.add(v, words[0], words[1:]); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	return b, nil
}

func (b Book) add(v draughts.Variant, fen string, words []string) error {
	p, err := v.ParseFEN(fen)
	if err != nil {
		return err
	}
	if p.Turn() != draughts.White || p.Kings() != 0 || len(words) == 0 || len(words)%2 != 0 {
		return fmt.Errorf("%s should have White to move and no king, and be followed by moves with their scores", fen)
	}
	for pair := range slices.Chunk(words, 2) {
		m, badMove := p.ParseMove(pair[0])
		score, badScore := strconv.Atoi(pair[1])
		if err := cmp.Or(badMove, badScore); err != nil {
			return err
		}
		b[p] = append(b[p], Choice{m, score})
	}
	return nil
}

//go:embed books
var books embed.FS

var embedded = [...]func() Book{
	draughts.American:      loadOnce(draughts.American),
	draughts.Russian:       loadOnce(draughts.Russian),
	draughts.International: loadOnce(draughts.International),
}

func loadOnce(v draughts.Variant) func() Book {
	return sync.OnceValue(func() Book {
		text, unread := books.ReadFile("books/" + v.String() + ".txt")
		b, err := ParseBook(v, text)
		if err = cmp.Or(unread, err); err != nil {
			panic(err)
		}
		return b.Resolve()
	})
}

// Chance adds up to this many hundredths of a man to each move's score, so the
// best is the likeliest. A first move gets more, or every game would start alike.
const whim, firstWhim = 5, 16

// Move picks a move from the embedded book, or returns false if it does not know p.
func Move(p draughts.Position, rng *rand.Rand) (draughts.Move, bool) {
	seen, most := asWhite(p), float64(whim)
	if seen == Start(p.Variant()) {
		most = firstWhim
	}
	after, best := p, math.Inf(-1)
	for _, c := range embedded[p.Variant()]()[seen] {
		if score := float64(c.Score) + most*rng.Float64(); score > best {
			after, best = Next(seen, c.Move), score
		}
	}
	for _, m := range p.Moves() {
		if Next(p, m) == after {
			return m, true
		}
	}
	return draughts.Move{}, false
}
