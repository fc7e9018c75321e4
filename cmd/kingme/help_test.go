package main

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

func testParser(t *testing.T) *kong.Kong {
	t.Helper()
	parser, err := newParser(t.Context(), &console{})
	if err != nil {
		t.Fatal(err)
	}
	return parser
}

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, node := range testParser(t).Model.Leaves(true) {
		name := commandName(node)
		if !strings.Contains(node.Detail, "kingme "+name) {
			t.Errorf("the help of %q has no example", name)
		}
		for _, example := range examples[name] {
			line, _, _ := strings.Cut(example, " >")
			if parsed, err := testParser(t).Parse(strings.Fields(line)); err != nil || commandName(parsed.Selected()) != name {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
}

func TestCompletionKnowsCommandsAndVariants(t *testing.T) {
	root, err := kongplete.Command(testParser(t), predictors)
	if err != nil {
		t.Fatal(err)
	}
	offered := root.Predict(complete.Args{Completed: []string{"tablebase", "build", "--variant"}, LastCompleted: "--variant"})
	if got := strings.Join(offered, " "); got != "american russian international" {
		t.Errorf("got %q", got)
	}
}
