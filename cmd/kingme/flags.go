package main

import (
	"errors"
	"fmt"

	"github.com/kingme-draughts/kingme/draughts"
)

type variantFlag struct {
	Variant draughts.Variant `required:"" predictor:"variant" placeholder:"NAME" help:"The rules: american, russian or international."`
}

// positionFlags are the flags of every command that works on a position.
type positionFlags struct {
	variantFlag
	FEN      *string            `placeholder:"FEN" help:"The position, such as W:W21-32:B1-12. The default is the official start."`
	Notation *draughts.Notation `enum:"numeric,algebraic" placeholder:"numeric|algebraic" help:"How to write squares. The default is the variant's custom."`
	JSON     bool               `help:"Print one JSON object a line."`
}

func (f *positionFlags) notation() draughts.Notation {
	if f.Notation == nil {
		return draughts.Customary
	}
	return *f.Notation
}

// line writes moves that follow one another from p.
func (f *positionFlags) line(p draughts.Position, moves []draughts.Move) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i], p = f.notation().Move(p, m), p.Play(m)
	}
	return texts
}

// Validate is called by kong.
func (f *positionFlags) Validate() error {
	if f.notation() == draughts.Algebraic && f.Variant.Rules().Size != 8 {
		return errors.New("--notation algebraic is for the 8×8 board; the squares of 10×10 have numbers only")
	}
	return nil
}

func (f *positionFlags) position() (draughts.Position, error) { return positionOf(f.Variant, f.FEN) }

// positionOf reads a --fen, which need not be given.
func positionOf(v draughts.Variant, fen *string) (draughts.Position, error) {
	if fen == nil {
		return v.Start(), nil
	}
	return v.ParseFEN(*fen)
}

func checkRange(flag string, value, lowest, highest int) error {
	if value < lowest || value > highest {
		return fmt.Errorf("--%s must be from %d to %d, not %d", flag, lowest, highest, value)
	}
	return nil
}
