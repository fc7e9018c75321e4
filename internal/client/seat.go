package client

import (
	"context"
	"errors"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

const (
	// rematchWait is how long a seat waits after a game for its opponent to ask for another.
	rematchWait = 15 * time.Second
	// firstMoveWait is how long it waits for an opponent who has joined and does not move.
	firstMoveWait = time.Minute
	// lagReserve is kept back from the engine, for its move to reach the server.
	lagReserve = 300 * time.Millisecond
	// farewellTimeout bounds taking a challenge out of the lobby.
	farewellTimeout = 2 * time.Second
)

// A Seat plays an engine's games, one at a time.
type Seat struct {
	Client *Client
	// Think is given no clock in a game that has none, or days for a move.
	Think func(*draughts.Game, engine.Clock) (draughts.Move, error)
	// Begun and Ended are told of each game.
	Begun func(Game) error
	Ended func(Game)
}

// Host offers a game with these settings in the lobby, plays it and any
// rematches, and offers the next, until ctx ends. It first finishes the games
// that an earlier run has left.
func (s *Seat) Host(ctx context.Context, variant draughts.Variant, settings map[string]any) error {
	var mine struct{ Games []Game }
	if err := s.Client.Get(ctx, "/games?limit=100", &mine); err != nil {
		return err
	}
	for _, g := range mine.Games {
		if g.Opponent == "friend" && g.Variant == variant && !g.Over() {
			if err := s.playSeries(ctx, g); err != nil {
				return err
			}
		}
	}
	for {
		g, err := s.Client.Post(ctx, "/games", settings)
		if err == nil {
			err = s.playSeries(ctx, g)
		}
		if err != nil {
			return err
		}
	}
}

// Join takes the free seat of a game, and plays it and any rematches.
func (s *Seat) Join(ctx context.Context, id string) error {
	g, err := s.Client.Post(ctx, "/games/"+id+"/join", nil)
	if err != nil {
		return err
	}
	return s.playSeries(ctx, g)
}

func (s *Seat) playSeries(ctx context.Context, g Game) error {
	for {
		if err := s.Begun(g); err != nil {
			return err
		}
		ended, err := s.play(ctx, g)
		if ctx.Err() != nil && ended.FreeSeat != nil {
			farewell, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewellTimeout)
			_, _ = s.Client.Post(farewell, "/games/"+g.ID+"/abort", nil) // or else the server withdraws it, later
			cancel()
		}
		if err != nil || ended.OfferedToMe() != "rematch" {
			return err
		}
		if g, err = s.Client.Post(ctx, "/games/"+g.ID+"/rematch", nil); err != nil || g.ID == ended.ID {
			return err
		}
	}
}

// play returns the game once it has ended, and a rematch is offered or is not coming.
func (s *Seat) play(ctx context.Context, g Game) (Game, error) {
	ctx, leave := context.WithCancelCause(ctx)
	defer leave(nil)
	table, latest := s.Client.Table(g.ID), make(chan Game, 1)
	go func() {
		leave(table.Watch(ctx, func(g Game) {
			select {
			case <-latest: // came while the engine thought, and is now out of date
			default:
			}
			latest <- g
		}))
	}()

	var patience <-chan time.Time
	answered, reported := -1, false
	for {
		var err error
		select {
		case <-ctx.Done():
			return g, context.Cause(ctx)
		case <-patience:
			switch {
			case g.Over():
				return g, nil
			case g.CanAbort:
				err = s.act(ctx, g, "abort")
			default:
				err = s.act(ctx, g, "claim")
			}
		case g = <-latest:
			switch {
			case g.Over():
				if !reported {
					s.Ended(g)
				}
				if reported = true; g.OfferedToMe() == "rematch" {
					return g, nil
				}
			case g.MyTurn() && g.FreeSeat == nil && g.Ply > answered:
				answered, err = g.Ply, s.move(table, g)
			case g.OfferedToMe() != "":
				err = s.act(ctx, g, "decline")
			}
		}
		if err != nil {
			return g, err
		}
		patience = patienceWith(g)
	}
}

// patienceWith returns when to stop waiting for the opponent, or nil for never.
func patienceWith(g Game) <-chan time.Time {
	switch {
	case g.Over():
		return time.After(rematchWait)
	case g.MyTurn() || g.FreeSeat != nil:
		return nil
	case g.CanAbort:
		return time.After(firstMoveWait)
	case g.ClaimIn != nil:
		return time.After(time.Duration(*g.ClaimIn)*time.Millisecond + time.Second)
	default:
		return nil
	}
}

// act lets a refusal pass, since it means that the game has moved on.
func (s *Seat) act(ctx context.Context, g Game, action string) error {
	_, err := s.Client.Post(ctx, "/games/"+g.ID+"/"+action, nil)
	if Refused(err, "not_now") || Refused(err, "game_over") {
		return nil
	}
	return err
}

func (s *Seat) move(table *Table, g Game) error {
	game, err := g.Replay()
	if err != nil {
		return errors.Join(errors.New("the server's game cannot be replayed"), err)
	}
	var clock engine.Clock
	if c := g.Clock; c != nil && c.Days == 0 {
		left := time.Duration([...]int{draughts.White: c.White, draughts.Black: c.Black}[g.Turn]) * time.Millisecond
		clock = engine.Clock{Left: max(left-lagReserve, left/2, time.Millisecond), Increment: time.Duration(c.Increment) * time.Second}
	}
	move, err := s.Think(game, clock)
	if err == nil {
		table.Move(game.Position().FormatMove(move), g.Ply)
	}
	return err
}
