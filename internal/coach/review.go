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
		if game = Resume(game); game.Plies() == 0 {
			lines, err := c.search(ctx, game, engine.Limits{Nodes: glance})
			if err != nil {
				return err
			}
			best = lines[0]
		}
		played, err := c.lineOf(ctx, game, move, glance)
		if err != nil {
			return err
		}
		purse += pursePerPly
		p := game.Position()
		verdict, reply := grade(p, best, played, glance), replyIn(played)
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

// replyIn returns the rest of a line after its first move, from the other side.
func replyIn(line engine.Line) engine.Line {
	reply := engine.Line{Score: -line.Score, PV: line.PV[1:]}
	if len(reply.PV) > 0 {
		reply.Move = reply.PV[0]
	}
	return reply
}
