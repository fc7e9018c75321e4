package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/kingme-draughts/kingme/internal/load"
)

type loadCmd struct {
	Games    int           `default:"5000" help:"Games at once, each with two WebSockets."`
	Rate     float64       `default:"2500" help:"Moves a second, in all."`
	Duration time.Duration `default:"30s" help:"How long to time the moves."`

	URL      []string `name:"url" xor:"kingme,servers,postgres,kills,disk" placeholder:"URL" help:"Servers of your own that are running. The default is to start some on an empty database."`
	Kingme   string   `xor:"kingme" type:"existingfile" placeholder:"FILE" help:"The program to start. The default is to build it."`
	Servers  int      `xor:"servers" placeholder:"1" help:"How many to start. The two players of a game use different ones."`
	Postgres bool     `xor:"postgres" help:"Start a throw-away PostgreSQL, in place of SQLite."`
	Verbose  bool     `help:"Show the servers' logs."`

	Kills    int           `xor:"kills" group:"Chaos, in place of timing" placeholder:"N" help:"Kill a server this many times, then crash PostgreSQL if it is used."`
	Every    time.Duration `group:"Chaos, in place of timing" default:"1s" help:"The mean time of play between two blows."`
	FullDisk bool          `xor:"disk" group:"Chaos, in place of timing" help:"Keep the data on a new tmpfs, and fill it. Needs root."`
}

func (c *loadCmd) Run(ctx context.Context) (err error) {
	switch {
	case c.Games < 1 || c.Rate < 1 || c.Rate > 1e6 || c.Duration <= 0 || c.Every <= 0 || c.Kills < 0 || c.Servers < 0:
		return errors.New("--games, --rate, --duration, --every, --kills and --servers must be positive, and --rate from 1 to 1000000")
	case c.Servers > 1 && !c.Postgres:
		return errors.New("several servers need --postgres")
	}
	site := load.NamedSite(c.URL)
	if len(c.URL) == 0 {
		command, remove, err := kingmeProgram(ctx, c.Kingme)
		if err != nil {
			return err
		}
		defer remove()
		options := load.SiteOptions{Command: []string{command}, Servers: max(c.Servers, 1), Postgres: c.Postgres, SmallDisk: c.FullDisk, Log: io.Discard}
		if c.Verbose {
			options.Log = os.Stderr
		}
		if site, err = load.StartSite(ctx, options); err != nil {
			return err
		}
	}
	defer func() { err = errors.Join(err, site.Close()) }()

	debug.SetGCPercent(400) // the players' own pauses would pass for the server's
	run := &load.Run{Games: c.Games, Rate: c.Rate, Site: site, Progress: func(format string, args ...any) {
		fmt.Fprintf(os.Stderr, time.Now().Format(time.TimeOnly)+" "+format+"\n", args...)
	}}
	var report load.Report
	if c.Kills > 0 || c.FullDisk {
		report, err = run.Chaos(ctx, c.Kills, c.Every)
	} else {
		report, err = run.Measure(ctx, c.Duration)
	}
	if err != nil {
		return err
	}
	printLoad(report)
	return report.Err()
}

func printLoad(r load.Report) {
	if t := r.Timing; t != nil {
		const round = 100 * time.Microsecond
		each := func(seconds float64) float64 { return seconds * 1e6 / float64(t.Moves) }
		fmt.Printf("moves a second   %.0f\n", t.MovesPerSecond)
		fmt.Printf("to the opponent  median %v, p99 %v, slowest %v\n", t.Median.Round(round), t.P99.Round(round), t.Slowest.Round(round))
		if t.Commits > 0 {
			fmt.Printf("server memory    %.0f MB at most\n", t.Memory/1e6)
			fmt.Printf("moves a commit   %.1f\n", float64(t.Moves)/t.Commits)
			fmt.Printf("CPU a move       servers %.0f µs, PostgreSQL %.0f µs, players %.0f µs\n", each(t.ServerCPU), each(t.DatabaseCPU), each(t.PlayersCPU))
		}
	}
	fmt.Printf("checked          %d acknowledged moves in %d games\n", r.Moves, r.Games)
	fmt.Printf("games            %d lost a move, %d stuck, %d out of time\n", r.Lost, r.Stuck, r.OutOfTime)
}
