package study

import (
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

func read(t *testing.T, moves string) *pdn.Game {
	t.Helper()
	game, err := pdn.NewReader(strings.NewReader(moves+" *"), pdn.Options{Variant: new(draughts.American)}).Read()
	if err != nil || len(game.Warnings) > 0 {
		t.Fatalf("%s: %v %v", moves, err, game)
	}
	return game
}

func written(t *testing.T, game *pdn.Game) string {
	t.Helper()
	var text strings.Builder
	if err := pdn.Write(&text, game); err != nil {
		t.Fatal(err)
	}
	_, moves, _ := strings.Cut(text.String(), "\n\n")
	return strings.TrimSuffix(strings.Join(strings.Fields(moves), " "), " *")
}

func apply(at Place, edit string) (Place, error) {
	switch verb, text, _ := strings.Cut(edit, " "); verb {
	case "delete":
		return at.Delete()
	case "promote":
		return at.Promote()
	case "say":
		at.Comment(text)
		return at, nil
	}
	move, err := at.Position().ParseMove(edit)
	return at.Play(move), err
}

func TestEdits(t *testing.T) {
	const forked = "1. 11-15 23-19! {a} (1... 22-18 2. 15x22 25x18 (2... 26x17)) (1... 24-20) 2. 8-11"
	for _, test := range []struct{ name, game, at, edit, want, then string }{
		{"a line grows at its end", "1. 11-15", "1", "23-19", "1. 11-15 23-19", "2"},
		{"another move is a variation", "1. 11-15 23-19 (1... 24-20)", "1", "22-18", "1. 11-15 23-19 (1... 24-20) (1... 22-18)", "2.1.1"},
		{"the next move is not added twice", forked, "1", "23-19", forked, "2"},
		{"nor is a variation", forked, "1", "24-20", forked, "2.1.1"},
		{"a variation grows", "1. 11-15 (1. 9-13)", "1.0.1", "22-18", "1. 11-15 (1. 9-13 22-18)", "1.0.2"},
		{"a variation goes before a set-up", `1. 11-15 /FEN "W:W22:B1"/ 22-18`, "0", "9-13", `1. 11-15 (1. 9-13) /FEN "W:W22:B1"/ 1... 22-18`, "1.0.1"},
		{"play goes on from a set-up", `1. 11-15 /FEN "W:W22:B1"/`, "1", "22-18", `1. 11-15 /FEN "W:W22:B1"/ 1... 22-18`, "2"},
		{"a comment keeps the mark and clock", "1. 11-15! {old [%clk 0:05:00]} (1. 9-13) {more}", "1", "say new", "1. 11-15! {new [%clk 0:05:00]} (1. 9-13)", "1"},
		{"a comment stays text", "1. 11-15", "1", "say } 23-19 {", "1. 11-15 {) 23-19 (}", "1"},
		{"no words remove a comment", "1. 11-15 ({first} 1. 9-13 {then})", "1.0.1", "say", "1. 11-15 (1. 9-13)", "1.0.1"},
		{"deleting cuts the line", forked, "3", "delete", strings.TrimSuffix(forked, " 2. 8-11"), "2"},
		{"an alternative takes over", forked, "2", "delete", "1. 11-15 22-18 (1... 24-20) 2. 15x22 25x18 (2... 26x17)", "1"},
		{"a variation goes with its first move", forked, "2.0.1", "delete", "1. 11-15 23-19! {a} (1... 24-20) 2. 8-11", "1"},
		{"promoting swaps two lines", forked, "2.0.2", "promote", "1. 11-15 22-18 (1... 23-19! {a} 2. 8-11) (1... 24-20) 2. 15x22 25x18 (2... 26x17)", "3"},
		{"promoting goes up one level", forked, "2.0.3.0.1", "promote", "1. 11-15 23-19! {a} (1... 22-18 2. 15x22 26x17 (2... 25x18)) (1... 24-20) 2. 8-11", "2.0.3"},
	} {
		t.Run(test.name, func(t *testing.T) {
			game := read(t, test.game)
			at, err := Find(game, test.at)
			if err == nil {
				at, err = apply(at, test.edit)
			}
			if got := written(t, game); err != nil || got != test.want || at.String() != test.then {
				t.Errorf("got  %s at %v, %v\nwant %s at %s", got, at, err, test.want, test.then)
			}
		})
	}
}

func TestWhatCannotBeDone(t *testing.T) {
	game := read(t, `1. 11-15 (/FEN "W:W22:B1"/ 22-18)`)
	for _, address := range []string{"", "2", "-1", "1.0", "1.1.0", "0.0.0", "1.0.2", "x"} {
		if _, err := Find(game, address); err == nil {
			t.Errorf("found %q", address)
		}
	}
	for address, edit := range map[string]string{"0": "delete", "1": "promote", "1.0.1": "promote"} {
		at, err := Find(game, address)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := apply(at, edit); err == nil {
			t.Errorf("%s at %s gave %s", edit, address, written(t, game))
		}
	}
}
