package hub

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/engine"
)

// parseLevel adds the arguments of level to the limits so far.
func parseLevel(limits engine.Limits, l line) (engine.Limits, error) {
	const (
		largest = 1e18
		longest = 1e9 // seconds; twice this still fits a Duration
		// A client whose time has run out still wants a move, and 0 would mean no limit.
		shortest = time.Microsecond
	)
	numbers := map[string]float64{}
	for _, name := range []string{"depth", "nodes", "move-time", "moves", "time", "inc"} {
		if text, given := l.args[name]; given {
			// Scan's GUI writes times in its user's locale, which may have a decimal comma.
			number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
			if inRange := number >= -largest && number <= largest; err != nil || !inRange {
				return limits, fmt.Errorf("%s must be a number, not %.40q", name, text)
			}
			numbers[name] = number
		}
	}
	seconds := func(name string) time.Duration {
		return time.Duration(min(max(numbers[name], -longest), longest) * float64(time.Second))
	}
	if l.has("infinite") {
		limits = engine.Limits{Depth: engine.MaxDepth}
	}
	if l.has("depth") {
		limits.Depth = int(min(max(numbers["depth"], 1), engine.MaxDepth))
	}
	if l.has("nodes") {
		limits.Nodes = uint64(max(numbers["nodes"], 1))
	}
	if l.has("move-time") {
		limits.Time = max(seconds("move-time"), shortest)
	}
	if l.has("time") {
		// Hub adds the increment before the move, and the engine after it.
		increment := max(seconds("inc"), 0)
		limits.Clock = engine.Clock{
			Left:      max(seconds("time")+increment, shortest),
			Increment: increment,
			MovesToGo: int(min(max(numbers["moves"], 0), longest)),
		}
	}
	return limits, nil
}

// formatLevel writes limits as the arguments of level.
func formatLevel(limits engine.Limits) (args string) {
	seconds := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) }
	if limits.Depth > 0 {
		args += arg("depth", limits.Depth)
	}
	if limits.Nodes > 0 {
		args += arg("nodes", limits.Nodes)
	}
	if limits.Time > 0 {
		args += arg("move-time", seconds(limits.Time))
	}
	if clock := limits.Clock; clock.Left > 0 {
		if clock.MovesToGo > 0 {
			args += arg("moves", clock.MovesToGo)
		}
		increment := min(clock.Increment, clock.Left)
		args += arg("time", seconds(clock.Left-increment))
		if increment > 0 {
			args += arg("inc", seconds(increment))
		}
	}
	return args
}
