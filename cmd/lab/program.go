package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// kingmeProgram returns the program that was given, or else builds one.
func kingmeProgram(ctx context.Context, given string) (path string, remove func(), err error) {
	if given != "" {
		return given, func() {}, nil
	}
	dir, err := os.MkdirTemp("", "kingme-")
	if err != nil {
		return "", nil, err
	}
	path, remove = filepath.Join(dir, "kingme"), func() { os.RemoveAll(dir) }
	if said, err := exec.CommandContext(ctx, "go", "build", "-o", path, "github.com/kingme-draughts/kingme/cmd/kingme").CombinedOutput(); err != nil {
		remove()
		return "", nil, fmt.Errorf("cannot build kingme (%w): run this in its source folder, or give --kingme\n%s", err, said)
	}
	return path, remove, nil
}
