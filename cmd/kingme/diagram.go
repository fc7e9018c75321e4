package main

import (
	"io"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/diagram"
)

type diagramCmd struct {
	variantFlag
	FEN    *string       `placeholder:"FEN" help:"The position, such as W:W21-32:B1-12. The default is the official start."`
	Bottom draughts.Side `default:"white" placeholder:"white|black" help:"The side at the bottom. The default is white."`
}

func (c *diagramCmd) Run(out *console) error {
	p, err := positionOf(c.Variant, c.FEN)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out.stdout, diagram.SVG(p, diagram.Options{Flipped: c.Bottom == draughts.Black}))
	return err
}
