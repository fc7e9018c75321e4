package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/kingme-draughts/kingme/internal/store/postgrestest"
)

// smallDisk has room for PostgreSQL's log through a run.
const smallDisk = "size=768m"

// ErrCannotMount means that a site cannot have its SmallDisk.
var ErrCannotMount = errors.New("cannot mount a small disk, which needs root on Linux")

// SiteOptions describe servers to start.
type SiteOptions struct {
	Command  []string // runs kingme, less "serve" and its flags
	Servers  int
	Postgres bool // a throw-away one, in place of SQLite
	// SmallDisk keeps the data on a tmpfs of the site's own, which can be
	// filled. Only root can mount one, and it makes every sync free.
	SmallDisk bool
	Log       io.Writer // for the servers' errors
}

// A Site is the servers under load.
type Site struct {
	options  SiteOptions
	servers  []*process
	dir      string
	mounted  bool
	postgres *postgrestest.Server
	database string
}

type process struct {
	url     atomic.Pointer[string] // nil while it is down
	command *exec.Cmd
}

// NamedSite is servers that are already running. They can be timed, but not killed.
func NamedSite(urls []string) *Site {
	s := &Site{}
	for _, url := range urls {
		p := &process{}
		p.url.Store(new(strings.TrimSuffix(url, "/")))
		s.servers = append(s.servers, p)
	}
	return s
}

// StartSite starts servers on a new, empty database. The caller must Close it.
func StartSite(ctx context.Context, options SiteOptions) (*Site, error) {
	dir, err := os.MkdirTemp("", "kingme-load-")
	if err != nil {
		return nil, err
	}
	s := &Site{options: options, dir: dir}
	if err := s.setUp(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Site) setUp(ctx context.Context) (err error) {
	// PostgreSQL may run as another user, who must be able to pass through.
	if err := os.Chmod(s.dir, 0o711); err != nil {
		return err
	}
	if s.options.SmallDisk {
		if said, err := exec.CommandContext(ctx, "mount", "-t", "tmpfs", "-o", smallDisk+",mode=711", "tmpfs", s.dir).CombinedOutput(); err != nil {
			return fmt.Errorf("%w (%w): %s", ErrCannotMount, err, said)
		}
		s.mounted = true
	}
	if s.options.Postgres {
		if s.postgres, err = postgrestest.New(s.dir); err != nil {
			return err
		}
		if s.database, err = s.postgres.NewDatabase(ctx); err != nil {
			return err
		}
	}
	for range s.options.Servers {
		p := &process{}
		s.servers = append(s.servers, p)
		if err := s.start(p); err != nil {
			return err
		}
	}
	return nil
}

// start returns once a server listens, each time on a new port.
func (s *Site) start(p *process) error {
	words := slices.Concat(s.options.Command, []string{
		"serve", "--addr=127.0.0.1:0", "--no-build-tables", "--data=" + filepath.Join(s.dir, "data"), "--database=" + s.database,
	})
	command := exec.Command(words[0], words[1:]...)
	command.Stderr = s.options.Log
	printed, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot start a server: %w", err)
	}
	p.command = command
	var url string
	if _, err := fmt.Fscanf(printed, "Play at %s\n", &url); err != nil {
		return fmt.Errorf("a server did not start: %w", err)
	}
	p.url.Store(&url)
	return nil
}

// kill is kill -9.
func (p *process) kill() {
	p.url.Store(nil)
	if p.command != nil {
		_ = p.command.Process.Kill()
		_ = p.command.Wait() // says that it was killed
		p.command = nil
	}
}

// server returns the address of the first server that is up, counting from a
// number, as a load balancer would. It is "" if none is.
func (s *Site) server(number int) string {
	for i := range s.servers {
		if url := s.servers[(number+i)%len(s.servers)].url.Load(); url != nil {
			return *url
		}
	}
	return ""
}

// Close ends what StartSite began, and deletes the data.
func (s *Site) Close() (err error) {
	for _, p := range s.servers {
		p.kill()
	}
	if s.postgres != nil {
		err = s.postgres.Close()
	}
	if s.mounted {
		err = errors.Join(err, exec.Command("umount", s.dir).Run())
	}
	return errors.Join(err, os.RemoveAll(s.dir))
}
