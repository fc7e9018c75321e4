package match

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

func readText(t *testing.T, name, text string) ([]opening, error) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return readOpenings(path, draughts.American)
}

const after1115 = "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15"

func TestOpeningFiles(t *testing.T) {
	for name, text := range map[string]string{
		"table.tsv":  "id\tmoves\tfen\tplayable\n1\t11-15\t" + after1115 + "\t1\n2\t9-13\t\t0\n",
		"moves.tsv":  "Moves\n11-15",
		"sheet.tsv":  "\ufeffname\tFEN\r\n\t\"" + after1115 + "\"\r\n\t\r\n",
		"commas.csv": "id,fen,playable\n1,\"" + after1115 + "\",1.0\n,,\n",
		"dutch.csv":  "name;fen\r\"a;b\";" + after1115 + "\r",
		"tag.fen":    "[FEN \"" + after1115 + "\"]",
		"list.fen":   "# one opening\n\n" + after1115 + "\n",
		"ballot.PDN": "[Event \"\"]\n1. 11-15 *\n",
	} {
		if openings, err := readText(t, name, text); err != nil || len(openings) != 1 || openings[0].game.Position().FEN() != after1115 {
			t.Errorf("%s: %v, %v", name, openings, err)
		}
	}
}

func TestABadOpeningIsNamedByItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"a.fen", after1115 + "\n\nW:W40:B1", "a.fen, line 3: "},
		{"a.fen", "W:W:B1", "line 1: the game is already over"},
		{"a.fen", "", "no playable opening"},
		{"a.tsv", "moves\tfen\n9-13\t" + after1115, "line 2: the moves lead to"},
		{"a.tsv", "moves\n11-15 15-18", "line 2: ply 2: "},
		{"a.tsv", "moves\tplayable\n11-15\tmaybe", "line 2: playable must be"},
		{"a.csv", "id,fen\r\n\r\n1," + after1115, "line 3: the row has more cells"},
		{"a.tsv", "Club ballots\nmoves\n11-15", "must start with a header"},
		{"a.pdn", "[GameType \"20\"]\n1. 32-28 *", "the game is international"},
	} {
		if _, err := readText(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestPublishedTables(t *testing.T) {
	for name, want := range map[string]int{"american-3move": 156, "american-2move": 43, "american-11man": 2253, "russian": 895, "international": 410} {
		variant, _, _ := strings.Cut(name, "-")
		v, _ := draughts.ParseVariant(variant)
		openings, err := readOpenings("../../../shared/openings/"+name+".tsv", v)
		if os.IsNotExist(err) {
			t.Skip(err)
		}
		if err != nil || len(openings) != want {
			t.Errorf("%s: %d openings, %v", name, len(openings), err)
		}
	}
}

func TestRandomOpeningsFollowTheSeedAndRepeatOnlyWhenUsedUp(t *testing.T) {
	deal := func(o Openings, seed uint64, count int) (fens []string) {
		book, _ := o.open(draughts.American, seed)
		for pair := range count {
			opening, err := book.opening(t.Context(), pair)
			if err != nil {
				t.Fatal(err)
			}
			fens = append(fens, opening.game.Position().FEN())
		}
		return fens
	}
	distinct := func(fens []string) int { return len(slices.Compact(slices.Sorted(slices.Values(fens)))) }
	all := deal(Openings{Plies: 2}, 1, 98)
	if distinct(all) != 49 || !slices.Equal(all[:49], all[49:]) || !slices.Equal(all[:5], deal(Openings{Plies: 2}, 1, 5)) ||
		slices.Equal(all[:5], deal(Openings{Plies: 2}, 2, 5)) {
		t.Errorf("%d different openings in %v", distinct(all), all)
	}
	// Some of the 49 lose a man.
	if level := distinct(deal(Openings{Plies: 2, Balance: 50}, 1, 49)); level == 49 || level < 20 {
		t.Errorf("%d openings are level", level)
	}
}

func FuzzOpeningLines(f *testing.F) {
	f.Add("id\tmoves\tfen\tplayable\n1\t11-15\t" + after1115 + "\t1\n")
	f.Add("W:W22:B11,18\n#\n")
	f.Fuzz(func(t *testing.T, text string) {
		openings, _ := readLines(strings.NewReader(text), "fuzz", draughts.American)
		for _, o := range openings {
			if o.game.Outcome().Over() {
				t.Errorf("%q gives a finished game", text)
			}
		}
	})
}
