// Command lab holds what only kingme's developers run.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Train   trainCmd   `cmd:"" help:"Train a variant's evaluation by self-play. Run it again to resume."`
		Book    bookCmd    `cmd:"" help:"Grow a variant's opening book. Run it again to resume."`
		Chances chancesCmd `cmd:"" help:"Fit the curve from scores to winning chances."`
		Reviews reviewsCmd `cmd:"" help:"Check the game review against planted blunders and longer searches."`
		Puzzles puzzlesCmd `cmd:"" help:"Mine puzzles from self-play. Run it again to resume."`
		Load    loadCmd    `cmd:"" help:"Play many games at once on a server of your own, and time the moves."`
		Time    timeCmd    `cmd:"" help:"Time each feature through each interface, against its target."`
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	command := kong.Parse(&commands, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
