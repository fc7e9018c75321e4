package server

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/play"
)

const (
	defaultLevel = 3

	day              = 24 * time.Hour
	mostSeconds      = 3 * 60 * 60
	largestIncrement = 180
	mostDays         = 14
)

type newGameRequest struct {
	Variant  string           `json:"variant"`
	Opponent string           `json:"opponent"`
	Level    *int             `json:"level"`
	Color    string           `json:"color"`
	First    string           `json:"first"`
	FEN      string           `json:"fen"`
	Clock    *json.RawMessage `json:"clock"`
	Ballot   bool             `json:"ballot"`
	Lobby    bool             `json:"lobby"`
}

func (n newGameRequest) settings() (settings play.Settings, err error) {
	sides := map[string]draughts.Side{"white": draughts.White, "black": draughts.Black}
	first, err := choose("first", cmp.Or(n.First, "white"), sides)
	if err != nil {
		return settings, err
	}
	if settings.Start, err = readPosition(n.Variant, n.FEN, first); err != nil {
		return settings, err
	}
	sides["random"] = draughts.Side(rand.IntN(2))
	if settings.Color, err = choose("color", cmp.Or(n.Color, "white"), sides); err != nil {
		return settings, err
	}
	level := *cmp.Or(n.Level, new(defaultLevel))
	if err := checkRange("level", level, int(engine.MinLevel), int(engine.MaxLevel)); err != nil {
		return settings, err
	}
	if n.Clock != nil {
		if settings.Clock, err = readClock(*n.Clock); err != nil {
			return settings, err
		}
	}
	settings.Level, settings.Ballot, settings.Lobby = engine.Level(level), n.Ballot, n.Lobby
	settings.Opponent, err = choose("opponent", n.Opponent, map[string]play.Opponent{
		"computer": play.Computer, "local": play.Local, "friend": play.Friend,
	})
	switch {
	case err != nil:
	case n.Lobby && settings.Opponent != play.Friend:
		err = badRequest(`lobby: only a game with "opponent": "friend" has a seat to offer`)
	case n.Ballot && (settings.Start.Variant() != draughts.American || n.FEN != ""):
		err = badRequest("ballot: only American games have one, and only from the start, with no fen")
	}
	return settings, err
}

func readClock(text []byte) (play.TimeControl, error) {
	var clock struct {
		Seconds   int  `json:"seconds"`
		Increment int  `json:"increment"`
		Days      *int `json:"days"`
	}
	if err := readObject("clock", text, &clock); err != nil {
		return play.TimeControl{}, err
	}
	switch {
	case clock.Days == nil:
		return play.TimeControl{Base: time.Duration(clock.Seconds) * time.Second, Increment: time.Duration(clock.Increment) * time.Second},
			cmp.Or(checkRange("clock.seconds", clock.Seconds, 1, mostSeconds), checkRange("clock.increment", clock.Increment, 0, largestIncrement))
	case clock.Seconds != 0 || clock.Increment != 0:
		return play.TimeControl{}, badRequest("clock: give days for each move, or else seconds and an increment")
	default:
		return play.TimeControl{Base: time.Duration(*clock.Days) * day, PerMove: true}, checkRange("clock.days", *clock.Days, 1, mostDays)
	}
}
