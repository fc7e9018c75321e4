package hub

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/bot"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// Serve is the engine's end of the protocol. It returns at quit, at the end of
// the input or of ctx, and never because of what a line holds.
func Serve(ctx context.Context, in io.Reader, out io.Writer, params Params) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	params.lines, params.ponder = 1, true
	s := &server{params: params, game: draughts.NewGame(params.Variant.Start()), out: out, fail: fail}
	defer s.stopSearch()

	lines := wire.NewReader(in, '\n', maxLineBytes).Stream(ctx)
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case received := <-lines:
			switch {
			case errors.Is(received.Err, io.EOF):
				return nil
			case errors.Is(received.Err, wire.ErrTooLong):
				s.game = nil // only pos grows with a game
				s.complain(received.Err)
			case received.Err != nil:
				return received.Err
			default:
				s.receive(ctx, received.Text)
			}
		}
	}
	if err := context.Cause(ctx); errors.Is(err, errOutput) {
		return err
	}
	return nil
}

var errOutput = errors.New("writing to the client")

type server struct {
	params Params
	bot    *bot.Bot       // nil until it is needed
	game   *draughts.Game // nil after a pos that was refused
	limits engine.Limits  // of the coming search
	search *search        // the last one started

	outLock sync.Mutex
	out     io.Writer
	fail    context.CancelCauseFunc
}

func (s *server) send(lines ...string) {
	s.outLock.Lock()
	defer s.outLock.Unlock()
	if _, err := io.WriteString(s.out, strings.Join(lines, "\n")+"\n"); err != nil {
		s.fail(fmt.Errorf("%w: %w", errOutput, err))
	}
}

func (s *server) complain(err error) { s.send("error" + arg("message", err)) }

func (s *server) receive(ctx context.Context, text string) {
	l, err := parseLine(text)
	// Only these three read values. To the rest, a malformed argument is an unknown one.
	if err == nil || !slices.Contains([]string{"set-param", "pos", "level"}, l.command) {
		err = s.obey(ctx, l)
	}
	if err != nil {
		s.complain(fmt.Errorf("%s: %w", l.command, err))
		if l.command == "pos" {
			s.game = nil // a move for the position before would be worse than none
		}
	}
}

func (s *server) obey(ctx context.Context, l line) (err error) {
	switch l.command {
	case "hub":
		s.send("id" + arg("name", bot.Name) + arg("version", version()))
		s.send(append(s.params.declarations(), "wait")...)
	case "set-param":
		return s.setParam(l)
	case "init":
		if err := s.params.Bot.Suit(s.params.Variant); err != nil {
			s.complain(err)
		}
		s.newGame(ctx)
		s.send("ready")
	case "new-game":
		s.newGame(ctx)
	case "pos":
		s.stopSearch()
		s.game, err = parsePos(s.params.Variant, l)
	case "level":
		s.limits, err = parseLevel(s.limits, l)
	case "go":
		s.stopSearch()
		s.startSearch(ctx, l)
	case "ponder-hit":
		if s.search != nil {
			s.search.ponderHit()
		}
	case "stop":
		s.stopSearch()
	case "ping":
		s.send("pong")
	case "quit":
		s.fail(nil)
	}
	return err
}

func (s *server) setParam(l line) error {
	before := s.params
	if err := s.params.set(l.args["name"], l.args["value"]); err != nil {
		return err
	}
	if s.params.Bot != before.Bot {
		s.bot = nil
	}
	if s.params.Variant != before.Variant {
		s.game = draughts.NewGame(s.params.Variant.Start())
	}
	return nil
}

func (s *server) newGame(ctx context.Context) {
	s.stopSearch()
	s.readyBot().NewGame(ctx, s.params.Variant, nil)
}

func (s *server) readyBot() *bot.Bot {
	if s.bot == nil {
		s.bot = bot.New(s.params.Bot)
	}
	return s.bot
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "dev"
}
