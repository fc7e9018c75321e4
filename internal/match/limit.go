package match

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/engine"
)

// Limit is how far an engine may search. Zero means no limit of that kind.
type Limit struct {
	Time  time.Duration `json:"time"` // of each move
	Clock Clock         `json:"clock"`
	Nodes uint64        `json:"nodes"`
	Depth int           `json:"depth"`
}

// Limits returns the limits of a game's first move.
func (l Limit) Limits() engine.Limits {
	return engine.Limits{Time: l.Time, Depth: l.Depth, Nodes: l.Nodes, Clock: engine.Clock(l.Clock)}
}

func (l Limit) String() string {
	var parts []string
	if l.Clock.Left > 0 {
		parts = append(parts, "clock "+l.Clock.String())
	}
	if l.Time > 0 {
		parts = append(parts, l.Time.String()+" a move")
	}
	if l.Nodes > 0 {
		parts = append(parts, fmt.Sprint(l.Nodes, " nodes"))
	}
	if l.Depth > 0 {
		parts = append(parts, fmt.Sprint("depth ", l.Depth))
	}
	if parts == nil {
		return "own pace"
	}
	return strings.Join(parts, ", ")
}

// Clock is a time control, written [MOVES/]TIME[+INCREMENT].
type Clock engine.Clock

func (c Clock) String() string { return c.format(time.Duration.String) }

// Tag returns the value of a PDN TimeControl tag. That has only whole seconds,
// and no period with an increment, so any other clock is unknown to it.
func (c Clock) Tag() string {
	switch {
	case c.Left == 0:
		return "-"
	case c.Left%time.Second != 0, c.Increment%time.Second != 0, c.MovesToGo > 0 && c.Increment > 0:
		return "?"
	}
	return c.format(func(d time.Duration) string { return strconv.Itoa(int(d.Seconds())) })
}

func (c Clock) format(duration func(time.Duration) string) string {
	text := duration(c.Left)
	if c.MovesToGo > 0 {
		text = fmt.Sprint(c.MovesToGo, "/", text)
	}
	if c.Increment > 0 {
		text += "+" + duration(c.Increment)
	}
	return text
}

// MarshalText writes the clock as String does.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a clock such as "1m", "10s+100ms" or "40/2m".
func (c *Clock) UnmarshalText(text []byte) error {
	const longest = 1000 * time.Hour
	moves, rest, periodic := strings.Cut(string(text), "/")
	if !periodic {
		moves, rest = "0", moves
	}
	base, increment, incremental := strings.Cut(rest, "+")
	if !incremental {
		increment = "0"
	}
	count, badCount := strconv.ParseUint(moves, 10, 16)
	left, badLeft := time.ParseDuration(base)
	added, badAdded := time.ParseDuration(increment)
	if badCount != nil || badLeft != nil || badAdded != nil || left <= 0 || added < 0 || max(left, added) > longest {
		return fmt.Errorf("%q is not a clock such as 1m, 10s+100ms or 40/2m", text)
	}
	*c = Clock{Left: left, Increment: added, MovesToGo: int(count)}
	return nil
}
