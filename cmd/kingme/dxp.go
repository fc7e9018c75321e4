package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/dxp"
	"github.com/kingme-draughts/kingme/internal/match"
	"github.com/kingme-draughts/kingme/pdn"
)

type dxpCmd struct {
	Listen  string `xor:"end" placeholder:"127.0.0.1:27531" help:"Wait for the other program here. This is the default."`
	Connect string `xor:"end" placeholder:"ADDRESS" help:"Connect to the other program instead."`
	botFlags
	limitFlags
	PDN  string `name:"pdn" placeholder:"FILE" help:"Add each game to this file."`
	JSON bool   `help:"Print one JSON object a game."`

	Games int            `group:"As initiator" placeholder:"N" help:"Ask for this many games, under --clock (5m by default). Without it, kingme plays the games that the other program asks for."`
	Side  *draughts.Side `group:"As initiator" placeholder:"white" help:"Our side in the first game; then the sides take turns."`
	FEN   *string        `group:"As initiator" placeholder:"FEN" help:"The position to play from. The default is the official start."`
}

func (c *dxpCmd) Run(ctx context.Context, out *console) error {
	settings, badBot := c.settings()
	address, badAddress := dxp.Address(cmp.Or(c.Connect, c.Listen, "27531"))
	start, badStart := positionOf(c.Variant, c.FEN)
	err := errors.Join(badBot, settings.Suit(c.Variant), badAddress, badStart, c.check(""), checkRange("games", c.Games, 0, match.MaxGames))
	if c.Games > 0 {
		c.Clock = cmp.Or(c.Clock, match.Clock{Left: 5 * time.Minute})
		err = errors.Join(err, dxp.CheckClock(engine.Clock(c.Clock)))
	} else if c.Side != nil || c.FEN != nil || c.Clock.Left > 0 {
		err = errors.Join(err, errors.New("--side, --fen and --clock need --games: they are the initiator's to choose"))
	}
	if err != nil {
		return err
	}
	games := io.Discard
	if c.PDN != "" {
		file, err := os.OpenFile(c.PDN, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer file.Close()
		games = file
	}

	round := 0
	player := &dxp.Player{
		Variant: c.Variant, Bot: bot.New(settings), Limits: match.Limit(c.limitFlags).Limits(),
		Notice: func(text string) { fmt.Fprintln(out.stderr, text) },
		Finished: func(record dxp.Record) error {
			round++
			return c.report(record, round, games, out)
		},
	}
	session := func(conn net.Conn) error {
		defer conn.Close()
		defer context.AfterFunc(ctx, func() { conn.Close() })()
		if c.Games > 0 {
			return player.Initiate(ctx, conn, start, *cmp.Or(c.Side, new(draughts.White)), c.Games)
		}
		return player.Follow(ctx, conn)
	}
	if c.Connect == "" {
		return c.serve(ctx, address, session, out)
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("connecting failed: %w", err)
	}
	return session(conn)
}

// serve takes one connection as initiator, and as follower one after another.
func (c *dxpCmd) serve(ctx context.Context, address string, session func(net.Conn) error, out *console) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("listening failed: %w", err)
	}
	defer listener.Close()
	fmt.Fprintf(out.stderr, "Listening on %s for %s games\n", listener.Addr(), c.Variant.Rules().Name)
	for ctx.Err() == nil {
		conn, err := dxp.Accept(ctx, listener)
		switch {
		case err != nil && ctx.Err() == nil:
			return err
		case err != nil:
		case c.Games > 0:
			return session(conn)
		default:
			if err := session(conn); err != nil && ctx.Err() == nil {
				fmt.Fprintln(out.stderr, err)
			}
		}
	}
	return nil
}

func (c *dxpCmd) report(record dxp.Record, round int, games io.Writer, out *console) error {
	var names [2]string
	names[record.Side], names[record.Side.Opponent()] = bot.Name, record.Opponent
	white, black, outcome := names[draughts.White], names[draughts.Black], record.Game.Outcome()
	game := pdn.NewGame(record.Game, pdn.Tags{
		{Name: "Event", Value: "DamExchange game"},
		{Name: "Site", Value: "kingme"},
		{Name: "Date", Value: time.Now().Format("2006.01.02")},
		{Name: "Round", Value: strconv.Itoa(round)},
		{Name: "White", Value: white},
		{Name: "Black", Value: black},
		{Name: "TimeControl", Value: match.Clock(record.Clock).Tag()},
	}...)
	line := map[string]any{"white": white, "black": black, "plies": record.Game.Plies(), "status": outcome.Status, "reason": outcome.Reason}
	text := fmt.Sprintf("%s v %s: %s after %d plies (%s)", white, black, game.Tags.Get("Result"), record.Game.Plies(), cmp.Or(outcome.Reason, "unfinished"))
	return errors.Join(pdn.Write(games, game), out.print(c.JSON, line, text))
}
