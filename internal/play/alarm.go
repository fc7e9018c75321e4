package play

import (
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
)

const (
	tick = 200 * time.Millisecond
	// takeOverAfter is longer than any search. A computer that has not moved by
	// then may have gone down with its server.
	takeOverAfter  = 5 * time.Second
	checkHostEvery = 30 * time.Second

	alarmsPerTick = 2000
	alarmsAtOnce  = 200
	// largestSlip of the uptime against real time is not worth telling watchers of.
	largestSlip = 300 * time.Millisecond
)

// What must happen to a game even if nobody is connected. The store's index of
// alarms is the one timer for them all, and any server answers it.
type awaited int

const (
	nothing awaited = iota
	computersMove
	flagFall
	hostLeaving // the lobby keeps no challenge whose maker has gone
)

func (g *Game) awaits() awaited {
	switch {
	case g.Thinking():
		return computersMove
	case g.Clock.Running:
		return flagFall
	case g.Listed() && !g.Clock.PerMove:
		return hostLeaving
	default:
		return nothing
	}
}

// alarm returns the uptime at which to look at a draft again, or 0 for never.
func (g *Game) alarm() time.Duration {
	switch turn := g.Position.Turn(); g.awaits() {
	case computersMove:
		return g.now + takeOverAfter
	case flagFall:
		// Neither flag can fall sooner, whatever is played, so no move need reset this.
		return g.now + max(min(g.Clock.leftFor(turn, g.now), g.Clock.Left[turn.Opponent()])+MaxLag, time.Millisecond)
	case hostLeaving:
		return g.now + checkHostEvery
	default:
		return 0
	}
}

// keepTime keeps the uptime running while any game has an alarm, and answers those that ring.
func (s *Service) keepTime() {
	var zero time.Time // when the uptime would have begun, had it never stopped
	s.every(tick, func() {
		if needed, err := s.store.HasAlarms(s.stopping); !needed {
			s.complain("cannot read the alarms", err)
			return
		}
		now, err := s.store.Beat()
		if err != nil {
			s.complain("cannot keep time", err)
			return
		}
		if latest := time.Now().Add(-now); latest.Sub(zero).Abs() > largestSlip {
			if !zero.IsZero() {
				s.correctClocks()
			}
			zero = latest
		}
		s.complain("cannot answer an alarm", s.answerAlarms(now))
	})
}

// correctClocks shows watchers the running clocks, which have stood still.
func (s *Service) correctClocks() {
	for _, t := range s.allTables() {
		t.mu.Lock()
		if g := t.game.Load(); g != nil && g.Clock.Running {
			t.announce(g)
		}
		t.mu.Unlock()
	}
}

func (s *Service) answerAlarms(now time.Duration) error {
	ids, err := s.store.Ringing(s.stopping, now, alarmsPerTick)
	var answers errgroup.Group
	answers.SetLimit(alarmsAtOnce)
	for _, id := range ids {
		answers.Go(func() error { return s.answerAlarm(id, now) })
	}
	return errors.Join(err, answers.Wait())
}

// answerAlarm relies on change, which lets a flag fall and wakes the computer.
func (s *Service) answerAlarm(id string, now time.Duration) error {
	g, err := s.change(s.stopping, id, func(g *Game) error {
		if g.awaits() == hostLeaving && g.untilLeft(g.host()) <= 0 {
			return g.abort()
		}
		return errUnchanged
	})
	if err != nil || g.awaits() == nothing {
		return err
	}
	return s.store.Snooze(id, g.Revision, g.draft(now).alarm())
}

// host returns the side that is held in a game with a free seat.
func (g *Game) host() draughts.Side {
	free, _ := g.unheld()
	return free.Opponent()
}
