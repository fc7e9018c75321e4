package endgame

import (
	"flag"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/tablebase"
)

var tablesDir = flag.String("tables", "", "a folder of endgame tables to use and add to, in place of fresh ones")

func buildTables(t *testing.T, v draughts.Variant, pieces int) *tablebase.Tables {
	t.Helper()
	dir := *tablesDir
	if dir == "" {
		dir = t.TempDir()
	}
	tables := tablebase.Open(dir)
	t.Cleanup(func() { _ = tables.Close() })
	if err := tables.Build(t.Context(), v, pieces, tablebase.BuildOptions{}); err != nil {
		t.Fatal(err)
	}
	return tables
}

func play(t *testing.T, game *draughts.Game, moves ...draughts.Move) {
	t.Helper()
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
}

func judge(t *testing.T, e Ending, tables *tablebase.Tables, game *draughts.Game) puzzle.Judgement {
	t.Helper()
	j, err := e.Judge(t.Context(), tables, game)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

// The puzzles are checked here too, so that the tables are built only once.
func TestTheTablesBearOutEveryEndingAndPuzzle(t *testing.T) {
	for _, v := range draughts.Variants() {
		tables := buildTables(t, v, 4)
		t.Run(v.String()+"/puzzles", func(t *testing.T) { provePuzzles(t, v, tables) })
		for _, e := range Of(v) {
			t.Run(v.String()+"/"+e.Name, func(t *testing.T) {
				if e.Pieces() > tables.Pieces(v) {
					proveBySearch(t, e, tables)
					return
				}
				proveByTables(t, e, tables)
				followHints(t, e, tables)
			})
		}
	}
}

// provePuzzles checks that each puzzle which ends within the tables ends in a win.
func provePuzzles(t *testing.T, v draughts.Variant, tables *tablebase.Tables) {
	for _, p := range puzzle.Embedded(v) {
		game := draughts.NewGame(p.Start)
		play(t, game, p.Line...)
		if game.Position().Occupied().Len() > tables.Pieces(v) {
			continue
		}
		want := tablebase.Win
		if game.Position().Turn() != p.Start.Turn() {
			want = tablebase.Loss
		}
		if answer, err := tables.Probe(t.Context(), game); err != nil || answer.Result != want {
			t.Errorf("%s ends in a %s for the side to move (%v)", p.Puzzle, answer.Result, err)
		}
	}
}

// proveBySearch finds a forced way into the smaller tables, since the larger
// take too long to build here.
func proveBySearch(t *testing.T, e Ending, tables *tablebase.Tables) {
	result, err := engine.New(engine.Options{Tables: tables}).Search(t.Context(), draughts.NewGame(e.Start), engine.Limits{Nodes: 3_000_000}, nil)
	if _, forced := result.Score.Plies(); err != nil || !forced || result.Score < 0 || e.Goal != Win {
		t.Errorf("the goal is to %s, but the search gives %s (%v)", e.Goal, result.Score, err)
	}
}

// proveByTables also checks the verdict on every first move.
func proveByTables(t *testing.T, e Ending, tables *tablebase.Tables) {
	answers, err := tables.Moves(t.Context(), draughts.NewGame(e.Start))
	if err != nil {
		t.Fatal(err)
	}
	want := map[Goal]tablebase.Result{Win: tablebase.Win, Hold: tablebase.Draw}[e.Goal]
	if best := answers[0].Result; best != want {
		t.Fatalf("the goal is to %s, but best play gives a %s", e.Goal, best)
	}
	if worst := answers[len(answers)-1].Result; e.Goal == Hold && worst != tablebase.Loss {
		t.Error("no first move can go wrong")
	}
	for _, answer := range answers {
		game := draughts.NewGame(e.Start)
		play(t, game, answer.Line[0])
		if j := judge(t, e, tables, game); (j.Verdict == puzzle.Wrong) != (answer.Result != want) {
			t.Errorf("%s gives a %s, but is judged %s", e.Start.FormatMove(answer.Line[0]), answer.Result, j.Verdict)
		}
	}
}

func followHints(t *testing.T, e Ending, tables *tablebase.Tables) {
	game := draughts.NewGame(e.Start)
	j := judge(t, e, tables, game)
	promised, moves := j.ToGo, 0
	for ; j.Verdict == puzzle.Asking; moves++ {
		play(t, game, j.Hint)
		j = judge(t, e, tables, game)
		play(t, game, j.Reply...)
	}
	_, won := game.Outcome().Winner()
	if j.Verdict != puzzle.Solved || moves > promised || e.Goal == Win && (!won || moves != promised) {
		t.Errorf("the hints end as %s (%s) after %d moves, where %d were promised: %+v", j.Verdict, j.Remark, moves, promised, game.Outcome())
	}
}

func TestTheVerdictComesAsTheResultSlipsAway(t *testing.T) {
	for _, test := range []struct {
		variant     draughts.Variant
		name, moves string
		want        puzzle.Remark
	}{
		{draughts.American, "opposition", "7-11", Drawn},
		{draughts.American, "refuge", "6-2", Lost},
		{draughts.American, "double_corner", "18-14", puzzle.Right},
		{draughts.American, "double_corner", "19-24", Detour},
		{draughts.Russian, "corner_trap", "e5-h8 a1:e5 h8:a1", Finished},
		{draughts.Russian, "double_diagonal", "a7-b8 h2-g1 f2-h4", Drawn},
	} {
		e, _ := Find(test.variant, test.name)
		game := draughts.NewGame(e.Start)
		for text := range strings.FieldsSeq(test.moves) {
			m, err := game.Position().ParseMove(text)
			if err != nil {
				t.Fatal(err)
			}
			play(t, game, m)
		}
		if j := judge(t, e, buildTables(t, test.variant, 3), game); j.Remark != test.want {
			t.Errorf("%s, %s: %s, want %s", test.name, test.moves, j.Remark, test.want)
		}
	}
}

func TestDawdlingLosesTheWinToTheDrawRules(t *testing.T) {
	e, _ := Find(draughts.American, "double_corner")
	tables, game := buildTables(t, draughts.American, 3), draughts.NewGame(e.Start)
	j := judge(t, e, tables, game)
	for j.Verdict == puzzle.Asking {
		// The slowest move that would win if there were no limit.
		slowest, longest := j.Hint, 0
		for _, m := range game.Position().Moves() {
			if a, err := tables.ProbeUnlimited(game.Position().Play(m)); err == nil && a.Result == tablebase.Loss && a.Plies > longest {
				slowest, longest = m, a.Plies
			}
		}
		play(t, game, slowest)
		j = judge(t, e, tables, game)
		play(t, game, j.Reply...)
	}
	if j.Verdict != puzzle.Wrong || j.Remark != TooSlow {
		t.Errorf("after %d plies: %s (%s)", game.Plies(), j.Verdict, j.Remark)
	}
}
