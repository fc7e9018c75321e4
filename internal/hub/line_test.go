package hub

import (
	"maps"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
)

func TestTheIncrementComesBeforeTheMove(t *testing.T) {
	limits := engine.Limits{Clock: engine.Clock{Left: 10 * time.Second, Increment: time.Second / 2, MovesToGo: 7}}
	const args = " moves=7 time=9.5 inc=0.5"
	l, _ := parseLine("level" + args)
	if got, err := parseLevel(engine.Limits{}, l); err != nil || got != limits || formatLevel(limits) != args {
		t.Errorf("read %+v, %v; wrote %q", got, err, formatLevel(limits))
	}
}

func TestATimeMayHaveADecimalComma(t *testing.T) {
	l, _ := parseLine("level time=291,500 inc=0,250")
	want := engine.Clock{Left: 291750 * time.Millisecond, Increment: time.Second / 4}
	if got, err := parseLevel(engine.Limits{}, l); err != nil || got.Clock != want {
		t.Errorf("read %+v, %v", got, err)
	}
}

func FuzzLine(f *testing.F) {
	f.Add(`pos start moves="32-28 17-22 28x17x22"`)
	f.Add("pos pos=" + alphabet.Format(draughts.International.Start()))
	f.Add(`level depth=3 nodes=1e4 move-time=0.1 moves=4 time=-1 inc=2 infinite a=""`)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parseLine(text)
		if err != nil {
			return
		}
		written := "command"
		for name, value := range l.args {
			l.args[name] = unquotable.Replace(value)
			written += arg(name, value)
		}
		if again, err := parseLine(written); err != nil || !maps.Equal(again.args, l.args) {
			t.Errorf("%q comes back as %q, %v", l.args, again.args, err)
		}
		limits, err := parseLevel(engine.Limits{}, l)
		if err == nil && (l.has("time") && limits.Clock.Left <= 0 || l.has("move-time") && limits.Time <= 0) {
			t.Errorf("%q gives no limit: %+v", text, limits)
		}
		if game, err := parsePos(draughts.International, l); err == nil {
			l.args["moves"] = formatMoves(draughts.International, game.Moves()...)
			if again, err := parsePos(draughts.International, l); err != nil || again.Position() != game.Position() {
				t.Errorf("the moves of %q do not come back: %v", text, err)
			}
		}
	})
}
