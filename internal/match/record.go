package match

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

// record is a game that has been played: a line of the state file.
type record struct {
	Number int             `json:"game"`
	Date   string          `json:"date"`
	From   string          `json:"from"`  // the FEN in which the opening ends
	Moves  string          `json:"moves"` // after the opening
	Status draughts.Status `json:"status"`
	Reason draughts.Reason `json:"reason"`
	Fault  string          `json:"fault,omitempty"` // why the loser forfeited
	Usage  [2]usage        `json:"usage"`           // of A and B

	opening opening
	game    *draughts.Game
}

func newRecord(f fixture) *record {
	return &record{Number: f.number, Date: time.Now().Format("2006.01.02"), From: f.opening.game.Position().FEN(), opening: f.opening}
}

func (r *record) finish(game *draughts.Game, outcome draughts.Outcome) {
	var moves []string
	positions, first := game.Positions(), r.opening.game.Plies()
	for i, m := range game.Moves()[first:] {
		moves = append(moves, positions[first+i].FormatMove(m))
	}
	r.game, r.Moves, r.Status, r.Reason = game, strings.Join(moves, " "), outcome.Status, outcome.Reason
}

// restore rebuilds what the state file leaves out.
func (r *record) restore(from opening) error {
	if fen := from.game.Position().FEN(); fen != r.From {
		return fmt.Errorf("game %d began from %s, but its opening is now %s", r.Number, r.From, fen)
	}
	r.opening, r.game = from, from.game.Clone()
	if err := playMoves(r.game, r.Moves); err != nil {
		return err
	}
	_, won := r.outcome().Winner()
	if ruled := r.game.Outcome(); ruled.Over() && ruled != r.outcome() || !won && r.Status != draughts.Draw {
		return fmt.Errorf("game %d cannot have ended as %.20q by %.20q", r.Number, r.Status, r.Reason)
	}
	return nil
}

func (r *record) outcome() draughts.Outcome {
	return draughts.Outcome{Status: r.Status, Reason: r.Reason}
}

// points returns A's: 2 for a win, 1 for a draw.
func (r *record) points() int {
	winner, won := r.outcome().Winner()
	if !won {
		return 1
	}
	return 2 - 2*engineOf(r.Number, winner)
}

func (r *record) pdn(s *Settings) *pdn.Game {
	white, black := s.engines()[engineOf(r.Number, draughts.White)], s.engines()[engineOf(r.Number, draughts.Black)]
	tags := pdn.Tags{
		{Name: "Event", Value: s.A.Name + " v " + s.B.Name},
		{Name: "Site", Value: "kingme"},
		{Name: "Date", Value: r.Date},
		{Name: "Round", Value: strconv.Itoa(r.Number)},
		{Name: "White", Value: white.Name},
		{Name: "Black", Value: black.Name},
		{Name: "TimeControl", Value: "?"},
		{Name: "WhiteLimit", Value: white.describeLimit()},
		{Name: "BlackLimit", Value: black.describeLimit()},
		{Name: "Termination", Value: string(r.Reason)},
	}
	if white.Limit.Clock == black.Limit.Clock {
		tags.Set("TimeControl", white.Limit.Clock.Tag())
	}
	if r.opening.name != "" {
		tags.Set("Opening", r.opening.name)
	}
	if r.game.Outcome().Over() {
		return pdn.NewGame(r.game, tags...)
	}

	// The referee ended this game. Declaring that gives the variant's Result.
	declared := r.game.Clone()
	if winner, won := r.outcome().Winner(); won {
		_ = declared.Resign(winner.Opponent())
	} else {
		_ = declared.AgreeDraw()
	}
	game := pdn.NewGame(r.game, tags...)
	game.Tags.Set("Result", pdn.NewGame(declared).Tags.Get("Result"))
	notes := &game.Notes
	if len(game.Plies) > 0 {
		notes = &game.Plies[len(game.Plies)-1].Notes
	}
	*notes = append(*notes, pdn.Note{Comment: cmp.Or(r.Fault, "Ended by "+string(r.Reason))})
	return game
}
