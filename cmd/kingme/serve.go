package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"sync"

	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/server"
)

// databaseFlags are the flags of every command that uses the stored games.
type databaseFlags struct {
	dataFlag
	Database string `env:"KINGME_DATABASE" placeholder:"URL" help:"Keep games in PostgreSQL, at postgres://…, and not in the data folder."`
}

type serveCmd struct {
	Addr string `default:"127.0.0.1:3228" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). Port 0 picks a free one; host 0.0.0.0 lets other devices in."`
	databaseFlags
	PublicURL   string         `name:"public-url" placeholder:"URL" help:"The address that players use, when a reverse proxy stands in front."`
	Proxy       []netip.Prefix `placeholder:"CIDR" help:"Addresses of reverse proxies on other machines, such as 10.0.0.5/32, whose X-Forwarded-For is believed."`
	BuildTables bool           `default:"true" negatable:"" help:"Build the missing endgame tables of up to four pieces, in the background."`
	Browser     bool           `default:"true" negatable:"" help:"Open the browser, when started from a terminal on a desktop."`
}

func (c *serveCmd) Run(ctx context.Context, out *console) error {
	log, tables := slog.New(slog.NewTextHandler(out.stderr, nil)), c.tables()
	tables.Damaged = func(err error) {
		log.Error("an endgame table is out of use until it is built again: the server does that for four pieces or fewer when it starts, and kingme tablebase build for any", "error", err)
	}
	s, err := server.Listen(ctx, server.Config{
		Addr: c.Addr, DataDir: c.dir(), Database: c.Database, PublicURL: c.PublicURL, Proxies: c.Proxy,
		Pause: play.DefaultPause, Tables: tables, Log: log,
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out.stdout, "Play at %s\n", s.URL())
	c.printAdvice(out.stderr, s)
	if c.Browser && atDesktop(out) {
		go openBrowser(s.URL())
	}

	var building sync.WaitGroup
	defer building.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if c.BuildTables {
		building.Go(func() { buildSmallTables(ctx, tables, log) })
	}
	return s.Serve(ctx)
}

func (c *serveCmd) printAdvice(w io.Writer, s *server.Server) {
	if c.PublicURL == "" {
		for _, host := range s.NetworkHosts() {
			fmt.Fprintf(w, "Others on your network can play at http://%s\n", host)
		}
	}
	kept := c.dir()
	if c.Database != "" {
		kept = "PostgreSQL"
	}
	fmt.Fprintf(w, "Games are kept in %s. Press Ctrl+C to stop.\n", kept)
}
