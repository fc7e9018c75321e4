package play

import (
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// MaxLag is the most time that a move is forgiven for being on its way. A flag
// waits this long for such a move.
const MaxLag = 500 * time.Millisecond

// A TimeControl is how much time each side gets. The zero value is no limit.
type TimeControl struct {
	Base      time.Duration `json:"base"`
	Increment time.Duration `json:"increment,omitempty"` // added after each move
	PerMove   bool          `json:"perMove,omitempty"`   // Base is for each move, not for all
}

// Timed reports whether there is a limit.
func (c TimeControl) Timed() bool { return c.Base > 0 }

// A Clock is a game's two clocks. It runs for the side to move, on the store's
// uptime, so that nobody is charged while the service is down.
type Clock struct {
	TimeControl
	Left    [2]time.Duration `json:"left"` // by side, when it was last started or stopped
	Running bool             `json:"running,omitempty"`
	Since   time.Duration    `json:"since,omitempty"`
}

func newClock(control TimeControl) Clock {
	return Clock{TimeControl: control, Left: [2]time.Duration{control.Base, control.Base}}
}

// leftFor returns the time of the side to move, which may be overdrawn.
func (c *Clock) leftFor(turn draughts.Side, now time.Duration) time.Duration {
	if !c.Running {
		return c.Left[turn]
	}
	return c.Left[turn] - max(now-c.Since, 0)
}

func (c *Clock) start(now time.Duration) {
	if !c.Timed() || c.Running {
		return
	}
	if c.PerMove {
		*c = newClock(c.TimeControl)
	}
	c.Running, c.Since = true, now
}

func (c *Clock) stop(turn draughts.Side, now time.Duration) {
	c.Left[turn] = max(c.leftFor(turn, now), 0)
	c.Running, c.Since = false, 0
}

// press is stop for a side that has moved.
func (c *Clock) press(turn draughts.Side, now time.Duration) {
	if c.Running {
		c.stop(turn, now)
		c.Left[turn] += c.Increment
	}
}

// TimeLeft returns what a side's clock shows at this moment.
func (g *Game) TimeLeft(side draughts.Side) time.Duration {
	if side != g.Position.Turn() {
		return g.Clock.Left[side]
	}
	return max(g.Clock.leftFor(side, g.uptime()), 0)
}

// overdue reports whether, in a draft, the side to move has run out of time,
// even allowing for lag. The computer never does: a wait for a busy server's
// engines is not its thinking.
func (g *Game) overdue(lag time.Duration) bool {
	return g.Clock.Running && !g.Thinking() && g.Clock.leftFor(g.Position.Turn(), g.now-lag) <= 0
}

func (g *Game) flag() error {
	return g.lose(g.Position.Turn(), OutOfTime)
}
