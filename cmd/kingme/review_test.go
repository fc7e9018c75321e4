package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/internal/coach"
)

const lostToAShot = `[GameType "25"] 1. g3-h4 f6-e5 2. h2-g3 e5-d4 3. c3:e5 d6:h2 *` + "\n\n"

func TestReviewWritesPDNThatReadsBack(t *testing.T) {
	lines, err := command(t, "review - --data "+t.TempDir(), lostToAShot)
	text := strings.Join(lines, "")
	if want := "h2-g3?? {This lets Black give one man and take two men."; err != nil || !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
		t.Fatalf("%v; no %q in\n%s", err, want, text)
	}
	if checked, err := command(t, "pdn check - --json", text); err != nil || !strings.Contains(checked[0], `"plies":6`) || strings.Contains(checked[0], "warnings") {
		t.Errorf("%q, %v", checked, err)
	}
}

func TestReviewCountsTheGamesOfItsFiles(t *testing.T) {
	file := filepath.Join(t.TempDir(), "club.pdn")
	if err := os.WriteFile(file, []byte(`[GameType "21"] 1. 11-18 *`+"\n\n"+`[GameType "21"] 1. 11-15 *`), 0o600); err != nil {
		t.Fatal(err)
	}
	var progress strings.Builder
	err := run(t.Context(), []string{"review", file, file, "--data", t.TempDir()}, &console{nil, io.Discard, &progress})
	for _, want := range []string{"reviewed 1 of 2: " + file + ", game 2;", "reviewed 2 of 2:", "(left out)"} {
		if err == nil || !strings.Contains(progress.String(), want) {
			t.Errorf("%v; no %q in\n%s", err, want, &progress)
		}
	}
}

func TestReviewGoesOnPastABadGame(t *testing.T) {
	lines, err := command(t, "review - --json --notation numeric --data "+t.TempDir(), `[GameType "21"] 1. 11-18 *`+"\n\n"+lostToAShot+`[GameType "20"] *`)
	if err == nil || len(lines) != 3 || !strings.Contains(lines[0], `"error":`) || !strings.Contains(lines[2], `"moves":[]`) {
		t.Fatalf("%q, %v", lines, err)
	}
	var game struct{ Moves []reviewedMove }
	if err := json.Unmarshal([]byte(lines[1]), &game); err != nil || len(game.Moves) != 6 {
		t.Fatalf("%s: %v", lines[1], err)
	}
	if m := game.Moves[2]; m.Move != "28-24" || m.Judgement != coach.Blunder || m.Best == m.Move || m.Refutation[0] != "15-18" {
		t.Errorf("the blunder: %+v", m)
	}
	if m := game.Moves[5]; m.Judgement != coach.Forced || m.Best != "10x19x28" {
		t.Errorf("the last jump: %+v", m)
	}
}
