package pdn_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The manual's program is built as a user would: in a module of its own.
func TestTheProgramOfTheManual(t *testing.T) {
	const module = "github.com/kingme-draughts/kingme"
	_, program, _ := strings.Cut(readFile(t, "../docs/library.md"), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	if _, code, _ := strings.Cut(program, "\n)\n\n"); code == "" || strings.Count(code, "\n") > 20 {
		t.Errorf("the program is not 20 lines or fewer:\n%s", program)
	}
	root, err := filepath.Abs("..")
	must(t, err)
	dir := t.TempDir()
	// With our own requirements, the build needs nothing that is not downloaded yet.
	for name, text := range map[string]string{"main.go": program, "go.sum": readFile(t, "../go.sum"), "go.mod": readFile(t, "../go.mod")} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	goCommand := func(args ...string) string {
		var stderr strings.Builder
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Dir, command.Stderr = dir, &stderr
		stdout, err := command.Output()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, &stderr)
		}
		return string(stdout)
	}
	goCommand("mod", "edit", "-module=example", "-require="+module+"@v0.0.0", "-replace="+module+"="+root)

	game := readOne(t, goCommand("run", "."))
	if !game.Outcome().Over() || game.Tags.Get("Black") != "kingme" {
		t.Errorf("the game is not whole: %v, %v", game.Outcome(), game.Tags)
	}
	allowed := []string{module, "golang.org/x/text/", "golang.org/x/sync/", "github.com/klauspost/compress", "github.com/natefinch/atomic"}
	for path := range strings.FieldsSeq(goCommand("list", "-deps", ".")) {
		host, _, _ := strings.Cut(path, "/")
		foreign := strings.Contains(host, ".") && !slices.ContainsFunc(allowed, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
		if foreign || path == "net/http" || path == "database/sql" {
			t.Errorf("the program compiles %s", path)
		}
	}
}
