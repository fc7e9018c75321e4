package pdn_test

import (
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/pdn"
)

func TestAFileKeepsItsOwnNumbering(t *testing.T) {
	const plain, dotted = "1. 22-18 11-15 (1... 10-14) 2. 18x11 *", "1... 22-18 2. 11-15 (2. 10-14) 2... 18x11 *"
	for number, want := range map[string]string{"": dotted, "1.": plain, "1...": dotted, "1. ...": dotted, "1…": dotted} {
		text := `[GameType "21"] [FEN "W:W21-32:B1-12"] ` + number + " 22-18 11-15 (10-14) 18x11 *"
		game, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Read()
		if err != nil {
			t.Fatal(err)
		}
		var written strings.Builder
		if err := pdn.Write(&written, game); err != nil || !strings.Contains(written.String(), want) {
			t.Errorf("%q gives %s (%v), want %s", number, &written, err, want)
		}
	}
}
