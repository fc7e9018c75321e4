package main

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/internal/client"
	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

const botToken = "a-secret-of-the-bot's-own"

func person(url string) *client.Client {
	return &client.Client{Server: func() string { return url }, Token: "a secret of the person's own", HTTP: http.DefaultClient}
}

// seatEngine runs kingme seat with our own Hub engine, until the function that it returns is called.
func seatEngine(t *testing.T, flags ...string) (stop func() string) {
	ctx, interrupt := context.WithCancel(t.Context())
	var printed strings.Builder
	stopped := make(chan error, 1)
	args := append(append([]string{"seat", "--token", botToken}, flags...), os.Args[0], "as", "hub")
	go func() { stopped <- run(ctx, args, &console{stdout: &printed, stderr: io.Discard}) }()
	return func() string {
		interrupt()
		if err := <-stopped; err != nil {
			t.Errorf("kingme seat: %v", err)
		}
		return printed.String()
	}
}

// playOut makes the first legal move at each turn, until done.
func playOut(t *testing.T, c *client.Client, id string, done func(client.Game) bool) (g client.Game) {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	table := c.Table(id)
	err := table.Watch(ctx, func(latest client.Game) {
		if g = latest; done(g) {
			stop()
		} else if g.MyTurn() {
			table.Move(g.Legal[0].Move, g.Ply)
		}
	})
	if !done(g) {
		t.Fatalf("after %q: %v", g.Moves, err)
	}
	return g
}

func TestASeatedEnginePlaysAnInvitationAndItsRematch(t *testing.T) {
	url := servertest.Start(t)
	ann := person(url)
	g, err := ann.Post(t.Context(), "/games", map[string]any{"variant": "international", "opponent": "friend"})
	if err != nil {
		t.Fatal(err)
	}
	stop := seatEngine(t, "--server", url+"/games/"+g.ID, "--time", "2ms")
	if ended := playOut(t, ann, g.ID, func(g client.Game) bool { return g.Over() }); ended.Status != "black_won" {
		t.Errorf("the game ended %s", ended.Status)
	}
	next := g
	for ; next.ID == g.ID && err == nil; time.Sleep(5 * time.Millisecond) {
		next, err = ann.Post(t.Context(), "/games/"+g.ID+"/rematch", nil)
	}
	playOut(t, ann, next.ID, func(g client.Game) bool { return g.Ply >= 3 })
	if printed := stop(); !strings.Contains(printed, g.ID+" as black: black_won") {
		t.Errorf("it printed %q", printed)
	}
}

func TestASeatedEngineKeepsAChallengeInTheLobby(t *testing.T) {
	url := servertest.Start(t)
	ann := person(url)
	stop := seatEngine(t, "--server", url, "--variant", "american", "--seconds", "10", "--increment", "0")
	defer stop()
	var lobby struct{ Challenges []client.Game }
	for deadline := time.Now().Add(time.Minute); len(lobby.Challenges) == 0; time.Sleep(5 * time.Millisecond) {
		if err := ann.Get(t.Context(), "/lobby", &lobby); err != nil || time.Now().After(deadline) {
			t.Fatalf("no challenge: %v", err)
		}
	}
	id := lobby.Challenges[0].ID
	if _, err := ann.Post(t.Context(), "/games/"+id+"/join", nil); err != nil {
		t.Fatal(err)
	}
	playOut(t, ann, id, func(g client.Game) bool { return g.Ply >= 3 })
}

func TestSeatSaysWhatIsWrong(t *testing.T) {
	url := servertest.Start(t)
	for line, want := range map[string]string{
		"--server " + url + " --token " + botToken + " engine":                              "--variant",
		"--server club --token " + botToken + " --variant russian engine":                   "--server must be",
		"--server " + url + " --token kingme_mistyped_token --variant russian engine":       "revoked",
		"--server " + url + "/games/none --token " + botToken + " engine":                   "no such game",
		"--server " + url + " --token " + botToken + " --variant russian ./no-such-program": "starting the engine failed",
	} {
		if _, err := command(t, "seat "+line, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", line, err, want)
		}
	}
}

func TestABackupOfARunningServerCanBeServed(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	in := func(dir string) func(*server.Config) { return func(c *server.Config) { c.DataDir = dir } }
	g, err := person(servertest.Start(t, in(data))).Post(t.Context(), "/games", map[string]any{"variant": "russian", "opponent": "local"})
	backUp := func() error {
		return run(t.Context(), []string{"backup", "--data", data, filepath.Join(restored, "kingme.db")}, &console{stderr: io.Discard})
	}
	if err == nil {
		err = backUp()
	}
	if again := backUp(); again == nil || !strings.Contains(again.Error(), "already exists") {
		t.Errorf("over an earlier backup: %v", again)
	}
	if err == nil {
		err = person(servertest.Start(t, in(restored))).Get(t.Context(), "/games/"+g.ID, &g)
	}
	if err != nil || !g.MyTurn() {
		t.Errorf("%+v, %v", g, err)
	}
}
