package dxp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// Address completes "HOST:PORT", ":PORT" or "PORT". The protocol has no
// authentication, so a missing host is the loopback one.
func Address(text string) (string, error) {
	if !strings.Contains(text, ":") {
		text = ":" + text
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil || port == "" || strings.Trim(port, "0123456789") != "" {
		return "", fmt.Errorf("%q is not an address such as 127.0.0.1:27531", strings.TrimPrefix(text, ":"))
	}
	if host == "" {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port), nil
}

// Accept waits for a connection. If ctx ends first, it closes the listener.
func Accept(ctx context.Context, listener net.Listener) (net.Conn, error) {
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	conn, err := listener.Accept()
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return conn, err
}

var errClosed = errors.New("the other side closed the connection")

// link is a connection that carries messages.
type link struct {
	variant draughts.Variant
	out     io.Writer
	inbox   <-chan wire.Received
	stop    context.CancelFunc
	heard   func(chat)
}

func newLink(conn io.ReadWriter, v draughts.Variant, heard func(chat)) *link {
	ctx, stop := context.WithCancel(context.Background())
	return &link{v, conn, wire.NewReader(conn, 0, maxMessageBytes).Stream(ctx), stop, heard}
}

func (l *link) send(m message) error {
	_, err := io.WriteString(l.out, m.String()+"\x00")
	return err
}

// incoming is a message, or as much as could be made of a bad one.
type incoming struct {
	message
	fault error
}

// open parses what was received. Its error is the end of the connection.
func (l *link) open(received wire.Received) (incoming, error) {
	switch {
	case errors.Is(received.Err, wire.ErrTooLong):
		return incoming{fault: received.Err}, nil
	case received.Err != nil:
		return incoming{}, errClosed
	}
	m, fault := parse(l.variant, received.Text)
	if text, ok := m.(chat); ok { // which may come at any time
		l.heard(text)
	}
	return incoming{m, fault}, nil
}

func (l *link) receive(ctx context.Context) (incoming, error) {
	select {
	case received := <-l.inbox:
		return l.open(received)
	case <-ctx.Done():
		return incoming{}, context.Cause(ctx)
	}
}

// await skips other messages until one of type T comes. what is its name.
func await[T message](ctx context.Context, l *link, what string) (wanted T, err error) {
	last := "nothing"
	for {
		in, err := l.receive(ctx)
		if err != nil {
			return wanted, fmt.Errorf("expected %s, but got %s: %w", what, last, err)
		}
		if in.fault != nil {
			last = "a " + in.fault.Error()
		} else if m, ok := in.message.(T); ok {
			return m, nil
		} else {
			last = fmt.Sprintf("%q", in.message)
		}
	}
}

// request asks for a game, and returns the follower's name.
func (l *link) request(ctx context.Context, request gameRequest) (string, error) {
	if err := l.send(request); err != nil {
		return "", err
	}
	answer, err := await[gameAnswer](ctx, l, "GAMEACC")
	switch {
	case err != nil || answer.code == accepted:
		return answer.name, err
	case answer.code == wrongVersion:
		return "", fmt.Errorf("%s does not speak version 01", answer.name)
	case answer.code == noGames:
		return "", fmt.Errorf("%s takes no games", answer.name)
	}
	return "", fmt.Errorf("%s refuses this game: check its variant and clock", answer.name)
}

// end ends the game, in place of a move of side, and waits for the agreement.
func (l *link) end(ctx context.Context, outcome draughts.Outcome, side draughts.Side, last bool) (gameEnd, error) {
	end := gameEnd{noReason, last}
	switch winner, won := outcome.Winner(); {
	case won && winner == side:
		end.reason = iWin
	case won:
		end.reason = iLose
	case outcome.Over():
		end.reason = itsADraw
	}
	if err := l.send(end); err != nil {
		return end, err
	}
	return await[gameEnd](ctx, l, "GAMEEND")
}
