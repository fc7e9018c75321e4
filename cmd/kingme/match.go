package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/match"
)

type matchCmd struct {
	A string `arg:"" help:"The engine to measure: level:N, 'hub:COMMAND', dxp:ADDRESS or dxp-listen:ADDRESS."`
	B string `arg:"" help:"Its opponent, in the same form."`

	variantFlag
	Games    *int          `placeholder:"100" help:"How many games, an even number: each opening is played with both colours. With --sprt, the default is 20000."`
	Parallel int           `default:"1" help:"Games at a time."`
	Seed     uint64        `default:"1" help:"Settles the openings, their order and the play of the levels."`
	Timeout  time.Duration `default:"30s" help:"How long an engine may take to start, or stay silent past its limit."`
	Margin   time.Duration `default:"0s" help:"How far a clock may be overrun without losing."`
	State    string        `placeholder:"FILE" help:"Keep each game here, and resume from the games that it has."`
	PDN      string        `name:"pdn" placeholder:"FILE" help:"Write the games here."`
	JSON     bool          `help:"Print the result as one JSON object."`

	Both  limitFlags `embed:"" group:"Limits for both engines"`
	SideA sideFlags  `embed:"" prefix:"a-" group:"Engine A (any limit here replaces all those for both)"`
	SideB sideFlags  `embed:"" prefix:"b-" group:"Engine B"`

	Openings string `group:"Openings" xor:"plies,balance" placeholder:"FILE" help:"A table with a fen or moves column, a FEN a line, or a .pdn file. The default is random openings."`
	Plies    *int   `group:"Openings" xor:"plies" placeholder:"6" help:"The length of a random opening."`
	Balance  *int   `group:"Openings" xor:"balance" placeholder:"50" help:"Keep a random opening if a quick search scores it within this many hundredths of a man; 0 keeps all."`

	SPRT      []float64 `group:"Ending early" name:"sprt" placeholder:"ELO0,ELO1" help:"Stop once it is clear which of the two is nearer to A's lead."`
	Alpha     float64   `group:"Ending early" default:"0.05" help:"The test's chance of passing at ELO0."`
	Beta      float64   `group:"Ending early" default:"0.05" help:"The test's chance of failing at ELO1."`
	DrawPlies int       `group:"Ending early" placeholder:"N" help:"Draw a game that both engines have found level for this many plies."`
	DrawScore int       `group:"Ending early" default:"10" help:"What counts as level, in hundredths of a man."`
	DrawAfter int       `group:"Ending early" default:"60" help:"The plies of a game before any count as level."`
	WinPlies  int       `group:"Ending early" placeholder:"N" help:"End a game that both engines have found decided for this many plies."`
	WinScore  int       `group:"Ending early" default:"300" help:"What counts as decided, in hundredths of a man."`
}

type limitFlags struct {
	Time  time.Duration `placeholder:"50ms" help:"Time for each move."`
	Clock match.Clock   `placeholder:"10s+100ms" help:"Time for the game, as [MOVES/]TIME[+INCREMENT]."`
	Nodes uint64        `placeholder:"N" help:"Nodes for each move."`
	Depth int           `placeholder:"N" help:"Depth for each move, in plies."`
}

func (f limitFlags) check(prefix string) error {
	return errors.Join(checkRange(prefix+"depth", f.Depth, 0, engine.MaxDepth), checkDuration(prefix+"time", f.Time, 0))
}

func checkDuration(flag string, value, lowest time.Duration) error {
	const highest = 1000 * time.Hour
	if value < lowest || value > highest {
		return fmt.Errorf("--%s must be from %v to %.0fh, not %v", flag, lowest, highest.Hours(), value)
	}
	return nil
}

type sideFlags struct {
	Name  string            `placeholder:"NAME" help:"What to call it."`
	Param map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"Set a Hub param; may be repeated."`
	Run   string            `placeholder:"COMMAND" help:"Start a DXP engine; {port} stands for its port."`
	Dir   string            `placeholder:"DIR" help:"The folder in which its command runs."`
	Limit limitFlags        `embed:""`
}

func (f *sideFlags) engine(spec string, both limitFlags) match.Engine {
	return match.Engine{Spec: spec, Name: cmp.Or(f.Name, spec), Run: f.Run, Dir: f.Dir, Params: f.Param, Limit: match.Limit(cmp.Or(f.Limit, both))}
}

func (c *matchCmd) match() (*match.Match, error) {
	const mostPlies, mostScore, mostParallel = 1000, 10000, 1024
	games := 100
	if c.SPRT != nil {
		games = 20_000
	}
	games = *cmp.Or(c.Games, &games)
	m := &match.Match{
		Settings: match.Settings{
			Variant: c.Variant, A: c.SideA.engine(c.A, c.Both), B: c.SideB.engine(c.B, c.Both),
			Openings: match.Openings{File: c.Openings}, Seed: c.Seed, Margin: c.Margin,
			Adjudication: match.Adjudication{DrawPlies: c.DrawPlies, DrawScore: c.DrawScore, DrawAfter: c.DrawAfter, WinPlies: c.WinPlies, WinScore: c.WinScore},
		},
		Pairs: games / 2, Parallel: c.Parallel, Timeout: c.Timeout, StateFile: c.State, PDNFile: c.PDN,
	}
	if m.A.Name == m.B.Name {
		m.A.Name, m.B.Name = m.A.Name+" (A)", m.B.Name+" (B)"
	}
	if c.Openings == "" {
		m.Openings = match.Openings{Plies: *cmp.Or(c.Plies, new(6)), Balance: *cmp.Or(c.Balance, new(50))}
	}
	var err error
	if m.Test, err = c.test(); games%2 != 0 {
		err = errors.Join(err, fmt.Errorf("--games must be even, not %d: each opening is played with both colours", games))
	}
	return m, errors.Join(err, c.Both.check(""), c.SideA.Limit.check("a-"), c.SideB.Limit.check("b-"),
		checkRange("games", games, 2, match.MaxGames), checkRange("parallel", c.Parallel, 1, mostParallel),
		checkDuration("timeout", c.Timeout, time.Millisecond), checkDuration("margin", c.Margin, 0),
		checkRange("plies", m.Openings.Plies, 0, mostPlies), checkRange("balance", m.Openings.Balance, 0, mostScore),
		checkRange("draw-plies", c.DrawPlies, 0, mostPlies), checkRange("draw-score", c.DrawScore, 0, mostScore),
		checkRange("draw-after", c.DrawAfter, 0, mostPlies),
		checkRange("win-plies", c.WinPlies, 0, mostPlies), checkRange("win-score", c.WinScore, 1, mostScore))
}

func (c *matchCmd) test() (*match.SPRT, error) {
	const largest = 1000
	if c.SPRT == nil {
		return nil, nil
	}
	if rising := len(c.SPRT) == 2 && -largest <= c.SPRT[0] && c.SPRT[0] < c.SPRT[1] && c.SPRT[1] <= largest; !rising {
		return nil, fmt.Errorf("--sprt takes two rising Elo differences within ±%d, such as 0,10", largest)
	}
	if chances := min(c.Alpha, c.Beta) > 0 && max(c.Alpha, c.Beta) < 0.5; !chances {
		return nil, errors.New("--alpha and --beta must be between 0 and 0.5")
	}
	return &match.SPRT{Elo0: match.Elo(c.SPRT[0]), Elo1: match.Elo(c.SPRT[1]), Alpha: c.Alpha, Beta: c.Beta}, nil
}

func (c *matchCmd) Run(ctx context.Context, out *console) error {
	m, err := c.match()
	if err != nil {
		return err
	}
	progress := newMatchProgress(out.stderr, 2*m.Pairs)
	m.Progress, m.Notice = progress.show, progress.notice
	summary, err := m.Run(ctx)
	progress.close()
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		if err = errors.New("interrupted; with --state, a match can be resumed"); c.State != "" {
			err = errors.New("interrupted; the same command resumes the match")
		}
	}
	if summary.Games == 0 {
		return err
	}
	return errors.Join(err, out.print(c.JSON, summary, describeMatch(summary)))
}
