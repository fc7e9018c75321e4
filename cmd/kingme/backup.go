package main

import (
	"context"
	"fmt"
	"os"

	"github.com/kingme-draughts/kingme/internal/store"
)

type backupCmd struct {
	File string `arg:"" type:"path" help:"The file to write, which must be new."`
	databaseFlags
}

func (c *backupCmd) Run(ctx context.Context, out *console) error {
	if _, err := os.Lstat(c.File); err == nil {
		return fmt.Errorf("%s already exists: name a new file", c.File)
	}
	backUp, from, restore := store.BackUpSQLite, c.dir(), "put it in an empty data folder as kingme.db"
	if c.Database != "" {
		backUp, from, restore = store.BackUpPostgres, c.Database, "use pg_restore on an empty database"
	}
	if err := backUp(ctx, from, c.File); err != nil {
		return fmt.Errorf("%s was not written: %w", c.File, err)
	}
	fmt.Fprintf(out.stderr, "Wrote %s. To restore it, %s.\n", c.File, restore)
	return nil
}
