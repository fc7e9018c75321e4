// Package dxp speaks DamExchange, the protocol by which two draughts programs
// play over TCP. Player plays at either end, and Client lets a referee ask
// another program for its moves.
package dxp

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/wire"
)

const alphabet wire.Alphabet = "wzWZe"

const (
	version         = 1
	maxMessageBytes = 127
	nameWidth       = 32
)

// message is one of the types below. String gives it as it is sent.
type message fmt.Stringer

type gameRequest struct {
	name     string
	follower draughts.Side
	clock    engine.Clock
	start    draughts.Position
}

type gameAnswer struct {
	name string
	code int
}

// The codes of a gameAnswer.
const (
	accepted = iota
	wrongVersion
	notThisGame
	noGames
)

type move struct {
	seconds int
	squares wire.Move
}

type gameEnd struct {
	reason int
	last   bool // no more games are wanted
}

// The reasons of a gameEnd.
const (
	noReason = iota
	iLose
	itsADraw
	iWin
)

type chat string

type backRequest struct {
	number int
	side   draughts.Side
}

type backAnswer int

const (
	backDone    backAnswer = 0
	backRefused backAnswer = 2
)

func (m gameRequest) String() string {
	start := "A" // which the standard defines as having White to move
	if m.start != m.start.Variant().Start() || m.start.Turn() != draughts.White {
		start = "B" + alphabet.Format(m.start)
	}
	return fmt.Sprintf("R%02d%-*s%c%s%03d%s", version, nameWidth, ascii(m.name, nameWidth),
		alphabet.Letter(m.follower), formatMinutes(m.clock.Left), m.clock.MovesToGo, start)
}

func (m gameAnswer) String() string {
	return fmt.Sprintf("A%-*s%d", nameWidth, ascii(m.name, nameWidth), m.code)
}

func (m move) String() string {
	text := fmt.Appendf(nil, "M%04d%02d%02d%02d", min(m.seconds, 9999), m.squares[0], m.squares[1], len(m.squares)-2)
	for _, number := range m.squares[2:] {
		text = fmt.Appendf(text, "%02d", number)
	}
	return string(text)
}

func (m gameEnd) String() string {
	if m.last {
		return fmt.Sprintf("E%d1", m.reason)
	}
	return fmt.Sprintf("E%d0", m.reason)
}

func (m chat) String() string { return "C" + ascii(string(m), maxMessageBytes-1) }

func (m backRequest) String() string {
	return fmt.Sprintf("B%03d%c", m.number, alphabet.Letter(m.side))
}

func (m backAnswer) String() string { return fmt.Sprintf("K%d", int(m)) }

// ascii keeps what a field can hold, and a terminal can safely show.
func ascii(text string, width int) string {
	text = strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
	return text[:min(len(text), width)]
}

// The smallest and largest that the fields of a request can say.
const (
	shortestClock = time.Minute / 100
	longestClock  = 999 * time.Minute
	mostMoves     = 999
)

// CheckClock refuses a time control that a request cannot carry.
func CheckClock(clock engine.Clock) error {
	switch {
	case clock.Increment > 0:
		return errors.New("DamExchange has no increment")
	case clock.Left < shortestClock || clock.Left > longestClock || clock.MovesToGo > mostMoves:
		return fmt.Errorf("a DamExchange clock is from %v to %.0f minutes, for at most %d moves", shortestClock, longestClock.Minutes(), mostMoves)
	}
	return nil
}

// formatMinutes rounds down to three characters. A decimal point is beyond the
// standard, so whole minutes never have one.
func formatMinutes(d time.Duration) string {
	switch hundredths := int(d / shortestClock); {
	case hundredths >= 1000 || hundredths%100 == 0:
		return fmt.Sprintf("%03d", hundredths/100)
	case hundredths >= 100:
		return fmt.Sprintf("%d.%d", hundredths/100, hundredths%100/10)
	default:
		return fmt.Sprintf(".%02d", hundredths)
	}
}

func parseMinutes(text string) (time.Duration, error) {
	minutes, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || strings.Trim(text, " .0123456789") != "" || minutes > longestClock.Minutes() {
		return 0, fmt.Errorf("%q is not a number of minutes", text)
	}
	return time.Duration(math.Round(minutes*100)) * shortestClock, nil
}
