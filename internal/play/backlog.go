package play

import (
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	retryAfter = 200 * time.Millisecond
	// backlogPace lets a busy server's work gather, to be done in fewer queries.
	backlogPace = 4 * time.Millisecond
)

// A backlog is a set of games that need some work. However far the work falls
// behind, it holds each game once.
type backlog struct {
	mu      sync.Mutex
	ids     map[string]bool
	waiting chan struct{}
}

func newBacklog() *backlog {
	return &backlog{ids: map[string]bool{}, waiting: make(chan struct{}, 1)}
}

func (b *backlog) add(ids ...string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, id := range ids {
		b.ids[id] = true
	}
	nudge(b.waiting)
}

func (b *backlog) take() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	ids := slices.Collect(maps.Keys(b.ids))
	b.ids = map[string]bool{}
	return ids
}

// workOff hands the backlog to work, again if it fails, until the service stops.
func (s *Service) workOff(b *backlog, failure string, work func(ids []string) error) {
	for wait(s.stopping, b.waiting) {
		ids := b.take()
		if len(ids) == 0 {
			continue
		}
		rest := time.After(backlogPace)
		if err := work(ids); err != nil {
			s.complain(failure, err)
			b.add(ids...)
			rest = time.After(retryAfter)
		}
		wait(s.stopping, rest)
	}
}

// nudge leaves a signal in a channel with room for one.
func nudge(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
