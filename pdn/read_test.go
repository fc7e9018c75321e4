package pdn_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

var update = flag.Bool("update", false, "rewrite the .want files")

// transcript returns each game of a file as it is written back, or its error.
func transcript(t testing.TB, r io.Reader, options pdn.Options) string {
	t.Helper()
	var text strings.Builder
	for game, err := range pdn.NewReader(r, options).All() {
		if err != nil {
			fmt.Fprintf(&text, "refused: %v\n\n", err)
			continue
		}
		for _, warning := range game.Warnings {
			fmt.Fprintf(&text, "warning: %v\n", warning)
		}
		must(t, pdn.Write(&text, game))
	}
	return text.String()
}

func readOne(t testing.TB, text string) *pdn.Game {
	t.Helper()
	game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
	must(t, err)
	return game
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func departures(t testing.TB) []string {
	t.Helper()
	names, err := filepath.Glob("testdata/departures/*.pdn")
	if err != nil || len(names) == 0 {
		t.Fatal("no files:", err)
	}
	return names
}

func TestDepartures(t *testing.T) {
	for _, name := range departures(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			text, wantFile := readFile(t, name), strings.TrimSuffix(name, ".pdn")+".want"
			if *update {
				must(t, os.WriteFile(wantFile, []byte(transcript(t, strings.NewReader(text), pdn.Options{})), 0o644))
			}
			utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			must(t, err)
			want := readFile(t, wantFile)
			for form, r := range map[string]io.Reader{
				"as it is":         strings.NewReader(text),
				"a byte at a time": iotest.OneByteReader(strings.NewReader(text)),
				"with CR LF":       iotest.OneByteReader(strings.NewReader(strings.ReplaceAll(text, "\n", "\r\n"))),
				"with CR":          strings.NewReader(strings.ReplaceAll(text, "\n", "\r")),
				"with a BOM":       strings.NewReader("\ufeff" + text),
				"in UTF-16":        strings.NewReader(utf16),
			} {
				if got := transcript(t, r, pdn.Options{ReuseGame: form == "with CR"}); got != want {
					t.Errorf("%s, got\n%swant\n%s", form, got, want)
				}
			}
		})
	}
}

func TestReportedCases(t *testing.T) {
	var cases []struct {
		Name, PDN string
		Final     *string // nil if the game must be refused
	}
	must(t, json.Unmarshal([]byte(readFile(t, "../draughts/testdata/reported.json")), &cases))
	tried := 0
	for _, c := range cases {
		if c.PDN == "" {
			continue
		}
		tried++
		game, err := pdn.NewReader(strings.NewReader(c.PDN), pdn.Options{}).Read()
		if _, refused := errors.AsType[*pdn.Error](err); refused != (c.Final == nil) {
			t.Errorf("%s: error %v", c.Name, err)
		} else if !refused && game.End().FEN() != *c.Final {
			t.Errorf("%s: ends at %v, want %s", c.Name, game.End(), *c.Final)
		}
	}
	if tried == 0 {
		t.Error("no case has PDN")
	}
}

func TestAnErrorCanBeInspected(t *testing.T) {
	text := "1. 9-14 *\n\n[White \"A\"]\n1. 11-15 22-18\n2. 8-11 *\n1. 10-14 *"
	r := pdn.NewReader(strings.NewReader(text), pdn.Options{Name: "club.pdn"})
	_, err := r.Read()
	must(t, err)
	_, err = r.Read()
	refusal, _ := errors.AsType[*pdn.Error](err)
	if refusal == nil || refusal.File != "club.pdn" || refusal.Line != 5 || refusal.Game != 2 || refusal.Move != "2." || refusal.Tags.Get("white") != "A" {
		t.Fatalf("got %#v", refusal)
	}
	if cause, _ := errors.AsType[*draughts.MoveError](err); cause == nil || cause.Rule != draughts.CaptureCompulsory || !errors.Is(err, pdn.ErrNoVariantFits) {
		t.Errorf("cause %v", err)
	}
	if game, line := r.Place(); game != 2 || line != 3 || r.Text() != "[White \"A\"]\n1. 11-15 22-18\n2. 8-11 *" {
		t.Errorf("game %d on line %d: %q", game, line, r.Text())
	}
	_, err = r.Read()
	must(t, err)
	if _, err = r.Read(); !errors.Is(err, io.EOF) {
		t.Errorf("after the last game: %v", err)
	}
}

func TestAFailedReadIsNoShorterGame(t *testing.T) {
	input := io.MultiReader(strings.NewReader("[GameType \"20\"] 1. 32-28 * [GameType \"20\"] 1. 33-28 "), iotest.ErrReader(io.ErrClosedPipe))
	var errs []error
	for _, err := range pdn.NewReader(input, pdn.Options{}).All() {
		errs = append(errs, err)
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], io.ErrClosedPipe) {
		t.Errorf("got %v", errs)
	}
}

func TestEncodings(t *testing.T) {
	for name, table := range map[string]*charmap.Charmap{"Ян": charmap.Windows1251, "Лев": charmap.CodePage866, "René": charmap.Windows1252} {
		text, err := table.NewEncoder().String("[White \"" + name + "\"]\n1. c3-d4 *")
		must(t, err)
		if _, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read(); !errors.Is(err, pdn.ErrEncoding) {
			t.Errorf("%v taken for UTF-8: %v", table, err)
		}
		game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{Encoding: table}).Read()
		if err != nil || game.Tags.Get("White") != name {
			t.Errorf("%v: %v, %v", table, game, err)
		}
	}
}

func TestTheVariantOptionYieldsToATag(t *testing.T) {
	got := transcript(t, strings.NewReader(`[FEN "W:W22:B1"] * [GameType "21"] * [GameType "26"] *`), pdn.Options{Variant: new(draughts.Russian)})
	for _, want := range []string{`"W:Wc3:Bb8"`, `"21,B`, "Brazilian"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

// endless repeats a text for ever, and counts what is read of it.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestInferenceReadsOnlySoFarAhead(t *testing.T) {
	for text, c := range map[string]struct {
		most int
		err  error
	}{
		"1. 11-15 22-18 *\n": {256 << 10, nil},
		"[FEN \"W:W22:B1\"]\n{" + strings.Repeat("x", 1000) + "} *\n": {10 << 20, pdn.ErrUnknownVariant},
	} {
		input := &endless{text: text}
		if _, err := pdn.NewReader(input, pdn.Options{}).Read(); !errors.Is(err, c.err) || input.read > c.most {
			t.Errorf("%.20q: read %d bytes, %v", text, input.read, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for name, body := range map[string]string{
		"a long comment": "{" + strings.Repeat("x", pdn.MaxTokenBytes) + "}",
		"a long word":    strings.Repeat("x", pdn.MaxTokenBytes+1),
		"deep nesting":   strings.Repeat("(1. 33-28 ", pdn.MaxNesting+1) + strings.Repeat(")", pdn.MaxNesting+1),
		"many tokens":    strings.Repeat("{}", pdn.MaxGameTokens),
		"many bytes":     strings.Repeat("{"+strings.Repeat("x", 1000)+"}\n", 3000),
		"many tags":      "",
		"only brackets":  strings.Repeat("(", 3*pdn.MaxGameBytes),
	} {
		header := "[GameType \"20\"]\n"
		if body == "" {
			header += strings.Repeat("[Round 1]", pdn.MaxTags)
		}
		r := pdn.NewReader(strings.NewReader(header+"1. 32-28 "+body+" *\n\n[GameType \"21\"]\n1. 11-15 *"), pdn.Options{})
		if _, err := r.Read(); !errors.Is(err, pdn.ErrLimit) {
			t.Errorf("%s: %.200v", name, err)
		}
		if game, err := r.Read(); err != nil || game.Start.Variant() != draughts.American {
			t.Errorf("the game after %s: %.200v", name, err)
		}
	}
	input := &endless{text: "{"}
	if _, err := pdn.NewReader(input, pdn.Options{}).Read(); !errors.Is(err, pdn.ErrLimit) || input.read > 3*pdn.MaxGameBytes {
		t.Errorf("an endless game: read %d bytes, %v", input.read, err)
	}
	roundTrip(t, readOne(t, "1. 32-28 "+strings.Repeat("(1. 33-28 ", pdn.MaxNesting)+strings.Repeat(")", pdn.MaxNesting)))
}

func TestAnAmbiguityThatLastsIsRefused(t *testing.T) {
	text := `[GameType "20"] [FEN "W:WK9:BK1,18,28,30,32"] 9x25 ` + strings.Repeat("1-6 25-20 6-1 20-25 ", 20_000)
	_, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
	if cause, _ := errors.AsType[*draughts.MoveError](err); cause == nil || cause.Rule != draughts.Ambiguous || len(cause.Candidates) != 2 {
		t.Errorf("got %v", err)
	}
}

func TestNotes(t *testing.T) {
	game := readOne(t, "1. 32-28!? {Sharp. [%clk 0:04:59.5] [%emt 0:00:01]} 19-23 $2 {[%clock w1:29:46 B1:29:40]} 2. 28x19 *")
	var got []string
	for step := range game.Steps() {
		white, _ := step.Clock(draughts.White)
		black, _ := step.Clock(draughts.Black)
		used, _ := step.Notes.Command("emt")
		got = append(got, fmt.Sprint(step.Label(), step.Notes.Strength(), " ", white.Round(time.Millisecond), black, " ", used))
	}
	if want := "1.!? 4m59.5s 0s 0:00:01|1...? 1h29m46s 1h29m40s |2. 0s 0s "; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	if prose := game.Plies[0].Notes[1].Prose(); prose != "Sharp." {
		t.Errorf("prose %q", prose)
	}
}

func TestPlayGoesOnPastADraw(t *testing.T) {
	const start, shuffle = `[GameType "21"] [FEN "B:WK32,21:BK1"] `, "1-5 32-28 5-1 28-32 "
	for moves, want := range map[string]draughts.Reason{shuffle + shuffle: draughts.Repetition, shuffle + shuffle + "1-5 21-17": ""} {
		if got := readOne(t, start+moves).Outcome(); got.Reason != want {
			t.Errorf("%s: %v", moves, got)
		}
	}
}

func TestATagWrappedBeforeItsValue(t *testing.T) {
	const text = "[GameType \"21\"]\n[FEN\n\"W:W22:B1\"]\n1... 22-18 *\n"
	got := transcript(t, strings.NewReader(text+text), pdn.Options{})
	if want := strings.Repeat("[GameType \"21,B,8,8,N1,0\"]\n[FEN \"W:W22:B1\"]\n\n1... 22-18 *\n\n", 2); got != want {
		t.Errorf("got\n%s", got)
	}
}

// A tab between moves keeps the reader from its quick way through them.
func TestShortNotationIsReadAlikeBothWays(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		played, text := randomGame(draughts.Russian, rng), "[GameType\t\"25\"]"
		for _, m := range played.Moves() {
			text += " " + m.From().String()[:1] + m.To().String()
		}
		quick := transcript(t, strings.NewReader(text), pdn.Options{})
		if slow := transcript(t, strings.NewReader(strings.ReplaceAll(text, " ", "\t")), pdn.Options{}); quick != slow {
			t.Fatalf("%s gives\n%sand\n%s", text, quick, slow)
		}
		// Some games stay ambiguous. None may be read as another.
		if !strings.Contains(quick, "is ambiguous") && readOne(t, text).End() != played.Position() {
			t.Fatalf("%s gives\n%s", text, quick)
		}
	}
}
