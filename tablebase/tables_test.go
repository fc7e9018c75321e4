package tablebase

import (
	"context"
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

var built = flag.String("tables", "", "a folder of larger tables to test as well")

var shared *Tables

func TestMain(m *testing.M) {
	flag.Parse()
	if shared = Open(*built); *built == "" {
		dir, err := os.MkdirTemp("", "kingme-tables")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(dir)
		shared = Open(dir)
	}
	m.Run()
}

// tablesOf returns tables for 4 pieces at least, which are built once for all tests.
func tablesOf(tb testing.TB, v draughts.Variant) *Tables {
	tb.Helper()
	if shared.Pieces(v) < 4 {
		if err := shared.Build(context.Background(), v, 4, BuildOptions{}); err != nil {
			tb.Fatal(err)
		}
	}
	return shared
}

func parse(tb testing.TB, v draughts.Variant, fen string) draughts.Position {
	tb.Helper()
	p, err := v.ParseFEN(fen)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// randomPosition places a material's pieces, for a random side to move.
func randomPosition(rng *rand.Rand, v draughts.Variant, m material) draughts.Position {
	b := boards[v]()
	for {
		s := b.slice(m, rng.IntN(b.menSets[m.own.men]), rng.IntN(b.menSets[m.other.men]))
		own, other := s.ownKings[rng.IntN(len(s.ownKings))], s.otherKings[rng.IntN(len(s.otherKings))]
		if (s.ownMen | s.otherMen | own | other).Len() < m.pieces() {
			continue
		}
		if rng.IntN(2) == 0 {
			return s.position(own, other).Mirror()
		}
		return s.position(own, other)
	}
}

func TestEveryPositionHasItsOwnPlaceForEitherColour(t *testing.T) {
	for _, v := range draughts.Variants() {
		b, m := boards[v](), material{army{men: 1, kings: 1}, army{men: 1}}
		count := 0
		for ownMen := range b.menSets[1] {
			for otherMen := range b.menSets[1] {
				s := b.slice(m, ownMen, otherMen)
				for place, p := range s.all() {
					for _, q := range []draughts.Position{p, p.Mirror()} {
						if table, found := b.locate(q); table != m || found != s.start+place {
							t.Fatalf("%v is at %d of %v, want %d", q, found, table, s.start+place)
						}
					}
					count++
				}
			}
		}
		squares, row := v.Squares().Len(), v.Rules().Size/2
		if want := ((squares-row)*(squares-row) - (squares - 2*row)) * (squares - 2); count != want {
			t.Errorf("%v has %d positions of %v, want %d", v, count, m, want)
		}
	}
}

func TestVerifyAcceptsWhatWasBuilt(t *testing.T) {
	for v, pieces := range map[draughts.Variant]int{draughts.American: 4, draughts.Russian: 4, draughts.International: 3} {
		if err := tablesOf(t, v).Verify(t.Context(), v, pieces, BuildOptions{}); err != nil {
			t.Error(err)
		}
	}
}

func BenchmarkLookup(b *testing.B) {
	for _, v := range draughts.Variants() {
		b.Run(v.String(), func(b *testing.B) {
			tables, rng := tablesOf(b, v), rand.New(rand.NewPCG(1, 1))
			all := endings(tables.Pieces(v))
			positions := make([]draughts.Position, 1<<10)
			for i := range positions {
				positions[i] = randomPosition(rng, v, all[rng.IntN(len(all))])
				tables.Lookup(positions[i], draughts.DrawCounts{})
			}
			for i := 0; b.Loop(); i++ {
				p := positions[i%len(positions)]
				tables.Lookup(p, draughts.NewDrawCounts(p))
			}
		})
	}
}
