package server

import (
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/opening"
	"github.com/kingme-draughts/kingme/internal/play"
)

// headView is what a game shows both in full and in a list.
type headView struct {
	ID       string          `json:"id"`
	Opponent play.Opponent   `json:"opponent"`
	Level    int             `json:"level"`
	Seats    []draughts.Side `json:"seats"`
	Computer *draughts.Side  `json:"computer,omitempty"`
	FreeSeat *draughts.Side  `json:"freeSeat,omitempty"`
	Players  playersView     `json:"players"`
	Lobby    bool            `json:"lobby"`
	Ballot   bool            `json:"ballot"`
	Created  time.Time       `json:"created"`
	Updated  time.Time       `json:"updated"`
}

type playersView struct {
	White profileView `json:"white"`
	Black profileView `json:"black"`
}

// progressView is what changes in a game, apart from its position.
type progressView struct {
	Revision  int             `json:"revision"`
	Ply       int             `json:"ply"`
	Thinking  bool            `json:"thinking"`
	CanAbort  bool            `json:"canAbort"`
	Connected []draughts.Side `json:"connected"`
	Opening   string          `json:"opening,omitempty"`
	Countdown *countdownView  `json:"countdown,omitempty"`
	Clock     *clockView      `json:"clock,omitempty"`
	Offer     *offerView      `json:"offer,omitempty"`
	ClaimIn   *int64          `json:"claimIn,omitempty"`
	Rematch   string          `json:"rematch,omitempty"`
}

type gameView struct {
	headView
	progressView
	First   draughts.Side `json:"first"`
	Moves   []string      `json:"moves"`
	CanUndo bool          `json:"canUndo"`
	positionView
	Start   diagramView `json:"start"`
	History []plyView   `json:"history"`
}

type summaryView struct {
	headView
	Variant draughts.Variant `json:"variant"`
	Status  draughts.Status  `json:"status"`
	Reason  draughts.Reason  `json:"reason"`
	Plies   int              `json:"plies"`
	Clock   *clockView       `json:"clock,omitempty"`
	diagramView
}

// challengeView is a game in the lobby.
type challengeView struct {
	headView
	Variant   draughts.Variant `json:"variant"`
	FEN       string           `json:"fen,omitempty"` // unless it is the usual start
	Clock     *clockView       `json:"clock,omitempty"`
	Connected []draughts.Side  `json:"connected"`
}

// diagramView is enough of a position to draw it.
type diagramView struct {
	FEN    string        `json:"fen"`
	Turn   draughts.Side `json:"turn"`
	Pieces []pieceView   `json:"pieces"`
}

type countdownView struct {
	Reason draughts.Reason `json:"reason"`
	Left   int             `json:"left"`
	Limit  int             `json:"limit"`
}

type clockView struct {
	Seconds   int   `json:"seconds,omitempty"`
	Increment int   `json:"increment"`
	Days      int   `json:"days,omitempty"`
	White     int64 `json:"white"` // milliseconds left
	Black     int64 `json:"black"`
	Running   bool  `json:"running"`
}

type offerView struct {
	Kind play.OfferKind `json:"kind"`
	By   draughts.Side  `json:"by"`
}

func viewHead(g *play.Game, viewer play.Player) headView {
	white, black := g.Players[draughts.White], g.Players[draughts.Black]
	view := headView{
		ID: g.ID, Opponent: g.Opponent, Level: int(g.Level), Seats: g.Seats(viewer), Lobby: g.Listed(), Ballot: g.Ballot > 0,
		Players: playersView{profileView{white.Name, white.Bot}, profileView{black.Name, black.Bot}},
		Created: g.Created, Updated: g.Updated,
	}
	if side, plays := g.Computer(); plays {
		view.Computer = &side
	}
	if side, free := g.FreeSeat(); free {
		view.FreeSeat = &side
	}
	return view
}

func viewProgress(g *play.Game) progressView {
	view := progressView{
		Revision: g.Revision, Ply: g.Plies, Thinking: g.Thinking(), CanAbort: g.Abortable(), Connected: viewConnected(g),
		Opening: opening.Name(g.Rules), Clock: viewClock(g), Rematch: g.Rematch,
	}
	if countdown, running := g.Rules.Countdown(); running && !g.Outcome.Over() {
		view.Countdown = new(countdownView(countdown))
	}
	if g.Offer.Kind != "" {
		view.Offer = &offerView{g.Offer.Kind, g.Offer.By}
	}
	if wait, coming := g.UntilClaim(); coming {
		view.ClaimIn = new(wait.Milliseconds())
	}
	return view
}

func viewConnected(g *play.Game) []draughts.Side {
	sides := []draughts.Side{}
	for side, connected := range g.Connected {
		if connected {
			sides = append(sides, draughts.Side(side))
		}
	}
	return sides
}

func viewClock(g *play.Game) *clockView {
	if !g.Clock.Timed() {
		return nil
	}
	view := &clockView{
		White: g.TimeLeft(draughts.White).Milliseconds(), Black: g.TimeLeft(draughts.Black).Milliseconds(), Running: g.Clock.Running,
	}
	if g.Clock.PerMove {
		view.Days = int(g.Clock.Base / day)
	} else {
		view.Seconds, view.Increment = int(g.Clock.Base/time.Second), int(g.Clock.Increment/time.Second)
	}
	return view
}

func viewGame(g *play.Game, viewer play.Player) gameView {
	view := gameView{
		headView: viewHead(g, viewer), progressView: viewProgress(g), positionView: viewPosition(g.Position, g.Outcome),
		First: g.Start.Turn(), CanUndo: g.CanUndo(viewer),
		Start: viewDiagram(g.Start), Moves: make([]string, g.Plies), History: make([]plyView, g.Plies),
	}
	for i, ply := range g.History {
		view.History[i] = viewPly(ply)
		view.Moves[i] = view.History[i].Move
	}
	return view
}

func viewSummaries(games []*play.Game, viewer play.Player) []summaryView {
	views := make([]summaryView, len(games))
	for i, g := range games {
		views[i] = summaryView{
			headView: viewHead(g, viewer), diagramView: viewDiagram(g.Position), Clock: viewClock(g),
			Variant: g.Variant, Status: g.Outcome.Status, Reason: g.Outcome.Reason, Plies: g.Plies,
		}
	}
	return views
}

func viewChallenge(g *play.Game, viewer play.Player) challengeView {
	return challengeView{headView: viewHead(g, viewer), Variant: g.Variant, FEN: g.StartFEN, Clock: viewClock(g), Connected: viewConnected(g)}
}

func viewDiagram(p draughts.Position) diagramView {
	return diagramView{FEN: p.FEN(), Turn: p.Turn(), Pieces: viewPieces(p)}
}
