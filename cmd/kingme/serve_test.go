package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestServeIsTheDefaultAndKeepsGamesInTheDataFolder(t *testing.T) {
	home := t.TempDir()
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", home)
	xdg.Reload()

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		err := run(ctx, []string{"--addr", "127.0.0.1:0", "--no-build-tables"}, &console{stdout: stdout, stderr: io.Discard})
		stdout.CloseWithError(err)
		stopped <- err
	}()

	var url string
	if _, err := fmt.Fscanf(printed, "Play at %s\n", &url); err != nil {
		t.Fatal(err)
	}
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("the home page has status %d", response.StatusCode)
	}
	interrupt()
	if err := <-stopped; err != nil {
		t.Errorf("stopping: %v", err)
	}
	if _, err := os.Stat(filepath.Join(home, "kingme", "kingme.db")); err != nil {
		t.Error(err)
	}
}
