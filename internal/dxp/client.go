package dxp

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// The ways in which a follower ends a game in place of its move.
var (
	ErrResigned = errors.New("resigned")
	ErrLeft     = errors.New("ended the game without resigning")
)

// Client is an initiator that relays the moves of a game played elsewhere.
type Client struct {
	link    *link
	conn    io.Closer
	side    draughts.Side // the follower's
	known   int           // plies of the game that the follower has seen
	playing bool
	last    bool // the follower wants no more games
}

// NewClient takes over a connection to a follower.
func NewClient(conn io.ReadWriteCloser, v draughts.Variant) *Client {
	return &Client{link: newLink(conn, v, func(chat) {}), conn: conn}
}

// Close closes the connection.
func (c *Client) Close() error {
	c.link.stop()
	return c.conn.Close()
}

// NewGame has the follower play side from the game's current position. If that
// side is to move, the follower starts to think at once.
func (c *Client) NewGame(ctx context.Context, game *draughts.Game, side draughts.Side, clock engine.Clock) error {
	if c.last {
		return errors.New("it wants no more games")
	}
	_, err := c.link.request(ctx, gameRequest{bot.Name, side, clock, game.Position()})
	c.side, c.known, c.playing = side, game.Plies(), err == nil
	return err
}

// Move passes on the opponent's move, and returns the follower's. A bad one is
// a [wire.ErrIllegal].
func (c *Client) Move(ctx context.Context, game *draughts.Game) (draughts.Move, error) {
	for _, m := range game.Moves()[c.known:] {
		if err := c.link.send(move{squares: wire.NewMove(c.link.variant, m)}); err != nil {
			return draughts.Move{}, err
		}
	}
	c.known = game.Plies() + 1
	for {
		in, err := c.link.receive(ctx)
		if err != nil {
			return draughts.Move{}, err
		}
		switch m := in.message.(type) {
		case move:
			played, err := m.squares.Find(game.Position())
			if err != nil || in.fault != nil {
				return played, fmt.Errorf("%w %s in %s", wire.ErrIllegal, m, draughts.Numeric.FEN(game.Position()))
			}
			return played, nil
		case gameEnd:
			c.playing, c.last = false, m.last
			_ = c.link.send(gameEnd{last: m.last}) // a broken connection shows at the next game
			if m.reason == iLose {
				return draughts.Move{}, ErrResigned
			}
			return draughts.Move{}, ErrLeft
		case backRequest:
			if err := c.link.send(backRefused); err != nil {
				return draughts.Move{}, err
			}
		}
	}
}

// EndGame tells the follower the outcome. The opponent's last move is not
// passed on: the protocol lets a side end a game only in place of its move.
func (c *Client) EndGame(ctx context.Context, outcome draughts.Outcome) error {
	if !c.playing {
		return nil
	}
	answer, err := c.link.end(ctx, outcome, c.side.Opponent(), false)
	c.playing, c.last = false, answer.last
	return err
}
