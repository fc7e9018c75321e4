package play

import (
	"context"
	"sync"
	"time"
)

const (
	maxFollowed = 1000
	// followEndedFor gives a follower the time to hear of a rematch.
	followEndedFor = time.Minute
)

type watcher struct {
	show func(*Game)
}

// Watch calls show with a game as it is now and after each change, in order,
// until unwatch is called. Show must not wait for anything. Meanwhile player
// counts as connected to the game.
func (s *Service) Watch(ctx context.Context, id string, player Player, show func(*Game)) (unwatch func(), err error) {
	t := s.hold(id)
	if _, err := s.reload(ctx, t); err != nil {
		s.release(t)
		return nil, err
	}
	s.attend(t, func(a *attendance) { a.watching[player]++ })
	w := &watcher{show}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers[w] = true
	g := *t.game.Load()
	g.memo = new(memo) // an earlier text would show the clocks as they were then
	show(&g)

	return sync.OnceFunc(func() {
		defer s.release(t)
		s.attend(t, func(a *attendance) {
			delete(t.watchers, w)
			if a.watching[player]--; a.watching[player] == 0 {
				delete(a.watching, player)
			}
		})
	}), nil
}

// Follow watches all of a player's unfinished games with people, those to come
// as well, until ctx ends.
func (s *Service) Follow(ctx context.Context, player Player, show func(*Game)) {
	news, unsubscribe := s.subscribe(player)
	defer unsubscribe()
	followed := map[string]*following{}
	defer func() {
		for _, f := range followed {
			f.unwatch()
		}
	}()
	for ctx.Err() == nil {
		again := followEndedFor
		if err := s.followLive(ctx, player, followed, show); err != nil && ctx.Err() == nil {
			s.complain("cannot follow a player's games", err)
			again = retryAfter
		}
		select {
		case <-news:
		case <-time.After(again):
		case <-ctx.Done():
		}
	}
}

type following struct {
	unwatch func()
	ended   time.Time // when it was first missed among the live games
}

// followLive watches the live games that are new, and drops those that ended a while ago.
func (s *Service) followLive(ctx context.Context, player Player, followed map[string]*following, show func(*Game)) error {
	ids, err := s.store.Live(ctx, string(player), maxFollowed)
	if err != nil {
		return err
	}
	live := map[string]bool{}
	for _, id := range ids {
		live[id] = true
		if followed[id] == nil {
			unwatch, err := s.Watch(ctx, id, player, show)
			if err != nil {
				return err
			}
			followed[id] = &following{unwatch: unwatch}
		}
	}
	for id, f := range followed {
		switch {
		case live[id]:
		case f.ended.IsZero():
			f.ended = time.Now()
		case time.Since(f.ended) >= followEndedFor:
			f.unwatch()
			delete(followed, id)
		}
	}
	return nil
}

// subscribe returns a channel that is nudged when player may have a new game.
func (s *Service) subscribe(player Player) (news chan struct{}, unsubscribe func()) {
	news = make(chan struct{}, 1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.followers[player] == nil {
		s.followers[player] = map[chan struct{}]bool{}
	}
	s.followers[player][news] = true
	return news, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if delete(s.followers[player], news); len(s.followers[player]) == 0 {
			delete(s.followers, player)
		}
	}
}

func (s *Service) nudgeFollowers(players ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, player := range players {
		for news := range s.followers[Player(player)] {
			nudge(news)
		}
	}
}

func (s *Service) nudgeAllFollowers() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, followers := range s.followers {
		for news := range followers {
			nudge(news)
		}
	}
}
