package dxp

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/wire"
)

var (
	paddedName = "Anna" + strings.Repeat(" ", 28)
	startBoard = strings.Repeat("z", 20) + strings.Repeat("e", 10) + strings.Repeat("w", 20)
	examples   = map[string]message{
		"R01" + paddedName + "Z060075A":               gameRequest{"Anna", draughts.Black, engine.Clock{Left: time.Hour, MovesToGo: 75}, draughts.International.Start()},
		"R01" + paddedName + "W.25000BZ" + startBoard: gameRequest{"Anna", draughts.White, engine.Clock{Left: 15 * time.Second}, draughts.International.Start().WithTurn(draughts.Black)},
		"R01" + paddedName + "W1.5000A":               gameRequest{"Anna", draughts.White, engine.Clock{Left: 90 * time.Second}, draughts.International.Start()},
		"A" + paddedName + "2":                        gameAnswer{"Anna", notThisGame},
		"M0012061100":                                 move{12, wire.Move{6, 11}},
		"M001205250422122320":                         move{12, wire.Move{5, 25, 22, 12, 23, 20}},
		"E21":                                         gameEnd{itsADraw, true},
		"Cgood luck":                                  chat("good luck"),
		"B005Z":                                       backRequest{5, draughts.Black},
		"K2":                                          backRefused,
	}
)

func TestMessages(t *testing.T) {
	for text, want := range examples {
		if got, err := parse(draughts.International, text); err != nil || !reflect.DeepEqual(got, want) || want.String() != text {
			t.Errorf("%q: read %#v, %v; wrote %q", text, got, err, want)
		}
	}
}

func FuzzMessage(f *testing.F) {
	for text := range examples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := parse(draughts.International, text)
		if err != nil {
			return
		}
		if again, err := parse(draughts.International, m.String()); err != nil || again.String() != m.String() {
			t.Errorf("%q comes back as %q, %v", m, again, err)
		}
	})
}

func TestAnAddressIsOnLoopbackUnlessItNamesAHost(t *testing.T) {
	for text, want := range map[string]string{"27531": "127.0.0.1:27531", ":0": "127.0.0.1:0", "[::1]:7": "[::1]:7", "localhost": "", "": ""} {
		if got, err := Address(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestAStartWithBlackToMoveIsSpeltOut(t *testing.T) {
	if text := (gameRequest{start: draughts.American.Start()}).String(); !strings.Contains(text, "000BZzzz") {
		t.Errorf("got %q", text)
	}
}
