// Command kingme plays checkers and draughts in a browser, and gives scripts
// the rules and the engine.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/kingme-draughts/kingme/draughts"
)

type commands struct {
	Serve     serveCmd     `cmd:"" default:"withargs" help:"Play in a browser. This is the default command."`
	Moves     movesCmd     `cmd:"" help:"List the legal moves of a position."`
	Analyze   analyzeCmd   `cmd:"" help:"Find the best move of a position."`
	Review    reviewCmd    `cmd:"" help:"Judge every move of the games in files."`
	Tablebase tablebaseCmd `cmd:"" help:"Build and consult endgame tables."`
	Perft     perftCmd     `cmd:"" help:"Count the lines of play to a depth."`
	Bench     benchCmd     `cmd:"" help:"Time a fixed search in each variant."`
	Hub       hubCmd       `cmd:"" help:"Be an engine that speaks Hub 2 on standard input and output."`
	DXP       dxpCmd       `cmd:"" name:"dxp" help:"Play another program over DamExchange."`
	Match     matchCmd     `cmd:"" help:"Play two engines against each other, and measure the difference."`
	PDN       pdnCmd       `cmd:"" name:"pdn" help:"Check or tidy files of games."`
	Diagram   diagramCmd   `cmd:"" help:"Draw a position as SVG."`
	Seat      seatCmd      `cmd:"" help:"Seat a Hub engine as a bot on a kingme server."`
	Backup    backupCmd    `cmd:"" help:"Copy the database, safely even while the server runs."`

	Completion completionCmd    `cmd:"" help:"Print the script that makes a shell complete these commands."`
	Version    kong.VersionFlag `help:"Print the version."`
}

// console is a command's standard streams.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// print writes one result: as a line of JSON, or else as text.
func (c *console) print(asJSON bool, value any, text string) error {
	if asJSON {
		return json.NewEncoder(c.stdout).Encode(value)
	}
	_, err := fmt.Fprintln(c.stdout, text)
	return err
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal kills a command that does not wind down by itself.
	context.AfterFunc(ctx, stop)
	if err := run(ctx, os.Args[1:], &console{os.Stdin, os.Stdout, os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "kingme:", err)
		os.Exit(1)
	}
}

// version is the tag or commit that Go has stamped on the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}

var predictors = kongplete.WithPredictor("variant", complete.PredictFunc(func(complete.Args) (names []string) {
	for _, v := range draughts.Variants() {
		names = append(names, v.String())
	}
	return names
}))

func newParser(ctx context.Context, out *console) (*kong.Kong, error) {
	return kong.New(new(commands),
		kong.Name("kingme"),
		kong.Description("Checkers and draughts: American, Russian and International."),
		kong.Vars{"version": "kingme " + version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.PostBuild(func(k *kong.Kong) error {
			addExamples(k.Model.Node)
			return nil
		}),
		kong.Writers(out.stdout, out.stderr),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(out),
	)
}

func run(ctx context.Context, args []string, out *console) error {
	parser, err := newParser(ctx, out)
	if err != nil {
		return err
	}
	kongplete.Complete(parser, predictors)
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see kingme --help)", err)
	}
	return command.Run()
}
