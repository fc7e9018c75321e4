package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/kingme-draughts/kingme/"

// layers lists the packages from the top down, as docs/architecture.md does.
// A package's subpackages share its layer.
var layers = []string{
	"cmd/kingme",
	"cmd/lab",
	"examples",
	"internal/timing",
	"internal/browsertest",
	"internal/load",
	"internal/client",
	"internal/server",
	"internal/web",
	"internal/guide",
	"internal/diagram",
	"internal/play",
	"internal/puzzle",
	"internal/coach",
	"internal/analysis",
	"internal/store",
	"internal/match",
	"internal/hub",
	"internal/dxp",
	"internal/bot",
	"internal/wire",
	"internal/train",
	"engine",
	"internal/opening",
	"internal/eval",
	"tablebase",
	"pdn",
	"draughts",
}

func layerOf(t *testing.T, path string) int {
	layer := slices.IndexFunc(layers, func(name string) bool { return strings.HasPrefix(path+"/", module+name+"/") })
	if layer < 0 {
		t.Errorf("%s has no layer", path)
	}
	return layer
}

func TestImportsPointDown(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := paths[0]
		layer := layerOf(t, importer)
		for _, imported := range paths[1:] {
			host, _, _ := strings.Cut(imported, "/")
			switch {
			case strings.HasPrefix(imported, module) && layerOf(t, imported) < layer:
				t.Errorf("%s imports %s, which is above it", importer, imported)
			case importer == module+"draughts" && (strings.Contains(host, ".") || host == "os" || host == "net"):
				t.Errorf("the rules import %s", imported)
			}
		}
	}
}
