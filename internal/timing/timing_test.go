package timing

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestInputsHaveTheirStatedSizes(t *testing.T) {
	if game := longGame(10 * gamePlies); game.Plies() != 10*gamePlies || game.Outcome().Over() {
		t.Errorf("the marathon ends after %d plies in %v", game.Plies(), game.Position())
	}
	for stated := range crowds {
		count := 0
		for _, routes := range crowded(stated).AllRoutes() {
			count += len(routes)
		}
		if max(count-stated, stated-count) > stated/20 {
			t.Errorf("%d routes pass for %d", count, stated)
		}
	}
}

func TestMissesAndGrowthAreMarked(t *testing.T) {
	square := row{size: 10, target: second, measure: func(_ *bench, size int) (figure, error) { return figure(size * size), nil }}
	cells, err := square.cells(nil)
	if got, want := strings.Join(cells, " | "), "100 ms | **10 s, missed**, **100 times as long** | 1 s"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestARowOfEachInterfaceRuns(t *testing.T) {
	program := filepath.Join(t.TempDir(), "kingme.exe")
	if said, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../../cmd/kingme").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	for _, name := range []string{
		"Library | Read a game", "Command | Start `diagram`", "Hub | A move at depth 1 after",
		"Server | From its first start", "HTTP | A durable move", "Browser | Tap a piece",
	} {
		t.Run(name, func(t *testing.T) {
			var table strings.Builder
			err := Run(t.Context(), &table, program, regexp.MustCompile(regexp.QuoteMeta(name)))
			if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") != "true" {
				t.Skip(err)
			}
			if lines := strings.Split(table.String(), "\n"); err != nil || len(lines) != 4 || !strings.HasPrefix(lines[2], "| "+name) {
				t.Errorf("%v\n%s", err, &table)
			}
		})
	}
	if err := Run(t.Context(), t.Output(), program, regexp.MustCompile("no such row")); err == nil {
		t.Error("a filter that matches nothing is no error")
	}
}
