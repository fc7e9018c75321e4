package train

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"

	"github.com/natefinch/atomic"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/eval"
)

// sample is a calm position, and the share of the points that its mover can expect.
type sample struct {
	board  eval.Board
	target float32
}

const sampleBytes = 28

func writeSamples(path string, samples []sample) error {
	file := make([]byte, 0, sampleBytes*len(samples))
	for _, s := range samples {
		for _, set := range [...]draughts.Squares{s.board.Own, s.board.Other, s.board.Kings} {
			file = binary.LittleEndian.AppendUint64(file, uint64(set))
		}
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(s.target))
	}
	return atomic.WriteFile(path, bytes.NewReader(file))
}

func appendSamples(samples []sample, path string) ([]sample, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(file)%sampleBytes != 0 {
		return nil, fmt.Errorf("%s is cut short: delete it, and its games will be played again", path)
	}
	set := func(at int) draughts.Squares { return draughts.Squares(binary.LittleEndian.Uint64(file[at:])) }
	for at := 0; at < len(file); at += sampleBytes {
		board := eval.Board{Own: set(at), Other: set(at + 8), Kings: set(at + 16)}
		samples = append(samples, sample{board, math.Float32frombits(binary.LittleEndian.Uint32(file[at+24:]))})
	}
	return samples, nil
}
