package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/tablebase"
)

type puzzlesCmd struct {
	Variant draughts.Variant `required:"" placeholder:"NAME" help:"american, russian or international."`
	File    string           `required:"" type:"path" help:"The file of puzzles to make or add to."`
	Count   int              `default:"1050" help:"How many puzzles the file should hold."`
	Seed    uint64           `default:"1" help:"Seeds the games of a new file."`
	Tables  string           `type:"existingdir" placeholder:"DIR" help:"A folder of endgame tables for the searches."`
	Audit   int              `placeholder:"N" help:"Mine nothing, but check N of the file's puzzles with searches ten times as long."`
}

func (c *puzzlesCmd) Run(ctx context.Context) error {
	collection, err := c.load()
	if err != nil {
		return err
	}
	tables := tablesIn(c.Tables)
	if c.Audit > 0 {
		return c.audit(ctx, collection.Puzzles, tables)
	}
	return c.mine(ctx, collection, tables)
}

func (c *puzzlesCmd) audit(ctx context.Context, puzzles []puzzle.Puzzle, tables *tablebase.Tables) error {
	if c.Audit > len(puzzles) {
		return fmt.Errorf("--audit %d: %s has only %d puzzles", c.Audit, c.File, len(puzzles))
	}
	audit := puzzle.NewAudit(tables)
	for i := range c.Audit {
		if err := audit.Add(ctx, puzzles[i*len(puzzles)/c.Audit]); err != nil {
			return err
		}
	}
	fmt.Printf("%d steps with a choice, %d in doubt; %d other winning moves, %d marked wrong\n",
		audit.Steps, audit.Doubted, audit.Others, audit.Rejected)
	return nil
}

func (c *puzzlesCmd) mine(ctx context.Context, collection *puzzle.Collection, tables *tablebase.Tables) (err error) {
	miner, saved := puzzle.NewMiner(collection, c.Count, tables), time.Now()
	for err == nil && len(collection.Puzzles) < c.Count {
		if err = miner.Game(ctx); err == nil && time.Since(saved) > 10*time.Second {
			saved, err = time.Now(), c.save(collection)
		}
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted; run the same command to go on")
	}
	if err := errors.Join(err, c.save(collection)); err != nil {
		return err
	}
	printMix(collection)
	return nil
}

func (c *puzzlesCmd) load() (*puzzle.Collection, error) {
	text, err := os.ReadFile(c.File)
	if errors.Is(err, fs.ErrNotExist) {
		return &puzzle.Collection{Variant: c.Variant, Seed: c.Seed}, nil
	}
	if err != nil {
		return nil, err
	}
	collection, err := puzzle.Parse(c.Variant, string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return collection, nil
}

// save replaces the file in one step, so that an interrupted run loses nothing.
func (c *puzzlesCmd) save(collection *puzzle.Collection) error {
	fmt.Fprintf(os.Stderr, "%d puzzles from %d games\n", len(collection.Puzzles), collection.Games)
	return atomic.WriteFile(c.File, strings.NewReader(collection.String()))
}

func printMix(collection *puzzle.Collection) {
	const width, last = 400, 5
	var rated [last + 1]int
	themed := map[puzzle.Theme]int{}
	for _, p := range collection.Puzzles {
		rated[min(p.Rating()/width, last)]++
		for _, theme := range p.Themes() {
			themed[theme]++
		}
	}
	for i, count := range rated {
		fmt.Printf("rated from %-7d %4d\n", i*width, count)
	}
	for _, theme := range puzzle.AllThemes() {
		fmt.Printf("%-18s %4d\n", theme, themed[theme])
	}
}
