package dxp

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/wire"
)

// script is a follower that says its lines, whatever it is told.
type script struct {
	io.ReadCloser
	io.Writer
}

func TestAClientNamesWhatCameInPlaceOfAMove(t *testing.T) {
	for said, want := range map[string]error{
		"Chello\x00B001W\x00?\x00M0000322800\x00": nil,
		"M0000322200\x00":                         wire.ErrIllegal,
		"M00003228\x00":                           wire.ErrIllegal,
		"E10\x00":                                 ErrResigned,
		"E20\x00":                                 ErrLeft,
		"":                                        errClosed,
	} {
		game := draughts.NewGame(draughts.International.Start())
		c := NewClient(script{io.NopCloser(strings.NewReader("A" + paddedName + "0\x00" + said)), io.Discard}, draughts.International)
		if err := c.NewGame(t.Context(), game, draughts.White, engine.Clock{}); err != nil {
			t.Fatal(err)
		}
		if _, err := c.Move(t.Context(), game); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", said, err, want)
		}
		c.Close()
	}
}

func TestAClientAsksNoMoreOfAFollowerThatHasStopped(t *testing.T) {
	accept, game := "A"+paddedName+"0\x00", draughts.NewGame(draughts.International.Start())
	c := NewClient(script{io.NopCloser(strings.NewReader(accept + "E01\x00" + accept)), io.Discard}, draughts.International)
	defer c.Close()
	if err := errors.Join(c.NewGame(t.Context(), game, draughts.Black, engine.Clock{}), c.EndGame(t.Context(), game.Outcome())); err != nil {
		t.Fatal(err)
	}
	if err := c.NewGame(t.Context(), game, draughts.Black, engine.Clock{}); err == nil {
		t.Error("it asked for another game")
	}
}
