package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/dxp"
	"github.com/kingme-draughts/kingme/internal/hub"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// The reasons for which a referee, and not the rules, ends a game.
const (
	Adjudicated draughts.Reason = "adjudication"
	OutOfTime   draughts.Reason = "time"
	IllegalMove draughts.Reason = "illegal_move"
	Hang        draughts.Reason = "hang"
	Crash       draughts.Reason = "crash"
	Abandoned   draughts.Reason = "abandoned"
)

var errOutOfTime = errors.New("its clock ran out")

// referee plays a game to its end. The only error is that of ctx.
func (b *board) referee(ctx context.Context, f fixture, game *draughts.Game) (*record, error) {
	played := newRecord(f)
	limits := [2]engine.Limits{b.A.Limit.Limits(), b.B.Limit.Limits()}
	judge := adjudicator{Adjudication: b.Adjudication}
	outcome := game.Outcome()
	for !outcome.Over() {
		p := game.Position()
		who, forced := engineOf(f.number, p.Turn()), len(p.Moves()) == 1
		reply, used, err := b.timeMove(ctx, who, game, limits[who])
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err == nil || errors.Is(err, errOutOfTime) {
			played.Usage[who].note(reply, used, forced)
		}
		if err == nil {
			err = game.Play(reply.Move)
		}
		if err != nil {
			outcome = draughts.LossFor(p.Turn(), reasonOf(err))
			if outcome.Reason != draughts.Resignation {
				played.Fault = fmt.Sprintf("%s forfeits (%s): %v", b.engines()[who].Name, outcome.Reason, err)
				b.dismiss(who)
			}
			break
		}
		limits[who].Clock = bot.Spend(limits[who].Clock, engine.Clock(b.engines()[who].Limit.Clock), used)
		if outcome = game.Outcome(); !outcome.Over() && !forced {
			outcome = judge.hear(p.Turn(), reply, game.Plies())
		}
	}
	played.finish(game, outcome)
	return played, nil
}

// timeMove measures a move as the referee sees it, from asking to the answer.
func (b *board) timeMove(ctx context.Context, who int, game *draughts.Game, limits engine.Limits) (hub.Reply, time.Duration, error) {
	ctx, cancel := b.patience(ctx, max(2*limits.Time, limits.Clock.Left+b.Margin))
	defer cancel()
	started := time.Now()
	reply, err := b.players[who].move(ctx, game, limits)
	used := time.Since(started)
	if left := limits.Clock.Left; err == nil && left > 0 && used > left+b.Margin {
		err = fmt.Errorf("%w: it took %v with %v left", errOutOfTime, used.Round(time.Microsecond), left.Round(time.Microsecond))
	}
	if err != nil && errors.Is(context.Cause(ctx), errTimedOut) && !errors.Is(err, errTimedOut) {
		err = context.Cause(ctx)
	}
	return reply, used, err
}

func reasonOf(fault error) draughts.Reason {
	switch {
	case errors.Is(fault, errOutOfTime):
		return OutOfTime
	case errors.Is(fault, errTimedOut):
		return Hang
	case errors.Is(fault, wire.ErrIllegal):
		return IllegalMove
	case errors.Is(fault, dxp.ErrResigned):
		return draughts.Resignation
	case errors.Is(fault, dxp.ErrLeft):
		return Abandoned
	}
	return Crash
}
