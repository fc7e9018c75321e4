package client

import (
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// A Game is what a program needs of the API's game.
type Game struct {
	ID       string           `json:"id"`
	Variant  draughts.Variant `json:"variant"`
	Opponent string           `json:"opponent"`
	FreeSeat *draughts.Side   `json:"freeSeat"`
	Moves    []string         `json:"moves"`
	Start    struct {
		FEN string `json:"fen"`
	} `json:"start"`
	State
}

// A State is the part of a game that every event has.
type State struct {
	Ply    int             `json:"ply"`
	Turn   draughts.Side   `json:"turn"`
	Seats  []draughts.Side `json:"seats"`
	Status draughts.Status `json:"status"`
	Reason draughts.Reason `json:"reason"`
	Legal  []Move          `json:"legal"`
	Clock  *struct {
		White     int `json:"white"` // milliseconds left
		Black     int `json:"black"`
		Increment int `json:"increment"` // seconds
		Days      int `json:"days"`
	} `json:"clock"`
	Offer struct {
		Kind string        `json:"kind"`
		By   draughts.Side `json:"by"`
	} `json:"offer"`
	CanAbort bool `json:"canAbort"`
	ClaimIn  *int `json:"claimIn"` // milliseconds
}

// A Move is a legal move, or one that was played.
type Move struct {
	Move string `json:"move"`
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Status != draughts.Playing }

// MyTurn reports whether the client is to move.
func (s *State) MyTurn() bool { return !s.Over() && slices.Contains(s.Seats, s.Turn) }

// OfferedToMe returns the kind of the opponent's offer, or "".
func (s *State) OfferedToMe() string {
	if slices.Contains(s.Seats, s.Offer.By) {
		return ""
	}
	return s.Offer.Kind
}

// Replay returns the game for an engine to search.
func (g *Game) Replay() (*draughts.Game, error) {
	start, err := g.Variant.ParseFEN(g.Start.FEN)
	if err != nil {
		return nil, err
	}
	game := draughts.NewGame(start)
	for _, text := range g.Moves {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return game, nil
}
