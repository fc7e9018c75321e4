package main

import (
	"cmp"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/kingme-draughts/kingme/tablebase"
)

// dataFlag is the flag of every command that uses the data folder.
type dataFlag struct {
	Data string `type:"path" placeholder:"DIR" help:"Folder for games and endgame tables (default: kingme in your data folder)."`
}

func (f *dataFlag) dir() string { return cmp.Or(f.Data, filepath.Join(xdg.DataHome, "kingme")) }

func (f *dataFlag) tables() *tablebase.Tables {
	return tablebase.Open(filepath.Join(f.dir(), "tables"))
}
