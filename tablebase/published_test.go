package tablebase

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

// published returns the rows of a table of other people's figures.
func published(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("../../shared/endgames/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the published figures are not beside the repository")
	}
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\n"), "\t"))
	}
	return rows[1:]
}

func variantOf(t *testing.T, name string) draughts.Variant {
	t.Helper()
	v, err := draughts.ParseVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestPublishedLongestWins(t *testing.T) {
	checked := 0
	for _, row := range published(t, "longest-wins.tsv") {
		v := variantOf(t, row[0])
		p := parse(t, v, row[1])
		if p.Occupied().Len() > tablesOf(t, v).Pieces(v) {
			continue
		}
		a, err := shared.ProbeUnlimited(p)
		if err != nil || a.Result != Win || strconv.Itoa(a.Plies) != row[2] || len(a.Line) != a.Plies {
			t.Errorf("%v %v: %v in %d (%v), published: a win in %s", v, p, a.Result, a.Plies, err, row[2])
		}
		checked++
	}
	if t.Log(checked, "wins checked"); checked == 0 {
		t.Error("no row was checked")
	}
}

func captures(p draughts.Position) bool {
	var list draughts.MoveList
	p.Generate(&list)
	return list.Capturing()
}

// tally counts wins, draws and losses as a published row does, and finds the longest win.
func tally(t *testing.T, v draughts.Variant, m material, which string) (figures [4]int) {
	t.Helper()
	add := func(p draughts.Position) {
		c, err := shared.cell(boards[v](), p)
		if err != nil {
			t.Fatal(err)
		}
		if figures[Win-c.unlimited().result()]++; c.unlimited() > drawn {
			figures[3] = max(figures[3], c.unlimited().plies())
		}
	}
	if strings.Contains(which, ":") {
		add(parse(t, v, which))
		return figures
	}
	kings := boards[v]().slice(m, 0, 0) // all published counts are of kings alone
	for _, p := range kings.all() {
		if which == "all" || !captures(p) && (which == "no-capture-mover" || !captures(p.WithTurn(draughts.Black))) {
			add(p)
		}
	}
	return figures
}

func TestPublishedCountsAndValues(t *testing.T) {
	armyOf := func(s string) army { return army{strings.Count(s, "m"), strings.Count(s, "K")} }
	checked := 0
	for _, row := range published(t, "published.tsv") {
		v, m := variantOf(t, row[0]), material{armyOf(row[1]), armyOf(row[2])}
		if m.pieces() > tablesOf(t, v).Pieces(v) || row[8] == "plies to conversion" {
			continue
		}
		for i, figure := range tally(t, v, m, row[3]) {
			if want := row[4+i]; want != "" && want != strconv.Itoa(figure) {
				t.Errorf("%v: our %s is %d", row, []string{"wins", "draws", "losses", "longest"}[i], figure)
			}
		}
		checked++
	}
	if t.Log(checked, "rows checked"); checked == 0 {
		t.Error("no row was checked")
	}
}

// In American kings' endings, the limited distance is the one to a capture.
func TestPublishedConversions(t *testing.T) {
	tables, b := tablesOf(t, draughts.American), boards[draughts.American]()
	for _, row := range published(t, "published.tsv") {
		ending := material{army{kings: len(row[1])}, army{kings: len(row[2])}}
		if row[8] != "plies to conversion" || ending.pieces() > tables.Pieces(b.variant) {
			continue
		}
		longest := 0
		for _, m := range ending.halves() {
			kings := b.slice(m, 0, 0)
			for _, p := range kings.all() {
				if c, _ := tables.cell(b, p); c.near != 0 {
					longest = max(longest, c.limited().plies())
				}
			}
		}
		if strconv.Itoa(longest) != row[7] {
			t.Errorf("%v takes up to %d plies to convert, published: %s", ending, longest, row[7])
		}
	}
}
