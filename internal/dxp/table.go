package dxp

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// messageGap parts our move from an answer that we sent just before it. Some
// programs take each read for one message, and would lose the move.
const messageGap = 50 * time.Millisecond

// table is one game of a Player.
type table struct {
	*Player
	Record
	link      *link
	initiator bool
	last      bool // either side wants no more games

	clock    engine.Clock
	thought  *thought // nil unless the engine is thinking
	over     bool
	answered time.Time // when we last accepted a request
}

// thought is a search that runs while messages are read.
type thought struct {
	started time.Time
	stop    context.CancelFunc
	move    chan draughts.Move
}

// play hands the game to Finished however it ends, so that none is lost.
func (t *table) play(ctx context.Context) (err error) {
	t.clock = t.Clock
	for !t.over && err == nil {
		err = t.step(ctx)
	}
	t.stopThinking()
	return errors.Join(err, t.Finished(t.Record))
}

func (t *table) step(ctx context.Context) error {
	if t.Game.Position().Turn() == t.Side && t.thought == nil {
		if t.mustEnd() {
			return t.end(ctx)
		}
		t.think(ctx)
	}
	var chosen chan draughts.Move
	if t.thought != nil {
		chosen = t.thought.move
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case m := <-chosen:
		used := time.Since(t.thought.started)
		t.thought, t.clock = nil, bot.Spend(t.clock, t.Clock, used)
		if err := t.Game.PlayOn(m); err != nil {
			return err
		}
		return t.link.send(move{int(used.Seconds()), wire.NewMove(t.Variant, m)})
	case received := <-t.link.inbox:
		in, err := t.link.open(received)
		if err != nil {
			return err
		}
		return t.obey(ctx, in)
	}
}

// mustEnd leaves draws and the limit of moves to the initiator, whose rules
// for them may not be ours.
func (t *table) mustEnd() bool {
	if !t.initiator {
		return t.Game.Position().Outcome().Over()
	}
	return t.Game.Outcome().Over() || t.Clock.MovesToGo > 0 && t.Game.Plies() >= 2*t.Clock.MovesToGo
}

func (t *table) end(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerTime, errNoAnswer)
	defer cancel()
	answer, err := t.link.end(ctx, t.Game.Outcome(), t.Side, t.last)
	t.over, t.last = true, t.last || answer.last
	if errors.Is(err, errClosed) {
		t.last = true
		return nil
	}
	return err
}

func (t *table) think(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	game, limits, chosen := t.Game.Clone(), t.Limits, make(chan draughts.Move, 1)
	limits.Clock = t.clock
	t.thought = &thought{time.Now(), stop, chosen}
	earliest := t.answered.Add(messageGap)
	go func() {
		defer stop()
		result, _ := t.Bot.Move(ctx, game, limits, nil) // mustEnd has seen that there is a move
		time.Sleep(time.Until(earliest))
		chosen <- result.Move
	}()
}

func (t *table) stopThinking() {
	if t.thought != nil {
		t.thought.stop()
		<-t.thought.move
		t.thought = nil
	}
}

func (t *table) obey(ctx context.Context, in incoming) error {
	if in.fault != nil {
		return t.brushOff(t.link, in)
	}
	switch m := in.message.(type) {
	case move:
		if t.initiator && t.mustEnd() {
			// Our move was the last, and only now is it our turn to say so.
			return t.end(ctx)
		}
		p := t.Game.Position()
		played, err := m.squares.Find(p)
		if err == nil && p.Turn() != t.Side {
			return t.Game.PlayOn(played)
		}
		in.fault = fmt.Errorf("%w %s in %s", wire.ErrIllegal, m, draughts.Numeric.FEN(p))
	case gameEnd:
		t.over, t.last = true, t.last || m.last
		// Both of these leave alone a game that the rules have ended.
		switch m.reason {
		case iLose:
			_ = t.Game.Resign(t.Side.Opponent())
		case itsADraw:
			_ = t.Game.AgreeDraw()
		}
		if err := t.link.send(gameEnd{last: t.last}); !t.last {
			return err
		}
		return nil // some programs do not wait for the last answer
	case backRequest:
		return t.link.send(t.takeBack(m))
	}
	return t.brushOff(t.link, in)
}

func (t *table) takeBack(request backRequest) backAnswer {
	plies := 2 * (request.number - 1)
	first := t.Variant.Rules().First
	if request.side != first {
		plies++
	}
	if t.Game.Start().Turn() != first {
		plies--
	}
	if plies < 0 || plies > t.Game.Plies() {
		return backRefused
	}
	t.stopThinking()
	t.answered = time.Now()
	for t.Game.Plies() > plies {
		t.Game.Undo()
	}
	return backDone
}
