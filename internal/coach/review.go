package coach

import (
	"context"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

// Close looks are paid for from a purse of nodes that each ply adds to, so a
// game full of mistakes takes little longer than any other.
const (
	startingPurse = 2_500_000
	pursePerPly   = 65_000
)

// suspectCost is the drop in chances, at a glance, that earns a close look.
const suspectCost = 0.06

// Review judges the moves of a game in order, and calls emit with each verdict
// as soon as it has it. With the same tables, a game always gets the same review.
func (c Coach) Review(ctx context.Context, record *draughts.Game, emit func(Verdict) error) error {
	game, purse := draughts.NewGame(record.Start()), uint64(startingPurse)
	var best engine.Line
	for _, move := range record.Moves() {
		if game = reopened(game); game.Plies() == 0 {
			lines, err := c.search(ctx, game, engine.Limits{Nodes: glance})
			if err != nil {
				return err
			}
			best = lines[0]
		}
		reply, err := c.replyTo(ctx, game, move, glance)
		if err != nil {
			return err
		}
		purse += pursePerPly
		p, played := game.Position(), leadingTo(move, reply)
		verdict := grade(p, best, played, glance)
		if verdict.Judgement.Faulty() || verdict.Judgement == Good && cost(p, best, played) >= suspectCost {
			nodes := min(CloseLook, purse/4)
			purse -= 3 * nodes
			if verdict, reply, err = c.judge(ctx, game, move, nodes); err != nil {
				return err
			}
		}
		if err := emit(verdict); err != nil {
			return err
		}
		if err := game.Play(move); err != nil {
			return err
		}
		best = reply
	}
	return nil
}
