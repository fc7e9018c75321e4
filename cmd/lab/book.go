package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/opening"
	"github.com/kingme-draughts/kingme/internal/train/grow"
)

type bookCmd struct {
	Variant   draughts.Variant `required:"" placeholder:"NAME" help:"american, russian or international."`
	File      string           `required:"" type:"path" help:"The book, which need not exist yet."`
	Positions int              `required:"" help:"The size to grow it to."`
	Nodes     uint64           `default:"1000000" help:"For each position's search."`
	Threads   int              `default:"1"`
}

func (c *bookCmd) Run(ctx context.Context) error {
	text, err := os.ReadFile(c.File)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	book, err := opening.ParseBook(c.Variant, text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	e := engine.New(engine.Options{HashMB: 64, Threads: c.Threads})
	for len(book) < c.Positions {
		if added, err := grow.Add(ctx, book, c.Variant, e, c.Nodes); !added {
			return err
		}
		if text, err = book.MarshalText(); err != nil {
			return err
		}
		if err := atomic.WriteFile(c.File, bytes.NewReader(text)); err != nil {
			return err
		}
		if len(book)%100 == 0 {
			fmt.Println(len(book), "positions")
		}
	}
	return nil
}
