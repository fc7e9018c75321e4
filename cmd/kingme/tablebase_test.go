package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

type probed struct {
	Result, Move string
	Plies        int
	Line         []string
}

func TestTablebaseCommands(t *testing.T) {
	dir := t.TempDir()
	flags := " --variant american --data " + dir
	probe := "tablebase probe --json --fen W:WK1,K2:BK14" + flags
	mustFail := func(line, want string) {
		t.Helper()
		if _, err := command(t, line, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", line, err, want)
		}
	}
	mustFail(probe, "kingme tablebase build --variant american --pieces 3")
	mustFail("tablebase probe"+flags, "has 24 pieces")
	mustFail("tablebase build --pieces 7"+flags, "from 2 to 6 pieces")

	build := func() string {
		t.Helper()
		var stdout, stderr strings.Builder
		if err := run(t.Context(), strings.Fields("tablebase build --pieces 3"+flags), &console{nil, &stdout, &stderr}); err != nil {
			t.Fatal(err)
		}
		return stderr.String()
	}
	if said := build(); !strings.Contains(said, "of disk") || !strings.Contains(said, "100%") {
		t.Errorf("the build said %q", said)
	}
	for _, line := range []string{probe, probe + " --no-move-limits"} {
		if got := decodeLines[probed](t, line)[0]; got.Result != "win" || got.Plies != 33 || len(got.Line) != 33 || got.Move != got.Line[0] {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if got := decodeLines[struct{ Score int }](t, "analyze --json --fen W:WK1,K2:BK14"+flags); len(got) != 1 || got[0].Score != 30000-33 {
		t.Errorf("analyze: %+v", got)
	}
	if got := decodeLines[struct{ Wins, Draws, Losses int }](t, "tablebase stats --json"+flags); len(got) != 16 || got[0].Wins != 230 {
		t.Errorf("stats: %+v", got)
	}

	if err := os.Truncate(filepath.Join(dir, "tables", "american", "K-KK.table"), 100); err != nil {
		t.Fatal(err)
	}
	mustFail(probe, "K-KK.table: the table is damaged")
	mustFail("tablebase verify"+flags, "cut short")
	if said := build(); !strings.Contains(said, "building it again") {
		t.Errorf("the repair said %q", said)
	}
	if _, err := command(t, "tablebase verify"+flags, ""); err != nil {
		t.Error(err)
	}
}

func TestAServerThatCannotBuildItsTablesSaysSo(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "tables")
	if err := os.WriteFile(notAFolder, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	tables := tablebase.Open(notAFolder)
	buildSmallTables(t.Context(), tables, slog.New(slog.NewTextHandler(&log, nil)))
	if !strings.Contains(log.String(), notAFolder) || tables.Pieces(draughts.American) != 0 {
		t.Errorf("the log has %q", log.String())
	}
}
