package main

import (
	"strings"

	"github.com/alecthomas/kong"
)

// examples holds command lines for the help, by command.
var examples = map[string][]string{
	"":                 {"", "analyze --variant russian", "review games.pdn"},
	"serve":            {"serve --addr 0.0.0.0:3228", "serve --database postgres://kingme@localhost/kingme"},
	"moves":            {"moves --variant american --fen W:W22:B11,18"},
	"analyze":          {"analyze --variant international --time 5s", "analyze --variant russian --fen W:Wc3,e3:Bf6,h6 --depth 20 --json"},
	"review":           {"review games.pdn > reviewed.pdn"},
	"tablebase build":  {"tablebase build --variant american --pieces 5"},
	"tablebase probe":  {"tablebase probe --variant russian --fen W:WKa1,Kc3,Kb4:BKf8"},
	"tablebase stats":  {"tablebase stats --variant international"},
	"tablebase verify": {"tablebase verify --variant russian --pieces 4"},
	"perft":            {"perft --variant international --depth 9"},
	"bench":            {"bench --json"},
	"hub":              {"hub --variant russian --threads 2 --book --tables"},
	"dxp":              {"dxp --variant international"},
	"match":            {"match level:6 level:5 --variant american --games 200"},
	"pdn check":        {"pdn check club.pdn", "pdn check old.pdn --variant russian --encoding cp1251"},
	"pdn fmt":          {"pdn fmt old.pdn > tidy.pdn"},
	"diagram":          {"diagram --variant american --fen W:W22:B11,18 > position.svg"},
	"seat":             {"seat --server http://localhost:3228 --token TOKEN --variant russian kingme hub"},
	"backup":           {"backup games-copy.db"},
	"completion":       {"completion bash >> ~/.bashrc", "completion fish > ~/.config/fish/completions/kingme.fish"},
}

// commandName returns a command's words, or "" for the program itself.
func commandName(node *kong.Node) string {
	if node.Parent == nil {
		return ""
	}
	return strings.TrimSpace(commandName(node.Parent) + " " + node.Name)
}

func addExamples(node *kong.Node) {
	if lines := examples[commandName(node)]; lines != nil {
		node.Detail += "\n\nFor example:\n"
		for _, line := range lines {
			node.Detail += "\n    " + strings.TrimSpace("kingme "+line)
		}
	}
	for _, child := range node.Children {
		addExamples(child)
	}
}
