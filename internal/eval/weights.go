package eval

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"github.com/kingme-draughts/kingme/draughts"
)

// The fixed points of the weights.
const (
	Man       = 100 // the score of a man
	Precision = 8   // steps of a weight to one point of score
	FullScale = 64
	maxScore  = 5000
)

// Pair is an opening and an ending weight, packed so that one addition sums both.
type Pair int32

// NewPair rounds two weights, given in points of score.
func NewPair(early, late float64) Pair {
	const limit = 1 << 13 // leaves room to sum
	fixed := func(x float64) Pair { return Pair(min(max(math.Round(x*Precision), -limit), limit)) }
	return fixed(early)<<16 + fixed(late)
}

// split returns the opening and the ending weight, in steps.
func (p Pair) split() (early, late int) { return int(p+1<<15) >> 16, int(int16(p)) }

// Weights is a variant's trained evaluation.
type Weights struct {
	Layout *Layout
	Pairs  []Pair  // as Layout lays them out
	Scales []uint8 // by MaterialIndex, out of FullScale: small where a lead seldom wins
	// Odds is the score at which the logarithm of the mover's odds is 1, in the
	// games that the weights were fitted to.
	Odds float32
}

// NewWeights returns an evaluation that knows nothing but to count pieces.
func NewWeights(v draughts.Variant) *Weights {
	layout := LayoutOf(v)
	return &Weights{layout, make([]Pair, layout.Size), bytes.Repeat([]byte{FullScale}, Materials), Man}
}

// Evaluate returns the worth of p for the side to move, in hundredths of a
// man. It works in t.
func (w *Weights) Evaluate(p draughts.Position, t *Terms) int {
	w.Layout.Describe(w.Layout.View(p), t)
	var sum Pair
	for _, i := range t.Weights[:t.Count] {
		sum += w.Pairs[i]
	}
	early, late := sum.split()
	score := early*t.Phase + late*(FullPhase-t.Phase) + t.Lead*Man*Precision*FullPhase
	return min(max(score*int(w.Scales[t.Material])/(Precision*FullPhase*FullScale), -maxScore), maxScore)
}

// Blend moves w halfway to other weights of the same variant. The noise of two
// fits partly cancels.
func (w *Weights) Blend(other *Weights) {
	for i := range w.Pairs {
		early, late := w.Pairs[i].split()
		otherEarly, otherLate := other.Pairs[i].split()
		w.Pairs[i] = NewPair(float64(early+otherEarly)/2/Precision, float64(late+otherLate)/2/Precision)
	}
	for i := range w.Scales {
		w.Scales[i] = uint8((int(w.Scales[i]) + int(other.Scales[i]) + 1) / 2)
	}
}

// header starts a file of weights. The pairs follow, then the scales.
type header struct {
	Magic    [8]byte
	Variant  uint32
	Pairs    uint32
	Odds     float32
	Checksum uint32 // of all that follows
}

var magic = [8]byte([]byte("kingmew1"))

// MarshalBinary writes the weights as a file.
func (w *Weights) MarshalBinary() ([]byte, error) {
	body := make([]byte, 0, 4*len(w.Pairs)+len(w.Scales))
	for _, pair := range w.Pairs {
		body = binary.LittleEndian.AppendUint32(body, uint32(pair))
	}
	body = append(body, w.Scales...)
	file, err := binary.Append(nil, binary.LittleEndian,
		header{magic, uint32(w.Layout.Variant), uint32(len(w.Pairs)), w.Odds, crc32.ChecksumIEEE(body)})
	return append(file, body...), err
}

// Parse reads a file of weights.
func Parse(file []byte) (*Weights, error) {
	var h header
	size, err := binary.Decode(file, binary.LittleEndian, &h)
	if err != nil || h.Magic != magic || int(h.Variant) >= len(layouts) {
		return nil, errors.New("not a file of kingme weights")
	}
	w, body := NewWeights(draughts.Variant(h.Variant)), file[size:]
	if int(h.Pairs) != len(w.Pairs) {
		return nil, fmt.Errorf("the file has %d weights, but this version of kingme uses %d", h.Pairs, len(w.Pairs))
	}
	if len(body) != 4*len(w.Pairs)+len(w.Scales) || crc32.ChecksumIEEE(body) != h.Checksum {
		return nil, errors.New("the file of weights is cut short or damaged")
	}
	for i := range w.Pairs {
		w.Pairs[i] = Pair(binary.LittleEndian.Uint32(body[4*i:]))
	}
	copy(w.Scales, body[4*len(w.Pairs):])
	w.Odds = h.Odds
	return w, nil
}
