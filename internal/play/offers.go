package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/store"
)

// OfferKind is what an offer asks for.
type OfferKind string

// The kinds of offer.
const (
	Draw     OfferKind = "draw"
	Takeback OfferKind = "takeback"
	Rematch  OfferKind = "rematch"
)

// An Offer waits for a friend's answer. Asking for the same thing accepts it.
// The zero value is none.
type Offer struct {
	Kind OfferKind     `json:"kind"`
	By   draughts.Side `json:"by"`
	// Game is the ID that a rematch will have, so that two tries make one game.
	Game string `json:"game,omitempty"`
}

// offeredTo reports whether such an offer waits for player's answer.
func (g *Game) offeredTo(player Player, kind OfferKind) bool {
	return g.Offer.Kind == kind && g.Players[g.Offer.By.Opponent()].Holder == player
}

// offer makes player's offer, in place of any other.
func (g *Game) offer(player Player, offer Offer) error {
	offer.By = g.sideOf(player)
	same := func(other Offer) bool { return other.Kind == offer.Kind && other.By == offer.By }
	switch _, alone := g.unheld(); {
	case alone:
		return fmt.Errorf("%w: nobody has joined this game", ErrNotNow)
	case same(g.Offer):
		return errUnchanged
	case slices.ContainsFunc(g.Declined, same):
		return fmt.Errorf("%w: that offer has just been declined", ErrNotNow)
	}
	g.Offer = offer
	return nil
}

// lapseOffers ends the offers of an earlier position. A draw that was offered
// along with a move still stands.
func (g *Game) lapseOffers(mover draughts.Side) {
	if g.Offer.Kind != Draw || g.Offer.By != mover || g.Outcome.Over() {
		g.Offer = Offer{}
	}
	g.Declined = nil
}

// Decline turns down a friend's offer, or withdraws player's own.
func (s *Service) Decline(ctx context.Context, id string, player Player) (*Game, error) {
	return s.change(ctx, id, func(g *Game) error {
		if err := g.checkSeated(player); err != nil {
			return err
		}
		if g.Offer.Kind == "" {
			return errUnchanged
		}
		if g.offeredTo(player, g.Offer.Kind) {
			g.Declined = append(slices.Clip(g.Declined), g.Offer)
		}
		g.Offer = Offer{}
		return nil
	})
}

// OfferDraw offers or accepts a draw after ply moves. The computer answers by
// the position; a local game is drawn at once.
func (s *Service) OfferDraw(ctx context.Context, id string, player Player, ply int) (*Game, error) {
	offered, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := offered.checkPlaying(player, ply); err != nil {
		return nil, err
	}
	if accepts, err := s.acceptsDraw(ctx, offered); err != nil || !accepts {
		return offered, err
	}
	return s.change(ctx, id, func(g *Game) error {
		switch err := g.checkPlaying(player, ply); {
		case err != nil:
			return err
		case g.Opponent == Computer && g.Revision != offered.Revision:
			return fmt.Errorf("%w since you offered the draw", ErrStale)
		case g.Opponent == Friend && !g.offeredTo(player, Draw):
			return g.offer(player, Offer{Kind: Draw})
		default:
			return g.agreeDraw()
		}
	})
}

// Rematch returns a new game like the given one, with colours swapped. Until a
// friend has asked for one too, it returns the old game with player's offer.
func (s *Service) Rematch(ctx context.Context, id string, player Player) (*Game, error) {
	g, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := g.checkSeated(player); err != nil {
		return nil, err
	}
	if g.Opponent != Friend {
		return s.again(newID(), g)
	}
	g, err = s.change(ctx, id, func(g *Game) error {
		switch {
		case !g.Outcome.Over():
			return fmt.Errorf("%w: finish this game first", ErrNotNow)
		case g.Rematch != "":
			return errUnchanged
		case !g.offeredTo(player, Rematch):
			return g.offer(player, Offer{Kind: Rematch, Game: newID()})
		}
		if _, err := s.again(g.Offer.Game, g); err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
		g.Rematch, g.Offer = g.Offer.Game, Offer{}
		return nil
	})
	if err != nil || g.Rematch == "" {
		return g, err
	}
	return s.Get(ctx, g.Rematch)
}
