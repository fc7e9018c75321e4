package hub

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
)

var defaults = Params{Variant: draughts.International, Bot: bot.Settings{Options: engine.Options{HashMB: 1, Threads: 1}, Level: engine.MaxLevel}}

type session struct {
	*Client
	t *testing.T
}

func serve(t *testing.T) session {
	pipe := func() (*os.File, *os.File) {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { r.Close(); w.Close() })
		return r, w
	}
	requests, toEngine := pipe()
	fromEngine, replies := pipe()
	_ = fromEngine.SetReadDeadline(time.Now().Add(time.Minute))
	served := make(chan error)
	go func() { served <- Serve(t.Context(), requests, replies, defaults) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return session{NewClient(fromEngine, toEngine), t}
}

// until sends lines, and returns the answer and those before it of each command.
func (s session) until(request, answer string) (line, map[string][]line) {
	s.t.Helper()
	before := map[string][]line{}
	l, err := s.ask(request, answer, func(l line) { before[l.command] = append(before[l.command], l) })
	if err != nil {
		s.t.Fatal(err)
	}
	return l, before
}

func TestWholeGamesWithEitherSideFirst(t *testing.T) {
	for _, v := range draughts.Variants() {
		for _, first := range []draughts.Side{draughts.White, draughts.Black} {
			s, game := serve(t), draughts.NewGame(v.Start().WithTurn(first))
			if err := s.Handshake(v, map[string]string{"hash": "2"}); err != nil {
				t.Fatal(err)
			}
			for !game.Outcome().Over() {
				reply, err := s.Think(game, engine.Limits{Depth: 2})
				if err != nil || game.Play(reply.Move) != nil || !reply.Scored || reply.Nodes == 0 {
					t.Fatalf("%v, %v: %+v, %v", v, game.Position(), reply, err)
				}
			}
		}
	}
}

func TestCapturesNameTheSquaresTakenAndWinsCountPlies(t *testing.T) {
	board := "W" + strings.Repeat("e", 10) + "beeeeeebeeew" + strings.Repeat("e", 10)
	done, before := serve(t).until("set-param name=variant value=english\npos pos="+board+"\nlevel depth=4\ngo think", "done")
	if done.args["move"] != "22x8x11x18" || done.has("ponder") || before["info"][0].args["score"] != "99.99" {
		t.Errorf("%v after %v", done, before)
	}
}

func TestBadLinesAreSurvived(t *testing.T) {
	s := serve(t)
	for text, complaint := range map[string]string{
		"":                                    "",
		`say text="unclosed`:                  "",
		"set-param name=book value=maybe":     "book must be true or false",
		"uci":                                 "",
		"\x00\xff":                            "",
		"stop\nponder-hit":                    "",
		"set-param name=book-ply value=20":    "",
		"set-param name=hash value=0":         "hash must be from 1",
		"set-param name=variant value=bt":     "bt",
		"set-param name=weights value=absent": "absent",
		"level depth=deep":                    "depth must be a number",
		"level time=NaN":                      "time must be a number",
		"pos":                                 "51 characters, not 0",
		`pos start moves="32-28`:              "not closed",
		`pos start moves="32-28 32-27"`:       "ply 2: illegal move",
		"pos pos=W" + strings.Repeat("x", 50): "holds 'x'",
		strings.Repeat("x", maxLineBytes+1):   "too long",
	} {
		_, before := s.until(text+"\nping", "pong")
		errs := before["error"]
		if (complaint == "") != (errs == nil) || errs != nil && !strings.Contains(errs[0].args["message"], complaint) {
			t.Errorf("%.40q: got %v, want %q", text, before, complaint)
		}
	}
	if done, _ := s.until("pos start\npos pos=W\ngo think", "done"); done.has("move") {
		t.Errorf("moved in a position that was refused: %v", done)
	}
	if done, _ := s.until("pos start\nlevel depth=1\ngo think note=a=b", "done"); !done.has("move") {
		t.Errorf("no move for a go with a malformed argument: %v", done)
	}
	if done, _ := s.until("  pos  start\r\nlevel time = -0.1 inc=0.1 unknown\r\ngo think\r", "done"); !done.has("move") {
		t.Errorf("no move after it all: %v", done)
	}
}

func TestAThirdRepetitionIsStillSearched(t *testing.T) {
	board := "WeeB" + strings.Repeat("e", 44) + "Wee"
	moves := strings.Repeat("48-42 3-9 42-48 9-3 ", 4)
	if done, _ := serve(t).until("pos pos="+board+arg("moves", moves)+"\nlevel depth=3\ngo think", "done"); !strings.HasPrefix(done.args["move"], "48-") {
		t.Errorf("got %v", done)
	}
}

func TestASearchGoesOnUntilItIsEnded(t *testing.T) {
	for start, end := range map[string]string{
		"level infinite\ngo think":          "stop",
		"go analyze":                        "pos start",
		"level move-time=0.0001\ngo ponder": "ponder-hit",
	} {
		s := serve(t)
		s.until("pos start\n"+start, "info")
		time.Sleep(5 * time.Millisecond)
		if _, before := s.until("nonsense\nping", "pong"); before["done"] != nil {
			t.Errorf("%q ended by itself", start)
			continue
		}
		if done, _ := s.until(end, "done"); !done.has("move") {
			t.Errorf("%q, then %q: %v", start, end, done)
		}
		if _, before := s.until("stop\nping", "pong"); len(before) > 0 {
			t.Errorf("%q: after done came %v", start, before)
		}
	}
}

func TestALevelPlaysAndAnalysisIgnoresIt(t *testing.T) {
	s := serve(t)
	if done, before := s.until("set-param name=level value=1\nlevel depth=4\ngo think", "done"); !done.has("move") || before["info"] != nil {
		t.Errorf("level 1 gave %v after %v", done, before)
	}
	_, before := s.until("set-param name=lines value=3\nlevel depth=3\ngo analyze", "done")
	var ranks []string
	for _, info := range before["info"][len(before["info"])-3:] {
		ranks = append(ranks, info.args["depth"]+"/"+info.args["line"])
	}
	if !slices.Equal(ranks, []string{"3/3", "3/2", "3/1"}) {
		t.Errorf("the last lines are %v", ranks)
	}
}

func TestWeightsMustSuitTheVariant(t *testing.T) {
	params := map[string]string{"weights": "../eval/weights/russian.bin"}
	if err := serve(t).Handshake(draughts.Russian, params); err != nil {
		t.Error(err)
	}
	if err := serve(t).Handshake(draughts.American, params); err == nil || !strings.Contains(err.Error(), "are for russian") {
		t.Errorf("got %v", err)
	}
}

func TestQuitAndTheEndOfInputEndASearch(t *testing.T) {
	never, _ := io.Pipe()
	defer never.Close()
	for _, in := range []io.Reader{strings.NewReader("go analyze"), io.MultiReader(strings.NewReader("go analyze\nquit\n"), never)} {
		var out strings.Builder
		if err := Serve(t.Context(), in, &out, defaults); err != nil || strings.Count(out.String(), "done move=") != 1 {
			t.Errorf("%q, %v", out.String(), err)
		}
	}
}

func TestAFailedHandshakeSaysWhy(t *testing.T) {
	const declared = "param name=variant type=enum values=\"normal russian\"\nwait\n"
	for _, c := range []struct {
		output, param, want string
		variant             draughts.Variant
	}{
		{"Welcome to Chess!\n", "", `expected "wait", but got "Welcome to Chess!"`, draughts.Russian},
		{declared, "", "does not play american", draughts.American},
		{declared, "hash", `no param "hash"`, draughts.Russian},
		{declared + "error message=\"no weights\"\nready\n", "variant", "no weights", draughts.Russian},
	} {
		err := NewClient(strings.NewReader(c.output), io.Discard).Handshake(c.variant, map[string]string{c.param: "1"})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
