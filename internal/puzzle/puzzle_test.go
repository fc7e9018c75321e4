package puzzle

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

func mustParse(t *testing.T, v draughts.Variant, text string) Puzzle {
	t.Helper()
	p, err := parsePuzzle(v, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPuzzleRunsUntilTheGainIsPlain(t *testing.T) {
	for name, test := range map[string]struct {
		variant draughts.Variant
		text    string
		want    int
	}{
		"past the recapture":         {draughts.International, "B:W25,32,33,34,35,36,38,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,6,7,8,9,10,13,14,15,16,18,19,20,21,24 24-30 35x24 19x37 41x32 7-11", 4},
		"to the last piece":          {draughts.International, "W:WK6,28:B16,K39 28-22 39x17 6x28 16-21", 3},
		"until the man is crowned":   {draughts.American, "W:W9,32:B4,12 9-6 4-8 6-1 8-11", 3},
		"never, in an even trade":    {draughts.American, "W:W22,25,32:B4,12,14 22-18 14x23 25-22 23-27 32x23", 0},
		"never, if the king is lost": {draughts.Russian, "W:Wa7,a1,h2:Bf6,h4,h8 a7-b8 f6-e5 b8:g3 h4:f2", 0},
	} {
		p := mustParse(t, test.variant, test.text)
		if got := untilPlain(p.Start, p.Line); got != test.want {
			t.Errorf("%s: plain after %d plies, want %d", name, got, test.want)
		}
	}
}

func TestThemes(t *testing.T) {
	for want, test := range map[Theme]struct {
		variant draughts.Variant
		text    string
	}{
		"one_move":         {draughts.American, "W:WK18,20,30:B15,26,K31 18x11"},
		"two_for_one":      {draughts.American, "W:W13,17,K19,21,24:B5,6,10,K15,18 17-14 10x17 19x10x1"},
		"majority":         {draughts.International, "W:W26,27,28,31,32,33,34,37,38,40,41,42,45,48:B4,6,7,8,9,11,14,15,16,17,18,19,21,24,25 34-30 24x35x44 28-23 19x28x39 38-33 39x28 32x23x12x3 21x32 3x21x49x40x1"},
		"crown_in_capture": {draughts.Russian, "W:Wa5,b4,f4,a3,c3,g1:Bb8,c7,e7,g7,d6,c5 f4-e5 d6:f4 b4:d6:f8:h6:e3"},
		"in_and_out":       {draughts.American, "W:W9,14,23,28,30,32:B2,5,7,8,15,22 30-26 22x31 32-27 31x24 28x19x10x3"},
		"breakthrough":     {draughts.American, "W:W5,11,22,27,28,29,30:B1,2,3,15,18,19 30-26 18x25 29x22 3-7 11-8 7-10 8-3"},
		"king_trap":        {draughts.International, "W:WK6,28:B16,K39 28-22 39x17 6x28"},
		"quiet_move":       {draughts.Russian, "B:Wf4,h4,a3,e3:Ba7,d6,f6,h6 d6-c5 h4-g5 f6:h4"},
	} {
		if got := mustParse(t, test.variant, test.text).Themes(); !slices.Contains(got, want) {
			t.Errorf("%s has %v, want %s among them", test.text, got, want)
		}
	}
	plain := mustParse(t, draughts.American, "W:W13,18,21,23,24,25,28,30:B2,4,5,6,9,11,15,16 25-22 16-20 23-19 20x27 19x10x1")
	if got := plain.Themes(); !slices.Equal(got, []Theme{"king_shot", "quiet_move"}) {
		t.Errorf("a quiet move and a shot for a king have the themes %v", got)
	}
}

func TestEmbeddedPuzzles(t *testing.T) {
	for _, v := range draughts.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			book, earlier := Embedded(v), newMix(0)
			if len(book) < 1000 {
				t.Errorf("there are %d, want 1,000", len(book))
			}
			for _, e := range book {
				if found, _ := book.Find(e.ID); found.Start != e.Start {
					t.Errorf("%s shares its id with %s", e.Puzzle, found.Puzzle)
				}
				if untilPlain(e.Start, e.Line) != len(e.Line) || choices(e.Start) < 2 || len(e.Themes) == 0 || earlier.repeats(e.Puzzle) {
					t.Errorf("%s must offer a choice, end as its gain is plain, have a theme and be new", e.Puzzle)
				}
				earlier.add(e.Puzzle)
			}
			for band, count := range earlier.inBand[:len(bands)-1] {
				if count < 50 {
					t.Errorf("only %d are rated just below %d", count, bands[band].below)
				}
			}
			special := map[draughts.Variant]Theme{draughts.American: "fork", draughts.Russian: "crown_in_capture", draughts.International: "majority"}
			for _, theme := range []Theme{"one_move", "two_for_one", "breakthrough", "endgame", special[v]} {
				if count := earlier.withTheme[theme]; count < 10 {
					t.Errorf("only %d show %s", count, theme)
				}
			}
		})
	}
}

func TestTheDailyPuzzleIsEverybodysAndNewForAYear(t *testing.T) {
	noon := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	for _, v := range draughts.Variants() {
		book, seen := Embedded(v), map[string]bool{}
		if tomorrowThere := noon.Add(11 * time.Hour).In(time.FixedZone("", 13*60*60)); book.Daily(tomorrowThere).ID != book.Daily(noon).ID {
			t.Errorf("%s: the puzzle depends on the hour or the place", v)
		}
		for day := range 365 {
			seen[book.Daily(noon.AddDate(0, 0, day)).ID] = true
		}
		if len(seen) != 365 {
			t.Errorf("%s has %d daily puzzles in a year", v, len(seen))
		}
	}
}

func TestABadFileIsRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "line 1",
		"# seed 1, games 2\nW:W22:B1":        "line 2: there are no moves",
		"# seed 1, games 2\nW:W22:B1 22-15":  "line 2: ply 1",
		"# seed 1, games 2\nW:W99:B1 22-18 ": "line 2",
	} {
		if _, err := Parse(draughts.American, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q): %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# seed 1, games 2\r\nW:W13,17,K19,21,24:B5,6,10,K15,18 17-14 10x17 19x1\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Parse(draughts.American, text)
		if err != nil {
			return
		}
		if again, err := Parse(draughts.American, c.String()); err != nil || again.String() != c.String() {
			t.Errorf("%q does not survive a round trip: %v", text, err)
		}
	})
}
