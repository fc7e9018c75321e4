package server

import (
	"encoding/json"
	"fmt"

	"github.com/kingme-draughts/kingme/internal/play"
)

// stateView is a game without its past, for a watcher who knows that already.
type stateView struct {
	ID string `json:"id"`
	progressView
	turnView
	Last *plyView `json:"last,omitempty"`
}

// told is what a watcher was last sent of a game.
type told struct {
	revision int32
	waiting  bool // a seat was free
}

func toldOf(g *play.Game) told {
	_, waiting := g.FreeSeat()
	return told{int32(g.Revision), waiting}
}

// encodeEvent writes the state alone if it follows on from what the viewer was
// told, and else the whole game.
func encodeEvent(g *play.Game, viewer play.Player, before told) []byte {
	if now := toldOf(g); before.revision == 0 || now.revision > before.revision+1 || now.waiting != before.waiting || g.Outcome.Over() {
		return encode(struct {
			Type string `json:"type"`
			gameView
		}{"game", viewGame(g, viewer)})
	}
	// The viewer's own fields take the place of the shared text's opening brace.
	shared := g.Encoded(encodeState)[1:]
	own := fmt.Appendf(make([]byte, 0, len(shared)+64), `{"type":"state","seats":%s,"canUndo":%t,`, encode(g.Seats(viewer)), g.CanUndo(viewer))
	return append(own, shared...)
}

func encodeState(g *play.Game) []byte {
	view := stateView{ID: g.ID, progressView: viewProgress(g), turnView: viewTurn(g.Position, g.Outcome)}
	if g.Plies > 0 {
		view.Last = new(viewPly(g.History[g.Plies-1]))
	}
	return encode(&view)
}

// encode is for views, which hold nothing that cannot be encoded.
func encode(view any) []byte {
	text, _ := json.Marshal(view)
	return text
}
