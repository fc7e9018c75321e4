package pdn_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t *testing.T, game *draughts.Game, tags ...pdn.Tag) string {
	t.Helper()
	var text strings.Builder
	must(t, pdn.Write(&text, pdn.NewGame(game, tags...)))
	return text.String()
}

func TestMoveText(t *testing.T) {
	for _, c := range []struct {
		name             string
		variant          draughts.Variant
		fen, moves, want string
	}{
		{"American with White first", draughts.American, "W:W21-32:B1-12", "22-18 11-15 18x11", "1. 22-18 11-15 2. 18x11 *"},
		{"a capture by its two ends", draughts.American, "W:W22:B1,11,18", "22x15x8", "1. 22x8 *"},
		{"every square of an ambiguous capture", draughts.American, "W:W26:B1,14,15,22,23", "26x19x10", "1. 26x19x10 *"},
		{"Russian signs", draughts.Russian, "W:Wc3:Bd4,f6", "c3:e5:g7", "1. c3:g7 {white won: all captured} *"},
		{"International with Black first", draughts.International, "B:W31-50:B1-20", "19-23 32-28", "1. 19-23 32-28 *"},
	} {
		t.Run(c.name, func(t *testing.T) {
			start, err := c.variant.ParseFEN(c.fen)
			must(t, err)
			game := draughts.NewGame(start)
			for text := range strings.FieldsSeq(c.moves) {
				move, err := game.Position().ParseMove(text)
				must(t, err)
				must(t, game.Play(move))
			}
			if got, want := written(t, game), fmt.Sprintf("[FEN %q]\n\n%s\n\n", start.FEN(), c.want); !strings.HasSuffix(got, want) {
				t.Errorf("wrote\n%s\nwant it to end\n%s", got, want)
			}
		})
	}
}

func TestResults(t *testing.T) {
	for variant, want := range map[draughts.Variant]struct{ whiteWon, blackWon, draw, gameType string }{
		draughts.American:      {"0-1", "1-0", "1/2-1/2", "21,B,8,8,N1,0"},
		draughts.Russian:       {"1-0", "0-1", "1/2-1/2", "25,W,8,8,A0,0"},
		draughts.International: {"2-0", "0-2", "1-1", "20,W,10,10,N2,0"},
	} {
		for result, end := range map[string]func(*draughts.Game) error{
			want.whiteWon: func(g *draughts.Game) error { return g.Resign(draughts.Black) },
			want.blackWon: func(g *draughts.Game) error { return g.Resign(draughts.White) },
			want.draw:     (*draughts.Game).AgreeDraw,
		} {
			game := draughts.NewGame(variant.Start())
			must(t, end(game))
			if got := written(t, game); !strings.HasPrefix(got, fmt.Sprintf("[Result %q]\n[GameType %q]\n", result, want.gameType)) {
				t.Errorf("want %s in %v, wrote\n%s", result, variant, got)
			}
		}
	}
}

func TestLinesAreShort(t *testing.T) {
	for line := range strings.Lines(written(t, randomGame(draughts.International, rand.New(rand.NewPCG(1, 2))))) {
		if len(line) > 80 {
			t.Errorf("a long line: %s", line)
		}
	}
}

func TestTagsStayText(t *testing.T) {
	game := draughts.NewGame(draughts.Russian.Start())
	got := written(t, game, pdn.Tag{Name: "White", Value: "Ян \"]\n[Result \\"})
	if want := `[White "Ян \"] [Result \ "]` + "\n"; !strings.HasPrefix(got, want) {
		t.Errorf("wrote\n%s\nwant it to begin\n%s", got, want)
	}
}

func TestWriteRefusesWhatCannotBeReadBack(t *testing.T) {
	for name, spoil := range map[string]func(*pdn.Game){
		"an illegal move":       func(g *pdn.Game) { g.Plies[1] = g.Plies[0] },
		"a misplaced variation": func(g *pdn.Game) { g.Plies[1].Notes = pdn.Notes{{Variation: &readOne(t, "33-28").Line}} },
		"a line within itself":  func(g *pdn.Game) { g.Plies[0].Notes = pdn.Notes{{Variation: &g.Line}} },
		"a long comment":        func(g *pdn.Game) { g.Notes = pdn.Notes{{Comment: strings.Repeat("x", pdn.MaxTokenBytes)}} },
	} {
		game := readOne(t, "1. 32-28 19-23 *")
		spoil(game)
		var text strings.Builder
		if err := pdn.Write(&text, game); err == nil || text.Len() > 0 {
			t.Errorf("%s: wrote %q, error %v", name, text.String(), err)
		}
	}
}
