package server

import (
	"math"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/coach"
	"github.com/kingme-draughts/kingme/internal/guide"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/web"
)

// longestLine is the most plies that are shown of a best line.
const longestLine = 16

type adviceView struct {
	Move   string       `json:"move"`
	Reason coach.Reason `json:"reason,omitzero"`
	Line   []plyView    `json:"line,omitempty"`
}

type verdictView struct {
	Played     plyView         `json:"played"`
	Judgement  coach.Judgement `json:"judgement"`
	Chances    float64         `json:"chances"`
	Cost       float64         `json:"cost"`
	Best       adviceView      `json:"best"`
	Fault      coach.Reason    `json:"fault,omitzero"`
	Tip        tipView         `json:"tip,omitzero"`
	Refutation []plyView       `json:"refutation,omitempty"`
	Clear      bool            `json:"clear,omitempty"`
}

type tipView struct {
	Title string `json:"title"`
	Path  string `json:"path"`
}

type outlookView struct {
	Chances float64         `json:"chances"`
	Lines   []bestLineView  `json:"lines"`
	Depth   int             `json:"depth,omitempty"`
	Exact   bool            `json:"exact,omitempty"`
	Status  draughts.Status `json:"status,omitempty"`
	Reason  draughts.Reason `json:"reason,omitempty"`
}

type bestLineView struct {
	Score int       `json:"score"`           // for White
	Plies int       `json:"plies,omitempty"` // to the end, in a forced win
	Line  []plyView `json:"line"`
}

func viewMoves(p draughts.Position, moves []draughts.Move) (plies []plyView) {
	for _, move := range moves {
		plies = append(plies, viewPly(play.Ply{Before: p, Move: move, Route: p.Routes(move)[0]}))
		p = p.Play(move)
	}
	return plies
}

func thousandths(share float64) float64 { return math.Round(1000*share) / 1000 }

func viewAdvice(p draughts.Position, advice coach.Advice) adviceView {
	return adviceView{Move: p.FormatMove(advice.Move), Reason: advice.Reason, Line: viewMoves(p, advice.Line)}
}

func viewVerdict(v coach.Verdict, language string) verdictView {
	plies := viewMoves(v.Before, append([]draughts.Move{v.Move}, v.Refutation...))
	return verdictView{
		Played: plies[0], Judgement: v.Judgement, Chances: thousandths(v.Chances), Cost: thousandths(v.Cost),
		Best: viewAdvice(v.Before, v.Best), Fault: v.Fault, Tip: viewTip(web.Guide(language), v.Before.Variant(), v.Fault.Tip),
		Refutation: plies[1:], Clear: v.Clear,
	}
}

func viewTip(learn *guide.Guide, v draughts.Variant, tip coach.Tip) tipView {
	for _, page := range learn.Pages {
		for _, lesson := range page.Lessons {
			if lesson.Anchor == string(tip) && page.Kind == guide.Strategy && slices.Contains(page.Variants, v) {
				return tipView{Title: lesson.Title, Path: page.Path() + "#" + lesson.Anchor}
			}
		}
	}
	return tipView{}
}

func viewOutlook(p draughts.Position, outlook coach.Outlook) outlookView {
	view := outlookView{Chances: thousandths(outlook.Chances), Depth: outlook.Depth, Exact: outlook.Exact}
	for _, line := range outlook.Lines {
		shown := bestLineView{Score: int(line.Score), Line: viewMoves(p, line.PV[:min(len(line.PV), longestLine)])}
		if shown.Plies, _ = line.Score.Plies(); p.Turn() == draughts.Black {
			shown.Score = -shown.Score
		}
		view.Lines = append(view.Lines, shown)
	}
	return view
}

func viewGameOver(outcome draughts.Outcome) outlookView {
	chances := map[draughts.Status]float64{draughts.WhiteWon: 1, draughts.Draw: 0.5}[outcome.Status]
	return outlookView{Chances: chances, Lines: []bestLineView{}, Status: outcome.Status, Reason: outcome.Reason}
}
