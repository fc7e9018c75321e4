package timing

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// reviewPlies is small, as the engine searches after each.
const reviewPlies = 12

var commandRows = []row{
	quickCommand("--help"),
	quickCommand("moves --variant international"),
	quickCommand("analyze --variant international --depth 1"),
	quickCommand("perft --variant international --depth 1"),
	quickCommand("diagram --variant international"),
	quickCommand("tablebase probe --variant international --fen " + ending),
	quickCommand("pdn check -"),
	quickCommand("review -"),
	{what: "`moves` of a dozen kings with %s routes", size: routes, target: start, measure: func(b *bench, routes int) (figure, error) {
		return b.timeCommand("moves --variant international --fen "+crowded(routes).FEN(), text(""))
	}},
	{what: "`moves --fen -` of %s positions", size: 5000, target: second, measure: func(b *bench, positions int) (figure, error) {
		var fens []string
		for _, game := range randomGames() {
			for _, p := range game.Positions() {
				fens = append(fens, p.FEN())
			}
		}
		return b.timeCommand("moves --variant international --json --fen -", text(strings.Join(fens[:positions], "\n")))
	}},
	{what: "`pdn fmt` of %s games", size: 1000, target: second, measure: fileCommand("pdn fmt -")},
	{what: "`pdn check` of %s games", size: 100_000, target: 10 * second, measure: fileCommand("pdn check -")},
	{what: "`review` of %s plies", size: reviewPlies, target: 10 * second, measure: func(b *bench, plies int) (figure, error) {
		return b.timeCommand("review -", text(writePDN(longGame(plies), 0)))
	}},
}

// quickCommand has so little work that its time is that of starting. If it
// reads a file, that has a game with no moves.
func quickCommand(words string) row {
	name, _, _ := strings.Cut(words, " --variant")
	return row{what: "Start `" + strings.TrimSuffix(name, " -") + "`", target: start, measure: func(b *bench, _ int) (figure, error) {
		return b.timeCommand(words, text(writePDN(longGame(0), 0)))
	}}
}

func fileCommand(words string) func(*bench, int) (figure, error) {
	return func(b *bench, games int) (figure, error) {
		randomFile()
		return b.timeCommand(words, func() io.Reader { return file(games) })
	}
}

func text(input string) func() io.Reader {
	return func() io.Reader { return strings.NewReader(input) }
}

// command keeps the program away from the games of whoever runs it.
func (b *bench) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(b.ctx, b.program, args...)
	command.Env = append(os.Environ(), "XDG_DATA_HOME="+b.dir, "KINGME_DATABASE=")
	return command
}

// timeCommand times kingme from its start to its exit, with its output thrown away.
func (b *bench) timeCommand(words string, input func() io.Reader) (figure, error) {
	if err := b.buildSmallTables(); err != nil {
		return 0, err
	}
	return repeat(func() error {
		var said strings.Builder
		command := b.command(strings.Fields(words)...)
		command.Stdin, command.Stderr = input(), &said
		if err := command.Run(); err != nil {
			return fmt.Errorf("%w: %.500s", err, &said)
		}
		return nil
	})
}
