package play

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/opening"
)

const (
	// idLength gives an ID 80 random bits, so that it cannot be guessed.
	idLength = 16

	lobbySize = 100
	maxListed = 10 // for one player
)

// Settings are what a new game is made from.
type Settings struct {
	Start    draughts.Position
	Opponent Opponent
	Level    engine.Level  // of the computer
	Color    draughts.Side // the maker's, unless the game is local
	Clock    TimeControl
	Ballot   bool // draw the first three moves by lot; for the usual American start only
	Lobby    bool // offer a friend's seat to anyone
}

func newID() string {
	return strings.ToLower(rand.Text()[:idLength])
}

// Create starts a game for player. If the computer is first, it moves afterwards.
func (s *Service) Create(ctx context.Context, player Player, settings Settings) (*Game, error) {
	seat, err := s.seatFor(ctx, player)
	if err != nil {
		return nil, err
	}
	if settings.Lobby {
		if listed, err := s.store.CountListed(ctx, string(player)); err != nil {
			return nil, err
		} else if listed >= maxListed {
			return nil, fmt.Errorf("%w in the lobby: abort one of those %d first", ErrTooMany, listed)
		}
	}
	var seats [2]Seat
	seats[settings.Color] = seat
	if settings.Opponent == Local {
		seats = [2]Seat{{Holder: player}, {Holder: player}}
	}
	var ballot []draughts.Move
	if settings.Ballot {
		ballot = opening.Ballot(settings.Start.Turn())
	}
	return s.create(newID(), settings, seats, ballot)
}

func (s *Service) create(id string, settings Settings, seats [2]Seat, ballot []draughts.Move) (g *Game, err error) {
	start := settings.Start
	g = &Game{
		ID: id, Start: start, Rules: draughts.NewGame(start), uptime: s.store.LastUptime,
		state: state{
			Variant: start.Variant(), First: start.Turn(), Opponent: settings.Opponent, Ballot: len(ballot),
			Lobby: settings.Lobby, Players: seats, Clock: newClock(settings.Clock),
		},
	}
	if start != g.Variant.Start().WithTurn(g.First) {
		g.StartFEN = start.FEN()
	}
	if settings.Opponent == Computer {
		g.Level = settings.Level
	}
	for _, move := range ballot {
		if err := g.move(g.Rules.Position().FormatMove(move), 0); err != nil {
			return nil, err
		}
	}
	g.now = s.store.LastUptime()
	g.stamp()
	g.Created = g.Updated

	t := s.hold(id)
	defer s.release(t)
	return s.save(t, nil, g)
}

// again starts a game like g with colours swapped. A ballot is kept, so that
// each player gets both sides of it.
func (s *Service) again(id string, g *Game) (*Game, error) {
	settings := Settings{Start: g.Start, Opponent: g.Opponent, Level: g.Level, Clock: g.Clock.TimeControl}
	return s.create(id, settings, [2]Seat{g.Players[1], g.Players[0]}, g.Rules.Moves()[:g.Ballot])
}

func (s *Service) seatFor(ctx context.Context, player Player) (Seat, error) {
	profile, err := s.store.Profile(ctx, string(player))
	return Seat{Holder: player, Name: profile.Name, Bot: profile.Bot}, err
}

// Join gives player the free seat. It does nothing for one who has a seat.
func (s *Service) Join(ctx context.Context, id string, player Player) (*Game, error) {
	seat, err := s.seatFor(ctx, player)
	if err != nil {
		return nil, err
	}
	return s.change(ctx, id, func(g *Game) error {
		if g.Opponent == Friend && g.seated(player) {
			return errUnchanged
		}
		side, free := g.FreeSeat()
		if !free {
			return ErrNoFreeSeat
		}
		g.Players[side] = seat
		return nil
	})
}

// Lobby returns the newest games whose free seat is on offer to anyone.
func (s *Service) Lobby(ctx context.Context) ([]*Game, error) {
	records, err := s.store.Lobby(ctx, lobbySize)
	if err != nil {
		return nil, err
	}
	games := make([]*Game, 0, len(records))
	for _, record := range records {
		t := s.hold(record.ID) // the table knows whether its maker is connected
		g, err := s.adopt(t, record)
		s.release(t)
		if err != nil {
			return nil, err
		}
		if g.Listed() {
			games = append(games, g)
		}
	}
	return games, nil
}

// Abort calls off a game with a friend, before both have moved.
func (s *Service) Abort(ctx context.Context, id string, player Player) (*Game, error) {
	return s.change(ctx, id, func(g *Game) error {
		if err := g.checkUnfinished(player); err != nil {
			return err
		}
		if !g.Abortable() {
			return fmt.Errorf("%w: only a game with a friend can be aborted, and only until both have moved", ErrNotNow)
		}
		return g.abort()
	})
}

// Claim wins a game whose side to move has left.
func (s *Service) Claim(ctx context.Context, id string, player Player) (*Game, error) {
	return s.change(ctx, id, func(g *Game) error {
		if err := g.checkUnfinished(player); err != nil {
			return err
		}
		turn := g.Position.Turn()
		switch left, coming := g.UntilClaim(); {
		case !coming || g.sideOf(player) == turn:
			return fmt.Errorf("%w: a win can be claimed only from a friend who is to move and not connected, "+
				"once both have moved, and not with days for a move", ErrNotNow)
		case left > 0:
			return fmt.Errorf("%w: your opponent has %v more to come back", ErrNotNow, left.Round(time.Second))
		}
		return g.lose(turn, Abandonment)
	})
}
