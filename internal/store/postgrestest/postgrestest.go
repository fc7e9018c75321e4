// Package postgrestest runs a throw-away PostgreSQL, for tests and load runs.
package postgrestest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
)

// unprivileged is who runs PostgreSQL in place of root, which it refuses.
const unprivileged = "nobody"

var errNotInstalled = errors.New("PostgreSQL is not installed: install Debian's package postgresql, or put initdb on PATH")

// A Server listens only on a socket in its own folder.
type Server struct {
	programs, dir string
	databases     atomic.Int32
}

// New makes a database cluster in a new folder under parent, which any user
// must be able to enter, and starts it. The caller must Close it.
func New(parent string) (*Server, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off PATH
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 {
		return nil, errNotInstalled
	}
	dir, err := os.MkdirTemp(parent, "kingme-pg-")
	if err != nil {
		return nil, err
	}
	s := &Server{programs: filepath.Dir(found[len(found)-1]), dir: dir}
	if os.Geteuid() == 0 {
		err = exec.Command("chown", unprivileged, dir).Run()
	}
	if err == nil {
		err = s.run("initdb", "--username=kingme", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
	}
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return s, nil
}

// Require fails a test on an error, but skips it for want of PostgreSQL unless CI=true.
func Require(tb testing.TB, err error) {
	tb.Helper()
	if errors.Is(err, errNotInstalled) && os.Getenv("CI") != "true" {
		tb.Skip(err)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// For returns a server that lasts as long as a test.
func For(tb testing.TB) *Server {
	tb.Helper()
	s, err := New("")
	Require(tb, err)
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

// NewDatabase returns the URL of a new, empty database.
func (s *Server) NewDatabase(ctx context.Context) (string, error) {
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	name := fmt.Sprint("kingme", s.databases.Add(1))
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	return s.url(name), err
}

// Processes returns the IDs of the server's processes that do its work.
func (s *Server) Processes(ctx context.Context) (pids []int, err error) {
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, "SELECT array_agg(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()").Scan(&pids)
	return pids, err
}

func (s *Server) url(database string) string {
	return "postgres://kingme@/" + database + "?port=5432&host=" + url.QueryEscape(s.dir)
}

// Start starts a server that has stopped, and returns once it takes connections.
func (s *Server) Start() error {
	return s.run("pg_ctl", "start", "--wait", "--log="+filepath.Join(s.dir, "log"),
		"--options=-c listen_addresses='' -p 5432 -k '"+s.dir+"'")
}

// Crash stops the server with no clean-up, so that Start must recover from its
// log. It does nothing to a server that is already down.
func (s *Server) Crash() error {
	if running := s.run("pg_ctl", "status") == nil; !running {
		return nil
	}
	return s.run("pg_ctl", "stop", "--wait", "--mode=immediate")
}

// Close stops the server and deletes its data.
func (s *Server) Close() error {
	return errors.Join(s.Crash(), os.RemoveAll(s.dir))
}

func (s *Server) run(program string, args ...string) error {
	words := slices.Concat([]string{filepath.Join(s.programs, program), "--pgdata=" + filepath.Join(s.dir, "data")}, args)
	if os.Geteuid() == 0 {
		words = slices.Concat([]string{"setpriv", "--reuid=" + unprivileged, "--clear-groups"}, words)
	}
	command := exec.Command(words[0], words[1:]...)
	command.Dir = s.dir
	if said, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, said)
	}
	return nil
}
