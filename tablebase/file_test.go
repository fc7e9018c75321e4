package tablebase

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

var twoKingsAgainstOne = material{army{kings: 2}, army{kings: 1}}

func buildThree(tb testing.TB, tables *Tables) {
	tb.Helper()
	if err := tables.Build(context.Background(), draughts.American, 3, BuildOptions{}); err != nil {
		tb.Fatal(err)
	}
}

func read(tb testing.TB, path string) []byte {
	tb.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

func write(tb testing.TB, path string, content []byte) {
	tb.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		tb.Fatal(err)
	}
}

func TestADamagedFileIsReportedAndRebuilt(t *testing.T) {
	dir := t.TempDir()
	buildThree(t, Open(dir))
	path := Open(dir).path(draughts.American, twoKingsAgainstOne)
	sound, game := read(t, path), draughts.NewGame(parse(t, draughts.American, "W:WK1,K2:BK14"))
	flip := func(at int) []byte {
		content := bytes.Clone(sound)
		content[at] ^= 4
		return content
	}
	for cause, content := range map[string][]byte{
		"cut short":           sound[:len(sound)-1],
		"it is cut short":     nil,
		"format version 5":    flip(8),
		"does not start":      read(t, Open(dir).path(draughts.American, twoKingsAgainstOne.swapped())),
		"index fails":         flip(headerBytes + 1),
		"block 1 fails its c": flip(len(sound) * 2 / 5),
	} {
		write(t, path, content)
		var reports []error
		tables := Open(dir)
		tables.Damaged = func(err error) { reports = append(reports, err) }
		if _, err := tables.Probe(t.Context(), game); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
		if _, _, sure := tables.Lookup(game.Position(), game.DrawCounts()); sure {
			t.Errorf("%s: the file is believed", cause)
		}
		buildThree(t, tables)
		if a, err := tables.Probe(t.Context(), game); err != nil || a.Plies != 33 || len(reports) != 1 || !bytes.Equal(read(t, path), sound) {
			t.Errorf("%s: after rebuilding, %d plies, %v; reports: %v", cause, a.Plies, err, reports)
		}
		if err := tables.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestARepairLeavesTheSoundHalfOfAnEndingAlone(t *testing.T) {
	tables := Open(t.TempDir())
	buildThree(t, tables)
	sound := tables.path(draughts.American, twoKingsAgainstOne)
	before, _ := os.Stat(sound)
	write(t, tables.path(draughts.American, twoKingsAgainstOne.swapped()), nil)
	buildThree(t, tables)
	after, err := os.Stat(sound)
	if err = errors.Join(err, tables.Verify(t.Context(), draughts.American, 3, BuildOptions{})); err != nil || !os.SameFile(before, after) {
		t.Errorf("it was replaced, or the other is not repaired: %v", err)
	}
}

func TestAnyNumberOfThreadsWillDo(t *testing.T) {
	if err := Open(t.TempDir()).Build(t.Context(), draughts.American, 2, BuildOptions{Threads: math.MaxInt}); err != nil {
		t.Error(err)
	}
}

func TestAStoppedBuildGoesOn(t *testing.T) {
	tables, v := Open(t.TempDir()), draughts.Russian
	whole, _ := tables.Estimate(v, 3, BuildOptions{})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := tables.Build(ctx, v, 3, BuildOptions{Progress: func(done float64) {
		if done > 0.5 {
			stop()
		}
	}})
	rest, _ := tables.Estimate(v, 3, BuildOptions{})
	if !errors.Is(err, context.Canceled) || tables.Pieces(v) != 2 || rest.Tables == 0 || rest.Tables >= whole.Tables {
		t.Fatalf("%v, with %d of %d tables to go", err, rest.Tables, whole.Tables)
	}
	if err := errors.Join(tables.Build(t.Context(), v, 3, BuildOptions{}), tables.Verify(t.Context(), v, 3, BuildOptions{})); err != nil || tables.Pieces(v) != 3 {
		t.Error(err)
	}
}

func TestVerifyFindsAWrongValueUnderASoundChecksum(t *testing.T) {
	for name, spoil := range map[string]func(*cell){"far": func(c *cell) { c.far += 2 }, "near": func(c *cell) { c.near = 0 }} {
		tables, b := Open(t.TempDir()), boards[draughts.American]()
		buildThree(t, tables)
		f, _ := tables.file(b, twoKingsAgainstOne)
		cells, err := f.readAll(t.Context(), 1)
		_, place := b.locate(parse(t, draughts.American, "W:WK1,K2:BK14"))
		spoil(&cells[place])
		if err = errors.Join(err, tables.Close(), writeFile(t.Context(), f.Name(), b, twoKingsAgainstOne, cells, 1)); err != nil {
			t.Fatal(err)
		}
		if err := tables.Verify(t.Context(), draughts.American, 3, BuildOptions{}); err == nil || !strings.Contains(err.Error(), "does not follow") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestATableCanBeReadByOtherUsers(t *testing.T) {
	tables := Open(t.TempDir())
	buildThree(t, tables)
	if info, err := os.Stat(tables.path(draughts.American, twoKingsAgainstOne)); err != nil || info.Mode()&0o044 != 0o044 {
		t.Errorf("%v, %v", info, err)
	}
}

// Every later release must read these files.
func TestFormatOneIsRead(t *testing.T) {
	tables := Open("testdata/format1")
	a, err := tables.Probe(t.Context(), draughts.NewGame(parse(t, draughts.Russian, "W:Wb4:Bh8")))
	if err = errors.Join(err, tables.Verify(t.Context(), draughts.Russian, 2, BuildOptions{})); err != nil || a.Result != Win || a.Plies != 13 {
		t.Errorf("%+v, %v", a, err)
	}
}

func FuzzFile(f *testing.F) {
	m, b := material{army{kings: 1}, army{kings: 1}}, boards[draughts.Russian]()
	sound := Open("testdata/format1")
	f.Add(read(f, sound.path(b.variant, m)))
	f.Fuzz(func(t *testing.T, content []byte) {
		tables := Open(t.TempDir())
		defer tables.Close()
		if err := os.Mkdir(filepath.Dir(tables.path(b.variant, m)), 0o755); err != nil {
			t.Fatal(err)
		}
		write(t, tables.path(b.variant, m), content)
		p := randomPosition(rand.New(rand.NewPCG(uint64(len(content)), 0)), b.variant, m)
		want, _ := sound.cell(b, p)
		if got, err := tables.cell(b, p); !errors.Is(err, ErrDamaged) && got != want {
			t.Errorf("%v is %v (%v), want %v", p, got, err, want)
		}
	})
}
