package tablebase_test

import (
	"context"
	"fmt"
	"os"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

func Example() {
	dir, err := os.MkdirTemp("", "tables")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)

	ctx, tables := context.Background(), tablebase.Open(dir)
	defer tables.Close()
	if err := tables.Build(ctx, draughts.American, 3, tablebase.BuildOptions{}); err != nil {
		panic(err)
	}
	p, err := draughts.American.ParseFEN("W:WK1,K2:BK14")
	if err != nil {
		panic(err)
	}
	answer, err := tables.Probe(ctx, draughts.NewGame(p))
	if err != nil {
		panic(err)
	}
	fmt.Println(answer.Result, "in", answer.Plies, "plies")
	// Output: win in 33 plies
}
