package dxp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
)

// answerTime bounds the wait for a message that takes no thought.
const answerTime = 30 * time.Second

var errNoAnswer = fmt.Errorf("no answer in %v", answerTime)

// Player is our engine at one end of a connection.
type Player struct {
	Variant  draughts.Variant
	Bot      *bot.Bot
	Limits   engine.Limits      // of each move; the initiator asks for games under their Clock
	Finished func(Record) error // is given each game; an error ends the session
	Notice   func(string)       // is given the other side's chat, and its faults
}

// Record is a game that has ended.
type Record struct {
	Game     *draughts.Game
	Side     draughts.Side // ours
	Opponent string
	Clock    engine.Clock
}

// Follow plays the games that the other side asks for, until it wants no more
// or closes the connection.
func (p *Player) Follow(ctx context.Context, conn io.ReadWriter) error {
	l := newLink(conn, p.Variant, p.hear)
	defer l.stop()
	for {
		in, err := l.receive(ctx)
		if errors.Is(err, errClosed) {
			return nil
		} else if err != nil {
			return err
		}
		request, asked := in.message.(gameRequest)
		if !asked || in.fault != nil {
			if end, ok := in.message.(gameEnd); ok && end.last {
				return nil
			}
			if err := p.brushOff(l, in); err != nil {
				return err
			}
			continue
		}
		p.Bot.NewGame(ctx, p.Variant, nil)
		if err := l.send(gameAnswer{bot.Name, accepted}); err != nil {
			return err
		}
		t := &table{Player: p, link: l, Record: Record{draughts.NewGame(request.start), request.follower, request.name, request.clock}, answered: time.Now()}
		if err := t.play(ctx); err != nil || t.last {
			return err
		}
	}
}

// Initiate asks for games from a position. We play side in the first, and then
// the sides take turns.
func (p *Player) Initiate(ctx context.Context, conn io.ReadWriter, start draughts.Position, side draughts.Side, games int) error {
	l := newLink(conn, p.Variant, p.hear)
	defer l.stop()
	for played := range games {
		p.Bot.NewGame(ctx, p.Variant, nil)
		asking, cancel := context.WithTimeoutCause(ctx, answerTime, errNoAnswer)
		opponent, err := l.request(asking, gameRequest{bot.Name, side.Opponent(), p.Limits.Clock, start})
		cancel()
		if err != nil {
			return fmt.Errorf("the handshake failed: %w", err)
		}
		final := played == games-1
		t := &table{Player: p, link: l, Record: Record{draughts.NewGame(start), side, opponent, p.Limits.Clock}, initiator: true, last: final}
		if err := t.play(ctx); err != nil {
			return err
		}
		if t.last && !final {
			return fmt.Errorf("%s wants no more games after %d of %d", opponent, played+1, games)
		}
		side = side.Opponent()
	}
	return nil
}

func (p *Player) hear(text chat) { p.Notice("chat: " + string(text)) }

// brushOff deals with a message that has no bearing on the game, if there is
// one. A request always gets an answer, and a chat never does.
func (p *Player) brushOff(l *link, in incoming) error {
	if _, ok := in.message.(chat); ok {
		return nil
	}
	if in.fault == nil {
		in.fault = fmt.Errorf("unexpected message %q", in.message)
	}
	p.Notice(in.fault.Error())
	switch in.message.(type) {
	case gameRequest:
		if errors.Is(in.fault, errVersion) {
			return l.send(gameAnswer{bot.Name, wrongVersion})
		}
		return l.send(gameAnswer{bot.Name, notThisGame})
	case backRequest:
		return l.send(backRefused)
	case move:
		return l.send(chat(in.fault.Error()))
	}
	return nil
}
