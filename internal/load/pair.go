package load

import (
	"context"
	"crypto/rand"
	"errors"
	"math"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/client"
	"github.com/kingme-draughts/kingme/internal/play"
)

// usualPlies is about the length of a game of random moves.
const usualPlies = 70

var errOver = errors.New("both players have seen the end")

// A pair is two players, who play one game after another.
type pair struct {
	run       *Run
	variant   draughts.Variant
	players   [2]*client.Client
	connected chan struct{} // closed when both first are
	arrived   func()
	lastMove  atomic.Int64 // when the latest move that was acknowledged was sent, in Unix nanoseconds
	due       time.Time    // of the last move; kept apart from its answer, so that a slow server gets no less load
}

func newPair(r *Run, number int) *pair {
	variants := draughts.Variants()
	p := &pair{run: r, variant: variants[number%len(variants)], connected: make(chan struct{})}
	p.arrived = sync.OnceFunc(func() { close(p.connected) })
	for side := range p.players {
		p.players[side] = &client.Client{
			Token: rand.Text(), HTTP: r.http,
			Server:   func() string { return r.Site.server(number + side) },
			Retrying: func(err error) { r.lastFailure.Store(err.Error()) },
		}
	}
	return p
}

func (p *pair) movedSince(t time.Time) bool {
	return p.lastMove.Load() > t.UnixNano()
}

// play resigns the first game at a random move, so that games end and begin
// from the start of a run as they would later on.
func (p *pair) play(ctx context.Context) error {
	for length := 1 + mathrand.IntN(usualPlies); ; length = math.MaxInt {
		if err := p.playGame(ctx, length); !errors.Is(err, errOver) {
			return err
		}
	}
}

func (p *pair) playGame(ctx context.Context, length int) error {
	created, err := p.players[draughts.White].Post(ctx, "/games", map[string]any{
		"variant": p.variant, "opponent": "friend", "clock": map[string]int{"seconds": 300, "increment": 3 + int(p.run.pace().Seconds())},
	})
	if err != nil {
		return err
	}
	g := &game{pair: p, id: created.ID, length: length, asked: -1}
	p.run.mu.Lock()
	p.run.games = append(p.run.games, g)
	p.run.mu.Unlock()
	if _, err := p.players[draughts.Black].Post(ctx, "/games/"+g.id+"/join", nil); err != nil {
		return err
	}

	sockets, ctx := errgroup.WithContext(ctx)
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	for side, player := range p.players {
		table := player.Table(g.id)
		sockets.Go(func() error {
			err := table.Watch(ctx, func(state client.Game) {
				if g.see(draughts.Side(side), state, func() { g.act(ctx, table, state) }) {
					end(errOver)
				}
			})
			if errors.Is(context.Cause(ctx), errOver) {
				return errOver
			}
			return err
		})
	}
	return sockets.Wait()
}

// A game is what its two players have been told.
type game struct {
	pair   *pair
	id     string
	length int // the ply at which to resign

	mu              sync.Mutex
	acknowledged    []string
	seen            [2]int // plies, by each side
	present, over   [2]bool
	asked           int       // the last ply at which a move was planned
	sent            time.Time // of that move
	lost, outOfTime bool
}

// see takes in an event, plans a call of act if it is that side's turn, and
// reports whether both have seen the end.
func (g *game) see(side draughts.Side, state client.Game, act func()) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	p := g.pair
	shared := min(state.Ply, len(g.acknowledged))
	g.lost = g.lost || state.Ply < g.seen[side] || !slices.Equal(state.Moves[:shared], g.acknowledged[:shared])
	if state.Ply > shared {
		g.acknowledged = append(g.acknowledged, state.Moves[shared:]...)
		p.run.moves.Add(1)
		p.lastMove.Store(g.sent.UnixNano())
	}
	if state.Ply > g.seen[side] && state.Turn == side {
		p.run.record(time.Since(g.sent))
	}
	g.seen[side], g.present[side], g.over[side] = state.Ply, true, state.Over()
	if g.present == [2]bool{true, true} {
		p.arrived()
	}
	if state.MyTurn() && state.Ply > g.asked {
		g.asked = state.Ply
		p.plan(act)
	}
	return g.over == [2]bool{true, true}
}

// plan calls act when the pair's next move is due.
func (p *pair) plan(act func()) {
	pace := p.run.pace()
	if p.due.IsZero() {
		go func() {
			<-p.run.began
			p.due = time.Now().Add(mathrand.N(pace))
			time.AfterFunc(time.Until(p.due), act)
		}()
		return
	}
	// After an outage, a pair makes up for at most one move.
	if earliest := time.Now().Add(-pace); p.due.Before(earliest) {
		p.due = earliest
	}
	p.due = p.due.Add(pace/2 + mathrand.N(pace))
	time.AfterFunc(time.Until(p.due), act)
}

func (g *game) act(ctx context.Context, table *client.Table, state client.Game) {
	g.mu.Lock()
	if state.Ply >= g.length {
		g.pair.due = g.pair.due.Add(-g.pair.run.pace()) // the next game's first move takes this one's place
		g.mu.Unlock()
		// If this fails for good, the pair is found stuck.
		_, _ = g.pair.players[state.Turn].Post(ctx, "/games/"+g.id+"/resign", nil)
		return
	}
	g.sent = time.Now()
	g.mu.Unlock()
	table.Move(state.Legal[mathrand.IntN(len(state.Legal))].Move, state.Ply)
}

// verify asks the server for the game.
func (g *game) verify(ctx context.Context) error {
	var stored client.Game
	err := g.pair.players[draughts.White].Get(ctx, "/games/"+g.id, &stored)
	if client.Refused(err, "not_found") {
		g.lost, err = true, nil
	}
	kept := stored.Moves[:min(len(stored.Moves), len(g.acknowledged))]
	g.lost = g.lost || !slices.Equal(kept, g.acknowledged)
	g.outOfTime = stored.Reason == play.OutOfTime
	return err
}
