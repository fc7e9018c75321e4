package coach

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/pdn"
	"github.com/kingme-draughts/kingme/tablebase"
)

const (
	american      = draughts.American
	russian       = draughts.Russian
	international = draughts.International
)

var plain = Coach{Engines: analysis.NewPool(1, nil)}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// played returns the game of some moves from a FEN, or from the start if that is empty.
func played(t *testing.T, v draughts.Variant, fen, moves string) *draughts.Game {
	t.Helper()
	start := v.Start()
	if fen != "" {
		var err error
		start, err = v.ParseFEN(fen)
		check(t, err)
	}
	game := draughts.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := game.Position().ParseMove(text)
		check(t, err)
		check(t, game.PlayOn(move))
	}
	return game
}

func review(tb testing.TB, c Coach, game *draughts.Game) (verdicts []Verdict) {
	tb.Helper()
	check(tb, c.Review(tb.Context(), game, func(v Verdict) error {
		verdicts = append(verdicts, v)
		return nil
	}))
	return verdicts
}

func withTables(t *testing.T, v draughts.Variant) Coach {
	t.Helper()
	tables := tablebase.Open(t.TempDir())
	t.Cleanup(func() { check(t, tables.Close()) })
	check(t, tables.Build(t.Context(), v, 3, tablebase.BuildOptions{}))
	return Coach{Engines: analysis.NewPool(1, tables), Tables: tables}
}

// fallibleGame is played by a level that errs as people do.
func fallibleGame(tb testing.TB, v draughts.Variant, level engine.Level, plies int, seed uint64) *draughts.Game {
	tb.Helper()
	game, player, rng := draughts.NewGame(v.Start()), engine.New(engine.Options{HashMB: 1}), rand.New(rand.NewPCG(seed, 0))
	for game.Plies() < plies && !game.Outcome().Over() {
		move, err := player.Play(tb.Context(), game, level, rng)
		check(tb, err)
		check(tb, game.Play(move))
	}
	return game
}

func TestAReviewFindsTheMoveThatLostAndIsReproducible(t *testing.T) {
	game := played(t, russian, "", "g3-h4 f6-e5 h2-g3 e5-d4 c3:e5 d6:h2")
	verdicts := review(t, plain, game)
	blunder, summary := verdicts[2], Summarize(verdicts)
	if blunder.Judgement != Blunder || blunder.Best.Move == blunder.Move || blunder.Chances > 0.3 {
		t.Errorf("h2-g3: %+v", blunder)
	}
	if want := (Reason{Kind: allowsShot, Gives: Amount{1, "men"}, Takes: Amount{2, "men"}, Tip: sacrificeTip}); blunder.Fault != want {
		t.Errorf("its fault is %+v, want %+v", blunder.Fault, want)
	}
	if summary.Decisive == nil || *summary.Decisive != 2 || summary.Accuracy[draughts.White] >= summary.Accuracy[draughts.Black] {
		t.Errorf("summary %+v", summary)
	}
	if verdicts[5].Judgement != Forced {
		t.Errorf("the only capture is judged %s", verdicts[5].Judgement)
	}

	_, err := plain.Hint(t.Context(), played(t, russian, "", "g3-h4 f6-e5"))
	check(t, err)
	if again := review(t, plain, game); !reflect.DeepEqual(again, verdicts) || game.Plies() != 6 {
		t.Errorf("the second review differs:\n%+v\n%+v", verdicts, again)
	}
}

func TestEveryVerdictHoldsTogether(t *testing.T) {
	for _, v := range draughts.Variants() {
		faults := 0
		for _, verdict := range review(t, plain, fallibleGame(t, v, 2, 24, 1)) {
			name := verdict.Before.FormatMove(verdict.Move) + " in " + verdict.Before.FEN()
			if (verdict.Judgement == Forced) != (len(verdict.Before.Moves()) == 1) || !verdict.Before.IsLegal(verdict.Best.Move) {
				t.Errorf("%s: %+v", name, verdict)
			}
			if !verdict.Judgement.Faulty() {
				continue
			}
			faults++
			if tip := verdict.Fault.Tip; verdict.Best.Line[0] == verdict.Move || !slices.Contains(Kinds(), verdict.Fault.Kind) || tip != "" && !slices.Contains(Tips(v), tip) {
				t.Errorf("%s: %+v", name, verdict)
			}
			for _, line := range [][]draughts.Move{verdict.Best.Line, append([]draughts.Move{verdict.Move}, verdict.Refutation...)} {
				game := draughts.NewGame(verdict.Before)
				for _, move := range line {
					check(t, game.Play(move))
				}
			}
		}
		if faults == 0 {
			t.Errorf("%v: a beginner's game has no fault", v)
		}
	}
}

func TestAShortSearchIsSlowerToCallABlunder(t *testing.T) {
	p := international.Start()
	best, lost := p.Moves()[:1], p.Moves()[1:2]
	for nodes, want := range map[uint64]Judgement{CloseLook: Blunder, CloseLook / 8: Mistake} {
		if v := grade(p, engine.Line{Move: best[0], PV: best}, engine.Line{Move: lost[0], Score: -100, PV: lost}, nodes); v.Judgement != want {
			t.Errorf("a man down at %d nodes is a %s, want a %s", nodes, v.Judgement, want)
		}
	}
}

func TestADrawnEndingAManDownIsNotCalledLost(t *testing.T) {
	// In each, a lone king holds the long diagonal.
	for _, test := range []struct {
		coach Coach
		game  *draughts.Game
	}{
		{plain, played(t, russian, "W:WKa1:BKg1,h6", "a1-h8")},
		{withTables(t, russian), played(t, russian, "W:WKa1:BKg1,h6", "a1-h8")},
		{plain, played(t, russian, "W:WKa1:BKg1,h6,h4", "a1-h8")},
		{plain, played(t, international, "W:WK46:BK50,15,25", "46-5")},
		{plain, played(t, international, "W:WK46,36:BK50,15,25", "46-5")},
	} {
		if v := review(t, test.coach, test.game)[0]; v.Judgement != Good || v.Chances < 0.35 {
			t.Errorf("%v: %s, with chances of %.2f", v.Before, v.Judgement, v.Chances)
		}
	}
}

func TestChancesRiseWithTheScoreAndAreFairToBothSides(t *testing.T) {
	for _, v := range draughts.Variants() {
		for score := engine.Score(0); score < 300; score += 20 {
			ahead, behind := chances(v.Start(), score), chances(v.Start(), -score)
			if math.Abs(ahead+behind-1) > 1e-9 || chances(v.Start(), score+20) <= ahead {
				t.Errorf("%v at %v: %v and %v", v, score, ahead, behind)
			}
		}
	}
}

func TestAGamePlayedOnPastADrawIsReviewedToItsEnd(t *testing.T) {
	game := played(t, american, "W:WK32:BK1", strings.Repeat("32-28 1-5 28-32 5-1 ", 3))
	if verdicts := review(t, plain, game); len(verdicts) != 12 || Summarize(verdicts).Decisive != nil {
		t.Errorf("%d verdicts, summary %+v", len(verdicts), Summarize(verdicts))
	}
}

func TestAReviewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	emitted := 0
	err := plain.Review(ctx, played(t, american, "", "11-15 23-19 8-11"), func(Verdict) error {
		emitted++
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || emitted != 1 {
		t.Errorf("%d verdicts, error %v", emitted, err)
	}
}

func TestTheDecisiveMoveIsTheOneNeverMadeGood(t *testing.T) {
	white, black := russian.Start(), russian.Start().WithTurn(draughts.Black)
	summary := Summarize([]Verdict{
		{Before: white, Judgement: Blunder, Cost: 0.45, Chances: 0.05},
		{Before: black, Judgement: Blunder, Cost: 0.45, Chances: 0.5},
		{Before: white, Judgement: Blunder, Cost: 0.35, Chances: 0.15},
		{Before: black, Judgement: Forced, Chances: 0.15},
		{Before: white, Judgement: Inaccuracy, Cost: 0.1, Chances: 0.05},
	})
	if summary.Decisive == nil || *summary.Decisive != 2 || !slices.Equal(summary.TurningPoints, []int{0, 1, 2}) {
		t.Errorf("summary %+v", summary)
	}
}

func TestAnalysisDeepensUntilItsReaderLeaves(t *testing.T) {
	var depths []int
	left := errors.New("left")
	err := plain.Analyse(t.Context(), played(t, international, "", "32-28"), func(o Outlook) error {
		if depths = append(depths, o.Depth); len(o.Lines) != linesShown || len(depths) == 3 {
			return left
		}
		return nil
	})
	if !errors.Is(err, left) || !slices.Equal(depths, []int{firstDepth, firstDepth + 1, firstDepth + 2}) {
		t.Errorf("depths %v, error %v", depths, err)
	}
}

func TestAnalysisIsExactWhereTheTablesKnow(t *testing.T) {
	var outlooks []Outlook
	check(t, withTables(t, american).Analyse(t.Context(), played(t, american, "B:WK1:BK14,K15", ""), func(o Outlook) error {
		outlooks = append(outlooks, o)
		return nil
	}))
	best := outlooks[0].Lines[0]
	if plies, _ := best.Score.Plies(); len(outlooks) != 1 || !outlooks[0].Exact || outlooks[0].Chances != 0 || plies != len(best.PV) {
		t.Errorf("two kings against one: %+v", outlooks)
	}
}

func TestAnnotatingKeepsWhatTheGameSaidAndSaysNothingTwice(t *testing.T) {
	text := `[GameType "25"] 1. g3-h4 f6-e5 2. h2-g3 {Mine} (2. a3-b4) /FEN "W:Wc3:Bd6"/ c3-d4 *`
	for range 2 {
		game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
		check(t, err)
		verdicts, err := plain.ReviewLine(t.Context(), &game.Line)
		check(t, err)
		Annotate(game, Summarize(verdicts).Accuracy, Remarks(verdicts, func(r Reason) string { return string(r.Kind) }))
		var written strings.Builder
		check(t, pdn.Write(&written, game))
		text = strings.Join(strings.Fields(written.String()), " ")
		for _, part := range []string{"h2-g3?? {allows_shot (e5-d4 ", "{Mine} (2. a3-b4) /FEN", "WhiteAccuracy"} {
			if strings.Count(text, part) != 1 {
				t.Fatalf("want %q once in %s", part, text)
			}
		}
	}
}

// BenchmarkReview reviews 120 plies of play that is full of mistakes.
func BenchmarkReview(b *testing.B) {
	for _, v := range draughts.Variants() {
		b.Run(v.String(), func(b *testing.B) {
			var game *draughts.Game
			for seed := uint64(0); game == nil || game.Plies() < 120; seed++ {
				game = fallibleGame(b, v, 4, 120, seed)
			}
			for b.Loop() {
				review(b, plain, game)
			}
		})
	}
}

// BenchmarkFirstLines times an analysis until its first outlook.
func BenchmarkFirstLines(b *testing.B) {
	seen := errors.New("seen")
	for b.Loop() {
		fresh := Coach{Engines: analysis.NewPool(1, nil)}
		if err := fresh.Analyse(b.Context(), draughts.NewGame(international.Start()), func(Outlook) error { return seen }); !errors.Is(err, seen) {
			b.Fatal(err)
		}
	}
}
