package server

import (
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/puzzle"
)

// An attempt is the moves made so far in a puzzle or an ending.
type attempt struct {
	game *draughts.Game
	line []plyView // by the routes that were really taken
}

type attemptView struct {
	Verdict   puzzle.Verdict `json:"verdict"`
	Remark    puzzle.Remark  `json:"remark"`
	Start     diagramView    `json:"start"`
	Line      []plyView      `json:"line"`
	Tally     puzzle.Tally   `json:"tally"`
	Hint      *plyView       `json:"hint,omitempty"`
	ToGo      int            `json:"toGo,omitempty"`
	Countdown *countdownView `json:"countdown,omitempty"`
	Position  positionView   `json:"position"`
}

// readAttempt plays both sides' moves, of which the player's must be the last.
func readAttempt(start draughts.Position, moves string) (*attempt, error) {
	a := &attempt{game: draughts.NewGame(start), line: []plyView{}}
	for i, text := range strings.Fields(moves) {
		if a.game.Outcome().Over() {
			return nil, badRequest("moves: the game was over before ply %d, %.80q", i+1, text)
		}
		ply, err := play.ReadPly(a.game.Position(), text)
		if err != nil {
			return nil, err
		}
		if err := a.game.Play(ply.Move); err != nil {
			return nil, err
		}
		a.line = append(a.line, viewPly(ply))
	}
	if plies := a.game.Plies(); plies > 0 && plies%2 == 0 {
		return nil, badRequest("moves: give both sides' moves so far, ending with the %s move to be judged", start.Turn())
	}
	return a, nil
}

// view plays the judgement's reply, and shows where that leaves the attempt.
func (a *attempt) view(j puzzle.Judgement) attemptView {
	game := a.game
	for i, ply := range viewMoves(game.Position(), j.Reply) {
		if game.Play(j.Reply[i]) != nil {
			break // a draw rule has ended the game sooner than the line
		}
		a.line = append(a.line, ply)
	}
	view := attemptView{
		Verdict: j.Verdict, Remark: j.Remark, ToGo: j.ToGo, Start: viewDiagram(game.Start()), Line: a.line,
		Tally: puzzle.TallyOf(game.Start(), game.Moves()), Position: viewPosition(game.Position(), game.Outcome()),
	}
	if j.Verdict == puzzle.Asking && !game.Outcome().Over() {
		view.Hint = &viewMoves(game.Position(), []draughts.Move{j.Hint})[0]
		if countdown, running := game.Countdown(); running {
			view.Countdown = new(countdownView(countdown))
		}
	}
	return view
}
