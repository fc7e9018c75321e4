package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
	"path"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/client"
	"github.com/kingme-draughts/kingme/internal/hub"
)

const (
	// engineTimeout is how long an engine may take over its handshake, or past its time for a move.
	engineTimeout = time.Minute
	// serverTimeout is how long the server may take over the first request.
	serverTimeout = 10 * time.Second
)

type seatCmd struct {
	Engine []string `arg:"" passthrough:"partial" help:"The engine's command, such as: kingme hub"`

	Server    *url.URL          `required:"" placeholder:"URL" help:"The server's address, or an invitation's link to play just that game."`
	Token     string            `required:"" env:"KINGME_TOKEN" placeholder:"TOKEN" help:"The bot's token, from the server's page /me."`
	Variant   *draughts.Variant `predictor:"variant" placeholder:"NAME" help:"The rules to offer in the lobby: american, russian or international."`
	Seconds   int               `default:"300" help:"Each side's time in the games that it offers."`
	Increment int               `default:"3" help:"Seconds added after each move."`
	Time      time.Duration     `default:"1s" help:"Time for each move, in a game with no clock or with days for a move."`
	Param     map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"Set a Hub param; may be repeated."`
	Dir       string            `type:"existingdir" placeholder:"DIR" help:"The folder in which the engine runs."`
}

// Validate is called by kong.
func (c *seatCmd) Validate() error {
	switch {
	case c.Server == nil: // kong says so
		return nil
	case c.Server.Scheme != "http" && c.Server.Scheme != "https" || c.Server.Host == "":
		return errors.New("--server must be an address such as http://127.0.0.1:3228")
	case c.invitation() == "" && c.Variant == nil:
		return errors.New("give --variant for the games to offer, or an invitation's link as --server")
	}
	return checkDuration("time", c.Time, time.Millisecond)
}

// invitation returns the ID of the game that --server names, or "".
func (c *seatCmd) invitation() string {
	if folder, id := path.Split(strings.TrimSuffix(c.Server.Path, "/")); folder == "/games/" {
		return id
	}
	return ""
}

func (c *seatCmd) Run(ctx context.Context, out *console) error {
	origin := c.Server.Scheme + "://" + c.Server.Host
	bot := &client.Client{Server: func() string { return origin }, Token: c.Token, HTTP: http.DefaultClient}
	variant, err := c.findVariant(ctx, bot)
	if err != nil {
		return err
	}
	complaints := rate.Sometimes{Interval: 10 * time.Second}
	bot.Retrying = func(err error) { complaints.Do(func() { fmt.Fprintf(out.stderr, "Trying again: %v\n", err) }) }

	running, kill := context.WithCancel(ctx)
	defer kill()
	player, stop, err := c.startEngine(running, variant, out)
	if err != nil {
		return err
	}
	defer stop()
	seat := client.Seat{
		Client: bot,
		Think: func(game *draughts.Game, clock engine.Clock) (draughts.Move, error) {
			limits := engine.Limits{Clock: clock}
			if clock.Left == 0 {
				limits.Time = c.Time
			}
			patience := time.AfterFunc(limits.Time+clock.Left+engineTimeout, kill)
			reply, err := player.Think(game, limits)
			if !patience.Stop() {
				err = fmt.Errorf("the engine gave no move, though it had %v past its time", engineTimeout)
			} else if err != nil {
				err = fmt.Errorf("the engine failed: %w", err)
			}
			return reply.Move, err
		},
		Begun: func(g client.Game) error {
			fmt.Fprintf(out.stderr, "Seated at %s/games/%s\n", origin, g.ID)
			return player.NewGame()
		},
		Ended: func(g client.Game) {
			fmt.Fprintf(out.stdout, "%s/games/%s as %v: %s (%s)\n", origin, g.ID, g.Seats[0], g.Status, g.Reason)
		},
	}
	if id := c.invitation(); id != "" {
		err = seat.Join(ctx, id)
	} else {
		err = seat.Host(ctx, variant, map[string]any{
			"variant": variant, "opponent": "friend", "lobby": true, "color": "random", "first": variant.Rules().First,
			"clock": map[string]int{"seconds": c.Seconds, "increment": c.Increment},
		})
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// findVariant is also the first request, which shows whether the address and the token are right.
func (c *seatCmd) findVariant(ctx context.Context, bot *client.Client) (draughts.Variant, error) {
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	ctx, cancel := context.WithTimeout(ctx, serverTimeout)
	defer cancel()
	bot.Retrying = giveUp
	var g client.Game
	request := "/games/" + c.invitation()
	if c.invitation() == "" {
		request, g.Variant = "/me", *c.Variant
	}
	if err := bot.Get(ctx, request, &g); err != nil {
		return 0, fmt.Errorf("cannot play at %s: %w", c.Server.Redacted(), err)
	}
	return g.Variant, nil
}

func (c *seatCmd) startEngine(ctx context.Context, variant draughts.Variant, out *console) (player *hub.Client, stop func(), err error) {
	words := c.Engine
	if len(words) > 1 && words[0] == "--" {
		words = words[1:]
	}
	ctx, kill := context.WithCancel(ctx)
	process := exec.CommandContext(ctx, words[0], words[1:]...)
	process.Dir, process.Stderr, process.WaitDelay = c.Dir, out.stderr, time.Second
	stop = func() {
		kill()
		_ = process.Wait() // it was killed
	}
	stdin, badIn := process.StdinPipe()
	stdout, badOut := process.StdoutPipe()
	if err := errors.Join(badIn, badOut, process.Start()); err != nil {
		kill()
		return nil, nil, fmt.Errorf("starting the engine failed: %w", err)
	}
	context.AfterFunc(ctx, func() { stdout.Close() }) // its own children may hold the pipe open
	defer time.AfterFunc(engineTimeout, kill).Stop()
	player = hub.NewClient(stdout, stdin)
	if err := player.Handshake(variant, c.Param); err != nil {
		stop()
		return nil, nil, fmt.Errorf("the engine's handshake failed: %w", err)
	}
	return player, stop, nil
}
