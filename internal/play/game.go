package play

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// A Player identifies whoever holds a seat. It is never empty.
type Player string

// Opponent is the kind of a game.
type Opponent string

// The kinds of game.
const (
	Computer Opponent = "computer"
	Local    Opponent = "local"  // two people at one device, who share one identity
	Friend   Opponent = "friend" // a person or a bot, who joins
)

// The endings that the rules know nothing of.
const (
	OutOfTime   draughts.Reason = "time"
	Abandonment draughts.Reason = "abandonment" // the loser left, and the winner claimed
	CalledOff   draughts.Reason = "aborted"

	// Aborted is the status of a game that was called off, and has no result.
	Aborted draughts.Status = "aborted"
)

// A Seat is one side's place. Without a holder it is free, or the computer's.
type Seat struct {
	Holder Player `json:"holder,omitempty"`
	Name   string `json:"name,omitempty"` // as it was when they sat down
	Bot    bool   `json:"bot,omitempty"`
}

// state is all that is stored of a game besides its moves.
type state struct {
	Variant  draughts.Variant `json:"variant"`
	StartFEN string           `json:"start,omitempty"` // empty for the usual men
	First    draughts.Side    `json:"first"`
	Opponent Opponent         `json:"opponent"`
	Level    engine.Level     `json:"level,omitempty"`  // 0 without a computer
	Ballot   int              `json:"ballot,omitempty"` // how many first moves were drawn by lot
	Lobby    bool             `json:"lobby,omitempty"`
	Created  time.Time        `json:"created"`
	Updated  time.Time        `json:"updated"`
	Players  [2]Seat          `json:"players"` // by side
	Clock    Clock            `json:"clock,omitzero"`
	Offer    Offer            `json:"offer,omitzero"`
	Declined []Offer          `json:"declined,omitempty"` // since the last move
	Rematch  string           `json:"rematch,omitempty"`  // the ID of the game that followed
	Ending   draughts.Outcome `json:"ending,omitzero"`    // one that does not follow from the moves
}

// A Game is one revision of a game, with who is connected to it. Many
// goroutines may share it, so nothing in it may be changed.
type Game struct {
	ID       string
	Revision int // grows with every change
	state

	Start, Position draughts.Position
	Outcome         draughts.Outcome
	Plies           int
	Rules           *draughts.Game // takes any loss in Ending for a resignation
	History         []Ply
	Connected       [2]bool // by side, in a game with a friend

	moves  string               // History as it is stored, each move followed by a space
	gone   [2]time.Time         // since when each side has not been connected
	uptime func() time.Duration // what the clock runs on
	now    time.Duration        // the uptime, in a draft
	memo   *memo
}

type memo struct {
	once sync.Once
	text []byte
}

// Encoded calls encode only once, however many watchers want the text.
func (g *Game) Encoded(encode func(*Game) []byte) []byte {
	g.memo.once.Do(func() { g.memo.text = encode(g) })
	return g.memo.text
}

// Seats returns the sides that player may move for.
func (g *Game) Seats(player Player) []draughts.Side {
	seats := []draughts.Side{}
	for side, seat := range g.Players {
		if seat.Holder == player {
			seats = append(seats, draughts.Side(side))
		}
	}
	return seats
}

func (g *Game) seated(player Player) bool {
	return g.Players[draughts.White].Holder == player || g.Players[draughts.Black].Holder == player
}

// unheld returns the side without a holder, if there is one.
func (g *Game) unheld() (draughts.Side, bool) {
	if g.Players[draughts.White].Holder == "" {
		return draughts.White, true
	}
	return draughts.Black, g.Players[draughts.Black].Holder == ""
}

// Computer returns the side that the computer plays, if it plays.
func (g *Game) Computer() (draughts.Side, bool) {
	side, _ := g.unheld()
	return side, g.Opponent == Computer
}

// FreeSeat returns the side that a newcomer would take, if one may.
func (g *Game) FreeSeat() (draughts.Side, bool) {
	side, free := g.unheld()
	return side, free && g.live()
}

// live reports an unfinished game between people.
func (g *Game) live() bool {
	return g.Opponent == Friend && !g.Outcome.Over()
}

// Listed reports whether the game is on offer in the lobby.
func (g *Game) Listed() bool {
	_, free := g.FreeSeat()
	return free && g.Lobby
}

// Thinking reports whether the game is waiting for the computer's move.
func (g *Game) Thinking() bool {
	side, plays := g.Computer()
	return plays && !g.Outcome.Over() && side == g.Position.Turn()
}

// sideOf returns the side that a seated player acts for: their own or, holding
// both, the one to move.
func (g *Game) sideOf(player Player) draughts.Side {
	turn := g.Position.Turn()
	if g.Players[turn].Holder == player {
		return turn
	}
	return turn.Opponent()
}

// CanUndo reports whether player has anything to take back or, from a friend, to ask back.
func (g *Game) CanUndo(player Player) bool {
	switch {
	case !g.seated(player), g.Ending.Reason == OutOfTime:
		return false
	case g.Opponent == Friend:
		_, free := g.FreeSeat()
		return g.live() && !free && g.lastPlyOf(player) >= 0
	default:
		return g.Ending.Over() || g.lastPlyOf(player) >= 0
	}
}

// Abortable reports whether a game with a friend may still be called off, as it
// may until both have moved.
func (g *Game) Abortable() bool {
	return g.live() && g.Plies < g.Ballot+2
}

// lastPlyOf returns the index of the latest move that player chose, or -1.
func (g *Game) lastPlyOf(player Player) int {
	for i, ply := range slices.Backward(g.History[g.Ballot:]) {
		if g.Players[ply.Before.Turn()].Holder == player {
			return g.Ballot + i
		}
	}
	return -1
}

// draft returns a copy to make the next revision from.
func (g *Game) draft(now time.Duration) *Game {
	next := *g
	next.Rules, next.now = g.Rules.Clone(), now
	next.History = append(make([]Ply, 0, len(g.History)+1), g.History...) // room for one move, where append would double it
	return &next
}

// stamp turns a draft into the next revision.
func (g *Game) stamp() {
	g.Revision++
	g.Updated = time.Now().UTC().Truncate(time.Millisecond)
	turn, plies, wasOver := g.Position.Turn(), g.Plies, g.Outcome.Over()
	g.derive()
	if g.Plies != plies || g.Outcome.Over() != wasOver {
		g.Clock.stop(turn, g.now)
		g.lapseOffers(turn)
	}
	if _, free := g.FreeSeat(); !free && !g.Outcome.Over() && g.Plies > g.Ballot {
		g.Clock.start(g.now)
	}
}

// derive brings up to date what follows from Rules and Ending.
func (g *Game) derive() {
	g.Position, g.Outcome, g.Plies = g.Rules.Position(), g.Ending, g.Rules.Plies()
	if !g.Ending.Over() {
		g.Outcome = g.Rules.Outcome()
	}
}

func (g *Game) play(text string) error {
	ply, err := ReadPly(g.Rules.Position(), text)
	if err != nil {
		return err
	}
	g.History = append(g.History, ply)
	return g.Rules.Play(ply.Move)
}

// move plays a new move, which was lag on its way.
func (g *Game) move(text string, lag time.Duration) error {
	turn := g.Rules.Position().Turn()
	if err := g.play(text); err != nil {
		return err
	}
	g.moves += g.History[len(g.History)-1].String() + " "
	g.Clock.press(turn, g.now-lag)
	return nil
}

// end ends the game other than by a move.
func (g *Game) end(outcome draughts.Outcome) error {
	g.Ending = outcome
	if winner, won := outcome.Winner(); won {
		return g.Rules.Resign(winner.Opponent())
	}
	if outcome.Status == draughts.Draw {
		return g.Rules.AgreeDraw()
	}
	return nil
}

func (g *Game) lose(side draughts.Side, reason draughts.Reason) error {
	return g.end(draughts.LossFor(side, reason))
}

func (g *Game) agreeDraw() error {
	return g.end(draughts.Outcome{Status: draughts.Draw, Reason: draughts.Agreement})
}

func (g *Game) abort() error {
	return g.end(draughts.Outcome{Status: Aborted, Reason: CalledOff})
}

// undo takes back a resignation or an agreed draw, or else player's latest move
// and the reply to it.
func (g *Game) undo(player Player) {
	if g.Ending.Over() {
		g.Ending = draughts.Outcome{}
		g.Rules.Undo()
		return
	}
	g.History = g.History[:g.lastPlyOf(player)]
	for g.Rules.Plies() > len(g.History) {
		g.Rules.Undo()
	}
	g.moves = strings.Join(strings.SplitAfter(g.moves, " ")[:len(g.History)], "")
}
