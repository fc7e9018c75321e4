package play

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/store"
)

func (g *Game) record() (store.Game, error) {
	text, err := json.Marshal(&g.state)
	return store.Game{ID: g.ID, Revision: g.Revision, State: string(text), Moves: g.moves}, err
}

// keys leaves out the alarm.
func (g *Game) keys() store.Keys {
	return store.Keys{
		White: string(g.Players[draughts.White].Holder), Black: string(g.Players[draughts.Black].Holder),
		Live: g.live(), Listed: g.Listed(),
	}
}

// restore replays a record. An earlier revision, if known is not nil, spares it
// the moves that they share.
func (s *Service) restore(record store.Game, known *Game) (*Game, error) {
	g := &Game{ID: record.ID, Revision: record.Revision, moves: record.Moves, uptime: s.store.LastUptime}
	if err := g.replay(record.State, known); err != nil {
		// Not wrapped: it must not pass for a fault in the caller's move.
		return nil, fmt.Errorf("the record of game %s is damaged: %s", record.ID, err.Error())
	}
	return g, nil
}

func (g *Game) replay(state string, known *Game) (err error) {
	if err := json.Unmarshal([]byte(state), &g.state); err != nil {
		return err
	}
	g.Start = g.Variant.Start().WithTurn(g.First)
	if g.StartFEN != "" {
		if g.Start, err = g.Variant.ParseFEN(g.StartFEN); err != nil {
			return err
		}
	}
	rest := g.moves
	if known != nil && !known.Ending.Over() && strings.HasPrefix(rest, known.moves) {
		earlier := known.draft(0)
		g.Rules, g.History, rest = earlier.Rules, earlier.History, rest[len(known.moves):]
	} else {
		g.Rules = draughts.NewGame(g.Start)
	}
	for move := range strings.FieldsSeq(rest) {
		if err := g.play(move); err != nil {
			return err
		}
	}
	err = g.end(g.Ending)
	g.derive()
	return err
}
