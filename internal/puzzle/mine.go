package puzzle

import (
	"context"
	"math/rand/v2"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/tablebase"
)

// A game is left once it is this lopsided.
const lopsided engine.Score = 130

const (
	shuffling = 8 // the plies of a draw count after which a game is left
	apart     = 6 // the fewest plies between two puzzles of one game
)

// A Miner adds puzzles to a collection, one game at a time. What it finds
// depends on the collection, the target and the tables alone, so a run can resume.
type Miner struct {
	collection *Collection
	engine     *engine.Engine
	mix        *mix
}

// NewMiner returns a miner that aims at a good mix of target puzzles. The tables may be nil.
func NewMiner(c *Collection, target int, tables *tablebase.Tables) *Miner {
	m := &Miner{collection: c, engine: engine.New(engine.Options{HashMB: 4, Tables: tables}), mix: newMix(target)}
	for _, p := range c.Puzzles {
		m.mix.add(p)
	}
	return m
}

// Game plays the collection's next game and adds its puzzles. After an error
// the collection is as it was, and the miner is spent.
func (m *Miner) Game(ctx context.Context) error {
	c := m.collection
	found, err := m.play(ctx, rand.New(rand.NewPCG(c.Seed, uint64(c.Games))))
	if err == nil {
		c.Games, c.Puzzles = c.Games+1, append(c.Puzzles, found...)
	}
	return err
}

// play lets the quick levels choose the moves, and at each turn examines the
// blunders that were there to be made.
func (m *Miner) play(ctx context.Context, rng *rand.Rand) (found []Puzzle, err error) {
	m.engine.Reset()
	game := draughts.NewGame(m.collection.Variant.Start())
	for next := 0; !game.Outcome().Over(); {
		if count, running := game.Countdown(); running && count.Limit-count.Left >= shuffling {
			break
		}
		candidates := shotsAllowed(game.Position())
		punishment, goesOn, err := m.advance(ctx, game, rng)
		if err != nil || !goesOn {
			return found, err
		}
		if game.Plies() < next {
			continue
		}
		for _, guess := range append(candidates, punishment...) {
			p, ok, err := m.examine(ctx, guess)
			if err != nil {
				return nil, err
			}
			if ok {
				m.mix.add(p)
				found, next = append(found, p), game.Plies()+apart
				break
			}
		}
	}
	return found, nil
}

// shotsAllowed returns the shots that the moves of a position walk into.
func shotsAllowed(p draughts.Position) (shots []Puzzle) {
	for _, m := range p.Moves() {
		if line := shot(p.Play(m)); len(line) > 0 {
			shots = append(shots, Puzzle{Start: p.Play(m), Line: line})
		}
	}
	return shots
}

// advance plays a move. A blunder is taken back, so that the game stays close
// and reaches its ending, and is returned with its likely punishment: this is
// where puzzles with quiet moves come from.
func (m *Miner) advance(ctx context.Context, game *draughts.Game, rng *rand.Rand) (punishment []Puzzle, goesOn bool, err error) {
	move, err := m.engine.Play(ctx, game, engine.Level(2+rng.IntN(5)), rng)
	if err != nil {
		return nil, false, err
	}
	if err := game.Play(move); err != nil {
		return nil, false, err
	}
	score, line, err := follow(ctx, m.engine, game, scoutNodes)
	if err != nil || -score < winning {
		return nil, true, err
	}
	if plies := untilPlain(game.Position(), line); plies > 0 && -score >= decisive {
		punishment = []Puzzle{{Start: game.Position(), Line: line[:plies]}}
	}
	game.Undo()
	best, err := search(ctx, m.engine, game, scoutNodes, 1)
	if err != nil {
		return nil, false, err
	}
	return punishment, -best.Score < lopsided, game.Play(best.Move)
}

// examine searches a guess ever more deeply, for as long as it looks like a
// puzzle that the mix has room for.
func (m *Miner) examine(ctx context.Context, guess Puzzle) (p Puzzle, ok bool, err error) {
	if choices(guess.Start) == 1 || !m.mix.wants(guess) {
		return p, false, nil
	}
	for _, nodes := range []uint64{siftNodes, confirmNodes} {
		if p, err = solve(ctx, m.engine, guess.Start, nodes); err != nil || len(p.Line) == 0 || !m.mix.wants(p) {
			return p, false, err
		}
	}
	ok, err = holds(ctx, m.engine, p)
	return p, ok, err
}
