package dxp

import (
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/wire"
)

func newPlayer(v draughts.Variant, depth int) (*Player, *[]Record) {
	records := new([]Record)
	return &Player{
		Variant: v,
		Bot:     bot.New(bot.Settings{Options: engine.Options{HashMB: 1}, Level: engine.MaxLevel}),
		Limits:  engine.Limits{Depth: depth, Clock: engine.Clock{Left: time.Hour}},
		Notice:  func(string) {},
		Finished: func(r Record) error {
			*records = append(*records, r)
			return nil
		},
	}, records
}

// follow returns the initiator's end, and a wait for the follower to finish.
func follow(t *testing.T, p *Player) (net.Conn, func() error) {
	near, far := net.Pipe()
	t.Cleanup(func() { near.Close(); far.Close() })
	_ = near.SetDeadline(time.Now().Add(time.Minute))
	var follower errgroup.Group
	follower.Go(func() error { return p.Follow(t.Context(), far) })
	return near, follower.Wait
}

func TestBothEndsPlayWholeGamesWithBothColours(t *testing.T) {
	for _, v := range draughts.Variants() {
		initiator, asked := newPlayer(v, 1)
		follower, followed := newPlayer(v, 3)
		conn, wait := follow(t, follower)
		if err := initiator.Initiate(t.Context(), conn, v.Start(), draughts.White, 2); err != nil {
			t.Fatal(err)
		}
		if err := wait(); err != nil || len(*asked) != 2 || len(*followed) != 2 {
			t.Fatalf("%v: %d and %d games, %v", v, len(*asked), len(*followed), err)
		}
		for i, ours := range *asked {
			theirs := (*followed)[i]
			if !ours.Game.Outcome().Over() || ours.Game.Outcome() != theirs.Game.Outcome() || !slices.Equal(ours.Game.Moves(), theirs.Game.Moves()) ||
				ours.Side != draughts.Side(i) || theirs.Side == ours.Side {
				t.Errorf("%v, game %d: %v as %v, and %v as %v", v, i+1, ours.Game.Outcome(), ours.Side, theirs.Game.Outcome(), theirs.Side)
			}
		}
	}
}

func TestTheInitiatorEndsAGameAtItsLimitOfMoves(t *testing.T) {
	initiator, asked := newPlayer(draughts.Russian, 1)
	initiator.Limits.Clock.MovesToGo = 3
	follower, _ := newPlayer(draughts.Russian, 1)
	conn, _ := follow(t, follower)
	err := initiator.Initiate(t.Context(), conn, draughts.Russian.Start(), draughts.White, 2)
	if err != nil || (*asked)[0].Game.Plies() != 6 || (*asked)[1].Game.Plies() != 6 {
		t.Errorf("%v, %v", *asked, err)
	}
}

func TestAFollowerAnswersAllThatItIsSent(t *testing.T) {
	follower, records := newPlayer(draughts.International, 2)
	conn, wait := follow(t, follower)
	replies := wire.NewReader(conn, 0, maxMessageBytes)
	answer, request := "Akingme"+strings.Repeat(" ", 26), "R01"+paddedName+"Z000000"
	for _, step := range [][2]string{
		{"?\x00\x00Chello\x00" + strings.Repeat("M", 500) + "\x00R02" + paddedName + "Z001000A", answer + "1"},
		{request + "BW" + startBoard[:32], answer + "2"},
		{"B001W", "K2"},
		{request + "A", answer + "0"},
		{request + "A", answer + "2"},
		{"M0000322200", "Cillegal move"},
		{"M00003228", "Cbad message: it is cut short"},
		{"M0000322800", "M"},
		{"B002Z", "K2"},
		{"B001Z", "K0"},
		{"", "M"},
		{"B001W", "K0"},
		{"M0000312700", "M"},
		{"E11", "E01"},
	} {
		if step[0] != "" {
			_, _ = io.WriteString(conn, step[0]+"\x00")
		}
		if got, err := replies.Read(); err != nil || !strings.HasPrefix(got, step[1]) {
			t.Fatalf("%q: got %q, %v; want %q", step[0], got, err, step[1])
		}
	}
	want := draughts.Outcome{Status: draughts.BlackWon, Reason: draughts.Resignation}
	if err := wait(); err != nil || (*records)[0].Game.Outcome() != want || (*records)[0].Game.Plies() != 2 {
		t.Errorf("%v, %v", *records, err)
	}
}

func TestADrawStandsWhenTheInitiatorsOwnMoveMakesIt(t *testing.T) {
	// Two kings against one are drawn after ten plies, and the tenth is Black's.
	start, err := draughts.International.ParseFEN("W:WK1,K2:BK46")
	if err != nil {
		t.Fatal(err)
	}
	initiator, asked := newPlayer(draughts.International, 6)
	follower, _ := newPlayer(draughts.International, 6)
	conn, _ := follow(t, follower)
	if err := initiator.Initiate(t.Context(), conn, start, draughts.Black, 1); err != nil {
		t.Fatal(err)
	}
	if game := (*asked)[0].Game; game.Outcome().Reason != draughts.TwoAgainstKing || game.Plies() != 10 {
		t.Errorf("%v after %d plies", game.Outcome(), game.Plies())
	}
}

func TestChatIsShownWheneverItComes(t *testing.T) {
	initiator, _ := newPlayer(draughts.International, 1)
	var heard []string
	initiator.Notice = func(text string) { heard = append(heard, text) }
	// The messages come a byte at a time, as TCP allows.
	said := iotest.OneByteReader(strings.NewReader("Cone\x00A" + paddedName + "0\x00Ctwo\x00E10\x00"))
	err := initiator.Initiate(t.Context(), script{io.NopCloser(said), io.Discard}, draughts.International.Start(), draughts.Black, 1)
	if err != nil || !slices.Equal(heard, []string{"chat: one", "chat: two"}) {
		t.Errorf("%q, %v", heard, err)
	}
}
