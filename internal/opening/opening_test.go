package opening

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

func gameOf(t *testing.T, first draughts.Side, moves []draughts.Move) *draughts.Game {
	t.Helper()
	game := draughts.NewGame(draughts.American.Start().WithTurn(first))
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestTheBallotsAreTheFederations(t *testing.T) {
	text, err := os.ReadFile("../../../shared/openings/american-3move.tsv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the federation's list is not beside the repository")
	}
	want := map[draughts.Position]string{}
	for line := range strings.Lines(string(text)) {
		if row := strings.Split(strings.TrimSpace(line), "\t"); row[4] == "1" {
			want[asWhite(walk(strings.Fields(row[1])))] = row[3]
		}
	}
	for first, lines := range ballots() {
		left := maps.Clone(want)
		for _, line := range lines {
			game := gameOf(t, draughts.Side(first), line)
			name, listed := left[asWhite(game.Position())]
			if !listed || name != "" && name != Name(game) {
				t.Errorf("%v: listed %v as %q, and we call it %q", line, listed, name, Name(game))
			}
			delete(left, asWhite(game.Position()))
		}
		if len(left) > 0 {
			t.Errorf("we lack %v", left)
		}
	}
}

func TestABallotIsDrawnForEitherSide(t *testing.T) {
	for _, first := range []draughts.Side{draughts.White, draughts.Black} {
		seen := map[draughts.Position]bool{}
		for range 5000 {
			seen[gameOf(t, first, Ballot(first)).Position()] = true
		}
		if len(seen) != 156 {
			t.Errorf("%v first: %d ballots, want 156", first, len(seen))
		}
	}
}

func TestTheLatestNameHolds(t *testing.T) {
	for line, want := range map[string]string{
		"": "", "11-15 23-19": "Old Faithful", "11-15 23-19 8-11 22-17 11-16 24-20": "Glasgow", "10-15 21-17 9-13": "Tyne",
		"9-13 21-17 10-15": "Tyne",
	} {
		game := draughts.NewGame(draughts.American.Start())
		for text := range strings.FieldsSeq(line) {
			m, err := game.Position().ParseMove(text)
			if err = errors.Join(err, game.Play(m)); err != nil {
				t.Fatal(err)
			}
		}
		if got := Name(game); got != want {
			t.Errorf("%q is called %q, want %q", line, got, want)
		}
	}
}

func TestTheBooksVaryAndServeEitherFirstMover(t *testing.T) {
	for _, v := range draughts.Variants() {
		// ends plays 200 games to the end of the book.
		ends := func(first draughts.Side) map[draughts.Position]bool {
			rng, reached := rand.New(rand.NewPCG(1, 2)), map[draughts.Position]bool{}
			for range 200 {
				p := v.Start().WithTurn(first)
				for m, found := Move(p, rng); found; m, found = Move(p, rng) {
					p = p.Play(m)
				}
				reached[asWhite(p)] = true
			}
			return reached
		}
		white := ends(draughts.White)
		if t.Log(v, len(white)); len(white) < 15 || !maps.Equal(white, ends(draughts.Black)) {
			t.Errorf("%v has %d lines with White first; they should be many, and the same with Black first", v, len(white))
		}
		for _, m := range v.Start().Moves() {
			if _, found := Move(v.Start().Play(m), rand.New(rand.NewPCG(3, 4))); !found {
				t.Errorf("%v has no answer to %v", v, m)
			}
		}
	}
}

const smallBook = "W:W21-32:B1-12 22-18 9 24-20 5\nW:W21-32:B1-10,12,15 23-19 -2 22-18 7\n"

func TestScoresComeFromDeepestInTheBook(t *testing.T) {
	book, err := ParseBook(draughts.American, []byte(smallBook))
	if err != nil {
		t.Fatal(err)
	}
	choices := book.Resolve()[Start(draughts.American)]
	if scores := []int{choices[0].Score, choices[1].Score}; !slices.Equal(scores, []int{5, -7}) {
		t.Errorf("got %v", choices)
	}
}

func FuzzParseBook(f *testing.F) {
	f.Add([]byte(smallBook))
	f.Fuzz(func(t *testing.T, text []byte) {
		book, err := ParseBook(draughts.American, text)
		if err != nil {
			return
		}
		book.Resolve()
		written, _ := book.MarshalText()
		if again, err := ParseBook(draughts.American, written); err != nil || !reflect.DeepEqual(book, again) {
			t.Errorf("%q is written as %q, which gives %v", text, written, err)
		}
	})
}
