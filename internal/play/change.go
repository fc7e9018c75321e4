package play

import (
	"context"
	"errors"
	"time"

	"github.com/kingme-draughts/kingme/internal/store"
)

const maxTries = 8

// errUnchanged is an edit's way to succeed with nothing to write.
var errUnchanged = errors.New("unchanged")

// change lets edit work on a draft of the game, then stores and announces it.
// If another server has changed the game meanwhile, edit is called again.
func (s *Service) change(ctx context.Context, id string, edit func(*Game) error) (*Game, error) {
	t := s.hold(id)
	defer s.release(t)
	t.changing.Lock()
	defer t.changing.Unlock()

	if g := t.game.Load(); g != nil {
		// Only a write proves that g was current. Any other outcome needs a read.
		if next, err := s.revise(t, g, edit); err == nil || errors.Is(err, store.ErrUnavailable) {
			return next, err
		}
	}
	for range maxTries {
		g, err := s.reload(ctx, t)
		if err != nil {
			return nil, err
		}
		switch next, err := s.revise(t, g, edit); {
		case errors.Is(err, errUnchanged):
			return g, nil
		case !errors.Is(err, store.ErrConflict):
			return next, err
		}
	}
	return nil, ErrStale
}

// revise makes one try at a change. A flag that is due falls in its place, and
// counts as a conflict.
func (s *Service) revise(t *table, g *Game, edit func(*Game) error) (*Game, error) {
	now, err := s.uptimeFor(g)
	if err != nil {
		return nil, err
	}
	next := g.draft(now)
	fell := next.overdue(MaxLag)
	if fell {
		edit = (*Game).flag
	}
	if err := edit(next); err != nil {
		return nil, err
	}
	next.stamp()
	if next, err = s.save(t, g, next); err == nil && fell {
		return nil, store.ErrConflict
	}
	return next, err
}

// uptimeFor troubles the store only for a game with a clock.
func (s *Service) uptimeFor(g *Game) (time.Duration, error) {
	if g.Clock.Timed() && !g.Outcome.Over() {
		return s.store.Uptime()
	}
	return s.store.LastUptime(), nil
}

// save stores and announces the revision after g, or the first if g is nil.
func (s *Service) save(t *table, g, next *Game) (*Game, error) {
	if err := s.roomToThink(next); err != nil {
		return nil, err
	}
	record, err := next.record()
	if err != nil {
		return nil, err
	}
	keys := next.keys()
	rekeyed := g == nil || g.keys() != keys || g.awaits() != next.awaits()
	keys.Alarm = next.alarm()
	switch {
	case g == nil:
		err = s.store.Create(record, keys)
	case rekeyed:
		err = s.store.Update(record, &keys)
	default:
		err = s.store.Update(record, nil)
	}
	if errors.Is(err, store.ErrUnavailable) {
		s.outdated.add(t.id) // it may have been written all the same
	}
	if err != nil {
		return nil, err
	}

	if g != nil && next.Plies > g.Plies {
		s.moves.Add(1)
	}
	next = s.install(t, next)
	s.think(t)
	if rekeyed && keys.Live {
		s.nudgeFollowers(keys.White, keys.Black)
	}
	return next, nil
}
