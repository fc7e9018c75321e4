package web

import (
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/internal/puzzle/endgame"
)

func TestEveryThemeAndEndingIsExplained(t *testing.T) {
	for _, variant := range draughts.Variants() {
		for _, theme := range puzzle.AllThemes() {
			for _, part := range []string{"", ".about"} {
				wording(t, "theme."+string(theme)+part, variant)
			}
		}
		for _, ending := range endgame.Of(variant) {
			for _, part := range []string{"", ".idea", ".hint"} {
				wording(t, "ending."+ending.Name+part, variant)
			}
		}
	}
}
