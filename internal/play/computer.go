package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// DefaultPause lets a player see their own move land before the reply comes.
const DefaultPause = 500 * time.Millisecond

const (
	// Each jump after the first adds a quarter to the pause, but only so many
	// do, to keep the reply within a second.
	maxExtraJumps = 3
	// pausesPerClock keeps the pause to a small part of the computer's time.
	pausesPerClock = 40

	// These bound the games that wait for an engine, and so their memory.
	maxThinking          = 10_000
	maxThinkingPerPlayer = 100

	searchAttempts = 3
	slowestRetry   = 10 * time.Second
)

// roomToThink refuses a revision that would join a full queue for the engines.
func (s *Service) roomToThink(g *Game) error {
	if !g.Thinking() {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.thinkers[g.client()] >= maxThinkingPerPlayer:
		return fmt.Errorf("%w waiting for the computer; try again in a moment", ErrTooMany)
	case s.thinking >= maxThinking:
		return fmt.Errorf("%w: too many games are waiting for the computer; try again in a moment", ErrUnavailable)
	}
	return nil
}

// think has the computer reply at a table that is held, if it is to move and
// has not begun. A later revision stops it.
func (s *Service) think(t *table) {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.game.Load()
	if !g.Thinking() || t.stopThinking != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping.Err() != nil {
		return
	}
	ctx, cancel := context.WithCancel(s.stopping)
	t.stopThinking = cancel
	t.holds++
	s.thinking++
	s.thinkers[g.client()]++
	s.workers.Go(func() {
		defer s.release(t)
		defer cancel()
		s.reply(ctx, g)

		s.mu.Lock()
		defer s.mu.Unlock()
		s.thinking--
		if s.thinkers[g.client()]--; s.thinkers[g.client()] == 0 {
			delete(s.thinkers, g.client())
		}
	})
}

// reply makes the computer's move, and keeps trying until it is stored or ctx ends.
func (s *Service) reply(ctx context.Context, g *Game) {
	var clock engine.Clock
	pause := s.pauseAfter(g)
	if g.Clock.Timed() {
		// A time of 0 would mean no clock.
		clock = engine.Clock{Left: max(g.TimeLeft(g.Position.Turn()), time.Millisecond), Increment: g.Clock.Increment}
		pause = min(pause, clock.Left/pausesPerClock)
	}
	paused := time.After(pause)
	move := s.search(ctx, g, clock)
	if !wait(ctx, paused) {
		return
	}
	for delay := retryAfter; ; delay = min(2*delay, slowestRetry) {
		_, err := s.change(ctx, g.ID, func(next *Game) error {
			if next.Revision != g.Revision {
				return errUnchanged
			}
			return next.move(g.Position.FormatMove(move), 0)
		})
		if err == nil || ctx.Err() != nil {
			return
		}
		s.complain("cannot store the computer's move; trying again", err)
		if !wait(ctx, time.After(delay)) {
			return
		}
	}
}

// search always finds a legal move: a weak one is better than a game that hangs.
func (s *Service) search(ctx context.Context, g *Game, clock engine.Clock) draughts.Move {
	for range searchAttempts {
		move, err := s.engines.MoveTimed(ctx, string(g.client()), g.Rules.Clone(), g.Level, clock)
		if ctx.Err() != nil {
			break
		}
		if err == nil && g.Position.IsLegal(move) {
			return move
		}
		s.log.Error("the search found no legal move", "game", g.ID, "fen", g.Position.FEN(), "error", err)
	}
	legal := g.Position.Moves()
	return legal[rand.IntN(len(legal))]
}

// pauseAfter gives the board time to show the last move, hop by hop.
func (s *Service) pauseAfter(g *Game) time.Duration {
	extraJumps := 0
	if g.Plies > 0 {
		extraJumps = min(len(g.History[g.Plies-1].Route)-2, maxExtraJumps)
	}
	return s.pause + s.pause*time.Duration(extraJumps)/4
}

// acceptsDraw asks the computer, if there is one to ask.
func (s *Service) acceptsDraw(ctx context.Context, g *Game) (bool, error) {
	side, plays := g.Computer()
	if !plays {
		return true, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()
	accepts, err := s.engines.AcceptsDraw(ctx, string(g.client()), g.Rules.Clone(), side)
	if s.stopping.Err() != nil {
		return false, fmt.Errorf("%w: it is stopping", ErrUnavailable)
	}
	return accepts, err
}

// client is the computer's opponent, whose games share one turn at the engines.
func (g *Game) client() Player {
	return g.Players[g.host()].Holder
}
