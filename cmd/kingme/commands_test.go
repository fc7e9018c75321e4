package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// command runs a command line, and returns the lines that it prints.
func command(t *testing.T, line, stdin string) ([]string, error) {
	t.Helper()
	var stdout, stderr strings.Builder
	err := run(t.Context(), strings.Fields(line), &console{strings.NewReader(stdin), &stdout, &stderr})
	return slices.Collect(strings.Lines(stdout.String())), err
}

func decodeLines[T any](t *testing.T, line string) []T {
	t.Helper()
	lines, err := command(t, line, "")
	if err != nil || len(lines) == 0 {
		t.Fatalf("%s: %d lines, %v", line, len(lines), err)
	}
	values := make([]T, len(lines))
	for i, text := range lines {
		if err := json.Unmarshal([]byte(text), &values[i]); err != nil {
			t.Fatal(err)
		}
	}
	return values
}

func TestMoves(t *testing.T) {
	for line, want := range map[string]string{
		"moves --variant american --fen W:W22:B11,18 --json":                   `{"fen":"W:W22:B11,18","moves":[{"move":"22x15x8","after":"B:W8:B"}]}`,
		"moves --variant russian --fen W:W22:B11,18 --json":                    `{"fen":"W:Wc3:Bf6,d4","moves":[{"move":"c3:e5:g7","after":"B:Wg7:B"}]}`,
		"moves --variant russian --fen W:Wc3:Bf6,d4 --json --notation numeric": `{"fen":"W:W22:B11,18","moves":[{"move":"22x15x8","after":"B:W8:B"}]}`,
		"moves --variant international --fen W:W46:B37,41 --json":              `{"fen":"W:W46:B37,41","moves":[]}`,
		"moves --variant american --fen W:W29:B1":                              "W:W29:B1\n  29-25     B:W25:B1",
	} {
		if lines, err := command(t, line, ""); err != nil || strings.Join(lines, "") != want+"\n" {
			t.Errorf("%s: %q, %v", line, lines, err)
		}
	}
}

func TestMovesAnswersEachLineOfInput(t *testing.T) {
	input := "\ufeffW:W29:B1\r\nW:W33:B1\r\n\r\n" + strings.Repeat("W", 100_000) + "\nB:W29:B5"
	lines, err := command(t, "moves --variant american --fen - --json", input)
	want := []string{`"29-25"`, `{"error":"line 2: `, `over 1024 bytes`, `"5-9"`}
	if err == nil || !slices.EqualFunc(lines, want, strings.Contains) {
		t.Errorf("%q, %v", lines, err)
	}
}

func TestPerft(t *testing.T) {
	type count struct {
		Move  string
		Nodes int
	}
	for line, want := range map[string]int{
		"perft --variant russian --depth 8 --json":                   929899,
		"perft --variant international --depth 7 --threads 3 --json": 1049442,
		"perft --variant american --depth 0 --divide --json":         1,
	} {
		if got := decodeLines[count](t, line); len(got) != 1 || got[0].Nodes != want {
			t.Errorf("%s: %v", line, got)
		}
	}
	divided := decodeLines[count](t, "perft --variant american --depth 2 --divide --json")
	if len(divided) != 8 || divided[0] != (count{"9-13", 7}) || divided[7] != (count{"", 49}) {
		t.Errorf("divided: %v", divided)
	}
}

func TestAnalyze(t *testing.T) {
	type report struct {
		Move         string
		Score, Depth int
		PV           []string
	}
	reports := decodeLines[report](t, "analyze --variant american --fen W:W24,27,32:B14,16 --depth 6 --json --data "+t.TempDir())
	last := reports[len(reports)-1]
	if len(reports) != 6 || last.Depth != 6 || last.Score != 29997 || last.Move != "24-19" || len(last.PV) != 3 {
		t.Errorf("got %+v", reports)
	}
}

// The counts are the engine's signature: change them only with its behaviour.
func TestBenchSignature(t *testing.T) {
	type result struct {
		Variant string
		Nodes   int
	}
	want := []result{{"american", 39117}, {"russian", 24374}, {"international", 45790}}
	if got := decodeLines[result](t, "bench --depth 10 --json"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestBadCommandLinesNameTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"moves":                 "--variant",
		"moves --variant czech": "use american, russian or international",
		"moves --variant american --fen W:W33:B1":            "square 33 is off the board",
		"moves --variant american --fen=":                    "side to move",
		"moves --variant russian --notation roman":           "--notation",
		"moves --variant international --notation algebraic": "8×8",
		"perft --variant american --depth=-1":                "--depth must be from 0",
		"perft --variant american --depth 2 --threads 0":     "--threads must be from 1",
		"analyze --variant american --time 0s":               "--time must be more than zero",
		"analyze --variant american --time 5":                "--time",
		"analyze --variant american --fen W:W29:B22,25":      "black has already won",
		"frobnicate": "frobnicate",
	} {
		if lines, err := command(t, line, ""); err == nil || !strings.Contains(err.Error(), cause) || len(lines) > 0 {
			t.Errorf("%s: %q, %v", line, lines, err)
		}
	}
}
