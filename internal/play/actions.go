package play

import (
	"context"
	"fmt"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

// Move plays a move after ply others. Sending it again does no harm. The clock
// is spared the lag of player's connection, up to MaxLag.
func (s *Service) Move(ctx context.Context, id string, player Player, ply int, move string, lag time.Duration) (*Game, error) {
	lag = min(lag, MaxLag)
	var late bool
	g, err := s.change(ctx, id, func(g *Game) error {
		late = false
		if g.repeats(player, ply, move) {
			return errUnchanged
		}
		if err := g.checkPlaying(player, ply); err != nil {
			return err
		}
		if turn := g.Position.Turn(); g.Players[turn].Holder != player {
			return fmt.Errorf("%w: it is %v's turn, and you play %v", ErrNotYourSeat, turn, turn.Opponent())
		}
		if late = g.overdue(lag); late {
			return g.flag()
		}
		return g.move(move, lag)
	})
	if err == nil && late {
		return nil, fmt.Errorf("%w: your time ran out", ErrGameOver)
	}
	return g, err
}

// Undo takes back a resignation or an agreed draw, or else goes back to before
// player's latest move. With a friend it asks for that, or grants what the
// friend has asked. The game must be ply moves long.
func (s *Service) Undo(ctx context.Context, id string, player Player, ply int) (*Game, error) {
	return s.change(ctx, id, func(g *Game) error {
		if err := g.checkCurrent(player, ply); err != nil {
			return err
		}
		switch {
		case g.offeredTo(player, Takeback):
			g.undo(g.Players[g.Offer.By].Holder)
		case !g.CanUndo(player):
			return ErrNothingToUndo
		case g.Opponent == Friend:
			return g.offer(player, Offer{Kind: Takeback})
		default:
			g.undo(player)
		}
		return nil
	})
}

// Resign gives up for player's side or, in a local game, for the side to move.
// A game that nobody has joined is aborted instead.
func (s *Service) Resign(ctx context.Context, id string, player Player) (*Game, error) {
	return s.change(ctx, id, func(g *Game) error {
		if err := g.checkUnfinished(player); err != nil {
			return err
		}
		if _, free := g.FreeSeat(); free {
			return g.abort()
		}
		return g.lose(g.sideOf(player), draughts.Resignation)
	})
}

// repeats reports whether player has already played this very move at ply.
func (g *Game) repeats(player Player, ply int, move string) bool {
	if ply < g.Ballot || ply >= g.Plies {
		return false
	}
	played := g.History[ply]
	again, err := played.Before.ParseMove(move)
	return err == nil && again == played.Move && g.Players[played.Before.Turn()].Holder == player
}

func (g *Game) checkSeated(player Player) error {
	if !g.seated(player) {
		return fmt.Errorf("%w: only a cookie or token that started or joined this game may play in it", ErrNotYourSeat)
	}
	return nil
}

// checkUnfinished is checkSeated for a game that must still be on.
func (g *Game) checkUnfinished(player Player) error {
	return g.checkPlaying(player, g.Plies)
}

// checkCurrent is checkSeated for a player who must have seen the latest move.
func (g *Game) checkCurrent(player Player, ply int) error {
	if err := g.checkSeated(player); err != nil {
		return err
	}
	if ply != g.Plies {
		return fmt.Errorf("%w: it is at ply %d, not %d", ErrStale, g.Plies, ply)
	}
	return nil
}

// checkPlaying is checkCurrent for a game that must still be on.
func (g *Game) checkPlaying(player Player, ply int) error {
	if err := g.checkCurrent(player, ply); err != nil {
		return err
	}
	if g.Outcome.Over() {
		return ErrGameOver
	}
	return nil
}
