package play

import (
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// leftAfter is how long a player may be gone before they have left. It is well
// over the minute for which a phone may sleep.
const leftAfter = 2 * time.Minute

// attendance is who is connected to a game.
type attendance struct {
	watching  map[Player]int     // on this server
	here      [2]bool            // the sides among those
	elsewhere map[string][2]bool // by server
	asking    bool               // the other servers are yet to be asked

	connected [2]bool
	gone      [2]time.Time // since when, as far as this server has seen
}

func newAttendance() attendance {
	now := time.Now()
	return attendance{watching: map[Player]int{}, gone: [2]time.Time{now, now}}
}

// takeAttendance works out who is connected to g. The caller holds t.mu.
func (s *Service) takeAttendance(t *table, g *Game) {
	if g.Opponent != Friend {
		return
	}
	a := &t.attendance
	here, before := a.here, a.connected
	for side, seat := range g.Players {
		a.here[side] = a.watching[seat.Holder] > 0
		a.connected[side] = a.here[side]
		for server, sides := range a.elsewhere {
			a.connected[side] = a.connected[side] || sides[side] && s.peers.alive(server)
		}
		if before[side] && !a.connected[side] {
			a.gone[side] = time.Now()
		}
	}
	if a.here != here && s.store.Shared() {
		s.untold.add(t.id)
	}
}

// attend lets update change the attendance, and tells the watchers what comes of it.
func (s *Service) attend(t *table, update func(*attendance)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	a := &t.attendance
	update(a)
	if g := t.game.Load(); g != nil && g.Opponent == Friend {
		if s.takeAttendance(t, g); g.Connected != a.connected || g.gone != a.gone {
			t.announce(g)
		}
	}
}

// askAttendance has the other servers say who is connected to them. The caller holds t.mu.
func (s *Service) askAttendance(t *table) {
	if g := t.game.Load(); g != nil && g.Opponent == Friend && s.store.Shared() {
		t.attendance.asking = true
		s.untold.add(t.id)
	}
}

// untilLeft returns how long a side must yet stay away to have left. A change
// to the game begins the wait afresh, since a program may play with no socket.
func (g *Game) untilLeft(side draughts.Side) time.Duration {
	if g.Connected[side] {
		return leftAfter
	}
	return leftAfter - min(time.Since(g.gone[side]), time.Since(g.Updated))
}

// UntilClaim returns how long the side to move must yet stay away before its
// opponent may claim the win, or false if no such claim is coming.
func (g *Game) UntilClaim() (time.Duration, bool) {
	turn := g.Position.Turn()
	return max(g.untilLeft(turn), 0), g.live() && !g.Abortable() && !g.Clock.PerMove && !g.Connected[turn]
}
