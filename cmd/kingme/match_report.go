package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/time/rate"

	"github.com/kingme-draughts/kingme/internal/match"
)

// matchProgress is a bar on a terminal, and elsewhere a line now and then.
type matchProgress struct {
	out      io.Writer
	games    int
	logged   rate.Sometimes
	bars     *mpb.Progress // nil unless on a terminal
	bar      *mpb.Bar
	standing atomic.Value
}

func newMatchProgress(out io.Writer, games int) *matchProgress {
	p := &matchProgress{out: out, games: games, logged: rate.Sometimes{Interval: 10 * time.Second}}
	if isTerminal(out) {
		p.standing.Store("")
		p.bars = mpb.New(mpb.WithOutput(out), mpb.WithWidth(20))
		p.bar = p.bars.AddBar(int64(games), mpb.BarRemoveOnComplete(),
			mpb.PrependDecorators(decor.CountersNoUnit("%d/%d")),
			mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.standing.Load().(string) })))
	}
	return p
}

func (p *matchProgress) show(s match.Summary) {
	if s.Games == 0 {
		return
	}
	standing := fmt.Sprintf("+%d =%d -%d  Elo %v", s.Wins, s.Draws, s.Losses, s.Elo)
	if s.EloInterval != nil {
		standing += fmt.Sprintf(" (%v to %v)", s.EloInterval[0], s.EloInterval[1])
	}
	if s.Test != nil {
		standing += fmt.Sprintf("  LLR %.2f", s.Test.LLR)
	}
	if p.bars == nil {
		p.logged.Do(func() { fmt.Fprintf(p.out, "%d/%d  %s\n", s.Games, p.games, standing) })
		return
	}
	p.standing.Store(standing)
	p.bar.SetCurrent(int64(min(s.Games, p.games)))
}

func (p *matchProgress) notice(text string) {
	if p.bars != nil {
		fmt.Fprintln(p.bars, text)
	} else {
		fmt.Fprintln(p.out, text)
	}
}

func (p *matchProgress) close() {
	if p.bars != nil {
		p.bar.Abort(true)
		p.bars.Wait()
	}
}

func describeMatch(s match.Summary) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s v %s, %s\n\n", s.A.Name, s.B.Name, s.Variant.Rules().Name)
	fmt.Fprintf(table, "Games\t%d: %d won, %d drawn, %d lost\n", s.Games, s.Wins, s.Draws, s.Losses)
	scoreRange, eloRange := "", " (no interval until the pairs differ)"
	if s.ScoreInterval != nil {
		scoreRange = fmt.Sprintf(" (95%%: %.1f%% to %.1f%%)", 100*s.ScoreInterval[0], 100*s.ScoreInterval[1])
		eloRange = fmt.Sprintf(" (95%%: %v to %v)", s.EloInterval[0], s.EloInterval[1])
	}
	fmt.Fprintf(table, "Score\t%.1f%%%s\nElo\t%v%s\n", 100*s.Score, scoreRange, s.Elo, eloRange)
	fmt.Fprintf(table, "Pairs\t%d with 0, ½, 1, 1½ and 2 points\n", s.Pairs)
	if t := s.Test; t != nil {
		fmt.Fprintf(table, "SPRT\t%s for Elo %v or %v: LLR %.2f, bounds %.2f and %.2f\n", t.Verdict, t.Elo0, t.Elo1, t.LLR, t.Lower, t.Upper)
	}
	var endings []string
	for _, reason := range slices.Sorted(maps.Keys(s.Endings)) {
		endings = append(endings, fmt.Sprint(strings.ReplaceAll(string(reason), "_", " "), " ", s.Endings[reason]))
	}
	fmt.Fprintf(table, "Endings\t%s\n\n", strings.Join(endings, ", "))

	fmt.Fprintln(table, "\tlimit\tms a move\tunforced\tlongest\tnodes/s\tlost on time\tforfeits")
	for i, c := range []match.Conduct{s.A, s.B} {
		speed := "-"
		if c.NodesPerSecond > 0 {
			speed = fmt.Sprintf("%.2fM", c.NodesPerSecond/1e6)
		}
		fmt.Fprintf(table, "%c\t%s\t%.2f\t%.2f\t%.2f\t%s\t%d\t%d\n", 'A'+i, c.Limit, 1000*c.Mean, 1000*c.MeanUnforced, 1000*c.Longest, speed, c.TimeLosses, c.Forfeits)
	}
	table.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}
