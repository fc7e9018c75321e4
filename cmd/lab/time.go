package main

import (
	"context"
	"fmt"
	"os"
	"regexp"

	"github.com/kingme-draughts/kingme/internal/timing"
)

type timeCmd struct {
	Only   string `arg:"" optional:"" help:"Time only the rows that match this regular expression, in any case, such as 'http.*hint'."`
	Kingme string `type:"existingfile" placeholder:"FILE" help:"The program to time. The default is to build it."`
}

func (c *timeCmd) Run(ctx context.Context) error {
	only, err := regexp.Compile("(?i)" + c.Only)
	if err != nil {
		return fmt.Errorf("cannot choose rows by %q: %w", c.Only, err)
	}
	program, remove, err := kingmeProgram(ctx, c.Kingme)
	if err != nil {
		return err
	}
	defer remove()
	return timing.Run(ctx, os.Stdout, program, only)
}
