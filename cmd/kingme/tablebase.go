package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/tablebase"
)

type tablebaseCmd struct {
	Build  tablebaseBuildCmd  `cmd:"" help:"Build a variant's tables. Run it again to resume, or to repair them."`
	Probe  tablebaseProbeCmd  `cmd:"" help:"Say whether a position is won, and how."`
	Stats  tablebaseStatsCmd  `cmd:"" help:"Count the wins, draws and losses in each table."`
	Verify tablebaseVerifyCmd `cmd:"" help:"Test that every value follows from its successors."`
}

// smallTables is the most pieces of the tables that a server builds by itself.
const smallTables = 4

// buildSmallTables builds or repairs them, on one core, the quickest first.
func buildSmallTables(ctx context.Context, tables *tablebase.Tables, log *slog.Logger) {
	defer debug.FreeOSMemory()
	for _, pieces := range []int{smallTables - 1, smallTables} {
		for _, v := range draughts.Variants() {
			if err := tables.Build(ctx, v, pieces, tablebase.BuildOptions{Threads: 1}); err != nil && ctx.Err() == nil {
				log.Error("could not build the endgame tables", "variant", v, "error", err)
				return
			}
		}
	}
}

// advise adds the way out to an error about missing or damaged tables.
func advise(err error, f *dataFlag, v draughts.Variant, pieces int) error {
	if !errors.Is(err, tablebase.ErrNotCovered) && !errors.Is(err, tablebase.ErrDamaged) {
		return err
	}
	if pieces > tablebase.MaxPieces(v) {
		return fmt.Errorf("the position has %d pieces, and %s tables hold %d at most", pieces, v.Rules().Name, tablebase.MaxPieces(v))
	}
	command := fmt.Sprintf("kingme tablebase build --variant %v --pieces %d", v, pieces)
	if f.Data != "" {
		command += fmt.Sprintf(" --data %q", f.Data)
	}
	return fmt.Errorf("%w; run: %s", err, command)
}

type tablebaseBuildCmd struct {
	variantFlag
	Pieces  int `required:"" placeholder:"N" help:"The most pieces on the board: up to 6 on 8×8, and 5 on 10×10."`
	Threads int `placeholder:"N" help:"The default is one for each core."`
	dataFlag
}

func (c *tablebaseBuildCmd) Run(ctx context.Context, out *console) error {
	tables, started := c.tables(), time.Now()
	defer tables.Close()
	tables.Damaged = func(err error) { fmt.Fprintf(out.stderr, "%v; building it again.\n", err) }
	options := tablebase.BuildOptions{Threads: c.Threads}
	cost, err := tables.Estimate(c.Variant, c.Pieces, options)
	if err != nil {
		return err
	}
	if cost.Tables > 0 {
		fmt.Fprintf(out.stderr, "Building %d tables in %s. They need about %s of disk, and up to %s of memory meanwhile.\n",
			cost.Tables, c.dir(), humanize.Bytes(uint64(cost.Disk)), humanize.Bytes(uint64(cost.Memory)))
	}
	progress := newShareProgress(out)
	options.Progress = progress.set
	err = tables.Build(ctx, c.Variant, c.Pieces, options)
	if progress.close(); ctx.Err() != nil {
		return errors.New("stopped; the same command goes on from here")
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out.stdout, "The %s tables for up to %d pieces are ready (%.1f s).\n", c.Variant.Rules().Name, c.Pieces, time.Since(started).Seconds())
	return err
}

type tablebaseProbeCmd struct {
	positionFlags
	NoMoveLimits bool `help:"Ignore the draw rules that count moves, as published tables do."`
	dataFlag
}

func (c *tablebaseProbeCmd) Run(ctx context.Context, out *console) error {
	p, err := c.position()
	if err != nil {
		return err
	}
	tables := c.tables()
	defer tables.Close()
	var answer tablebase.Answer
	if c.NoMoveLimits {
		answer, err = tables.ProbeUnlimited(p)
	} else {
		answer, err = tables.Probe(ctx, draughts.NewGame(p))
	}
	if err != nil {
		return advise(err, &c.dataFlag, c.Variant, p.Occupied().Len())
	}
	result := struct {
		Result   tablebase.Result `json:"result"`
		Plies    int              `json:"plies"`
		Move     string           `json:"move"`
		Line     []string         `json:"line"`
		CutShort bool             `json:"cut_short"`
	}{Result: answer.Result, Plies: answer.Plies, Line: c.line(p, answer.Line), CutShort: answer.CutShort}
	text := answer.Result.String()
	switch {
	case answer.CutShort:
		text += " by a move limit"
	case answer.Plies == 1:
		text += " in 1 ply"
	case answer.Plies > 1:
		text += fmt.Sprintf(" in %d plies", answer.Plies)
	}
	if len(result.Line) > 0 {
		result.Move, text = result.Line[0], text+": "+strings.Join(result.Line, " ")
	}
	return out.print(c.JSON, result, text)
}

// builtFlags choose among the tables that are there.
type builtFlags struct {
	variantFlag
	Pieces int `placeholder:"N" help:"The most pieces on the board. The default is all that have been built."`
	dataFlag
}

// use runs work on the chosen tables.
func (f *builtFlags) use(work func(tables *tablebase.Tables, pieces int) error) error {
	tables, pieces := f.tables(), f.Pieces
	defer tables.Close()
	if pieces == 0 {
		if pieces = tables.Pieces(f.Variant); pieces == 0 {
			pieces = smallTables
		}
	}
	return advise(work(tables, pieces), &f.dataFlag, f.Variant, pieces)
}

type tablebaseStatsCmd struct {
	builtFlags
	JSON bool `help:"Print one JSON object a line."`
}

func (c *tablebaseStatsCmd) Run(ctx context.Context, out *console) error {
	const row = "%s\t%s\t%d\t%d\t%d\t%d\t%d\t%s\t  %s\n"
	var all tablebase.Stats
	text := tabwriter.NewWriter(out.stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(text, "mover\tother\twins\tdraws\tlosses\twins cut short\tlongest\tsize\t  longest win")
	err := c.use(func(tables *tablebase.Tables, pieces int) error {
		return tables.Stats(ctx, c.Variant, pieces, func(s tablebase.Stats) error {
			all.Wins, all.Draws, all.Losses, all.CutShort = all.Wins+s.Wins, all.Draws+s.Draws, all.Losses+s.Losses, all.CutShort+s.CutShort
			all.Longest, all.Bytes = max(all.Longest, s.Longest), all.Bytes+s.Bytes
			var fen string
			if s.Wins > 0 {
				fen = s.LongestWin.FEN()
			}
			if !c.JSON {
				_, err := fmt.Fprintf(text, row, s.Mover, s.Other, s.Wins, s.Draws, s.Losses, s.CutShort, s.Longest, humanize.Bytes(uint64(s.Bytes)), fen)
				return err
			}
			return out.print(true, map[string]any{
				"mover": s.Mover, "other": s.Other, "wins": s.Wins, "draws": s.Draws, "losses": s.Losses,
				"cut_short": s.CutShort, "longest": s.Longest, "longest_win": fen, "bytes": s.Bytes,
			}, "")
		})
	})
	if err != nil || c.JSON {
		return err
	}
	fmt.Fprintf(text, row, "all", "", all.Wins, all.Draws, all.Losses, all.CutShort, all.Longest, humanize.Bytes(uint64(all.Bytes)), "")
	return text.Flush()
}

type tablebaseVerifyCmd struct {
	builtFlags
	Threads int `placeholder:"N" help:"The default is one for each core."`
}

func (c *tablebaseVerifyCmd) Run(ctx context.Context, out *console) error {
	return c.use(func(tables *tablebase.Tables, pieces int) error {
		progress := newShareProgress(out)
		err := tables.Verify(ctx, c.Variant, pieces, tablebase.BuildOptions{Threads: c.Threads, Progress: progress.set})
		if progress.close(); err != nil {
			return err
		}
		_, err = fmt.Fprintf(out.stdout, "Every value of the %s tables for up to %d pieces follows from its successors.\n", c.Variant.Rules().Name, pieces)
		return err
	})
}
