package eval

import (
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
)

func evaluate(t *testing.T, v draughts.Variant, fen string) int {
	t.Helper()
	p, err := v.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return Embedded(v).Evaluate(p, new(Terms))
}

func TestEmbeddedWeightsKnowTheBasics(t *testing.T) {
	for _, c := range []struct {
		name            string
		variant         draughts.Variant
		fen             string
		lowest, highest int
	}{
		{"a level start", draughts.American, "B:W21-32:B1-12", -20, 20},
		{"a level start", draughts.Russian, "W:W21-32:B1-12", -20, 20},
		{"a level start", draughts.International, "W:W31-50:B1-20", -20, 20},
		{"a man up", draughts.American, "W:W21-32:B1-9,11,12", 60, 160},
		{"a man down", draughts.Russian, "B:W21-32:B1-9,11,12", -160, -60},
		{"a man up", draughts.International, "W:W31-50:B1-17,19,20", 60, 160},
		{"three pieces seldom beat a king", draughts.International, "W:WK46,K48,35:BK1", -80, 80},
	} {
		if score := evaluate(t, c.variant, c.fen); score < c.lowest || score > c.highest {
			t.Errorf("%v, %s: %d", c.variant, c.name, score)
		}
	}
}

func TestBothColoursAreJudgedAlike(t *testing.T) {
	for v, fens := range map[draughts.Variant][2]string{
		draughts.American:      {"W:W14,K19,27:B3,K8,12", "B:B19,K14,6:W30,K25,21"},
		draughts.International: {"W:W27,K33,45:B3,K8,12", "B:B24,K18,6:W48,K43,39"},
	} {
		if white, black := evaluate(t, v, fens[0]), evaluate(t, v, fens[1]); white != black {
			t.Errorf("%v: %d for White, %d for Black", v, white, black)
		}
	}
}

func TestAFullBoardHasAScore(t *testing.T) {
	if score := evaluate(t, draughts.International, "W:WK1-49:B"); score <= 0 || score > maxScore {
		t.Errorf("got %d", score)
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	file, err := Embedded(draughts.Russian).MarshalBinary()
	if err != nil || !slices.Equal(file, russian) {
		t.Fatalf("the weights do not survive a round trip: %v", err)
	}
	changed := func(at int) []byte {
		damaged := slices.Clone(file)
		damaged[at]++
		return damaged
	}
	for cause, damaged := range map[string][]byte{
		"not a file of": []byte("hello"),
		"cut short":     file[:len(file)-1],
		"damaged":       changed(len(file) / 2),
		"this version":  changed(12),
	} {
		if _, err := Parse(damaged); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestEmbeddedWeightsStayUnder12MB(t *testing.T) {
	if size := len(american) + len(russian) + len(international); size > 12e6 {
		t.Errorf("they take %d bytes", size)
	}
}

func TestABlendIsHalfway(t *testing.T) {
	w, other := NewWeights(draughts.Russian), NewWeights(draughts.Russian)
	w.Pairs[0], other.Pairs[0], other.Scales[0] = NewPair(10, -3), NewPair(-20, -5), 0
	if w.Blend(other); w.Pairs[0] != NewPair(-5, -4) || w.Scales[0] != FullScale/2 {
		t.Errorf("got %x and %d", w.Pairs[0], w.Scales[0])
	}
}
