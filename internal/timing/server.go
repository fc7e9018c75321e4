package timing

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/kingme-draughts/kingme/draughts"
)

const (
	ready figure = 200
	idle  figure = 100

	// settling is how long a server is left alone before it counts as idle.
	settling = time.Second
	// builtPieces is the largest table that a server builds by itself.
	builtPieces = 4
)

var serverRows = []row{
	{what: "From its first start to the home page", target: ready, measure: func(b *bench, _ int) (figure, error) {
		return median(3*sampleTime, func() (figure, error) { return b.timeStart(b.newData()) })
	}},
	{what: "From a restart with %s games to the home page", size: playerGames, target: ready, measure: func(b *bench, games int) (figure, error) {
		s, err := b.startServer(b.newData(), "--no-build-tables")
		if err != nil {
			return 0, err
		}
		_, err = s.playerWith(games)
		if s.stop(); err != nil {
			return 0, err
		}
		return median(3*sampleTime, func() (figure, error) { return b.timeStart(s.data) })
	}},
	{what: "Idle memory", target: idle, memory: true, measure: func(b *bench, _ int) (figure, error) {
		s, err := b.startServer(b.newData(), "--no-build-tables")
		if err != nil {
			return 0, err
		}
		defer s.stop()
		return s.idleMemory()
	}},
	{what: "Idle memory after building its endgame tables", target: idle, memory: true, measure: func(b *bench, _ int) (figure, error) {
		s, err := b.startServer(b.newData())
		if err != nil {
			return 0, err
		}
		defer s.stop()
		if err := s.awaitTables(); err != nil {
			return 0, err
		}
		return s.idleMemory()
	}},
}

// A server is a process of kingme on SQLite.
type server struct {
	ctx       context.Context
	url, data string
	process   *exec.Cmd
	players   map[int]player // by their number of games
}

// newData names a folder that is not there yet.
func (b *bench) newData() string {
	b.folders++
	return fmt.Sprintf("%s%d", b.data(), b.folders)
}

func (b *bench) startSharedServer() (*server, error) {
	s, err := b.startServer(b.newData(), "--no-build-tables")
	if err == nil {
		b.cleanups = append(b.cleanups, s.stop)
	}
	return s, err
}

// startServer returns once the server has sent its home page.
func (b *bench) startServer(data string, flags ...string) (*server, error) {
	s := &server{ctx: b.ctx, data: data, players: map[int]player{}}
	s.process = b.command(append([]string{"serve", "--addr=127.0.0.1:0", "--no-browser", "--data=" + data}, flags...)...)
	var said strings.Builder
	s.process.Stderr = &said
	printed, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, err
	}
	if _, err = fmt.Fscanf(printed, "Play at %s\n", &s.url); err == nil {
		err = s.newPlayer().call(io.Discard, "GET /", "")
	}
	if err != nil {
		s.stop()
		return nil, fmt.Errorf("the server did not start (%w): %s", err, &said)
	}
	return s, nil
}

func (s *server) stop() {
	if s.process.Process.Signal(os.Interrupt) != nil { // as on Windows
		_ = s.process.Process.Kill()
	}
	_ = s.process.Wait()
}

func (b *bench) timeStart(data string) (figure, error) {
	var s *server
	took, err := clock(func() (err error) {
		s, err = b.startServer(data)
		return err
	})
	if err == nil {
		s.stop()
	}
	return took, err
}

func (s *server) awaitTables() error {
	tables := openTables(s.data)
	defer tables.Close()
	for _, v := range draughts.Variants() {
		for tables.Pieces(v) < builtPieces {
			time.Sleep(settling / 4)
			if err := s.newPlayer().call(io.Discard, "GET /healthz", ""); err != nil {
				return err
			}
		}
	}
	return nil
}

// idleMemory returns the resident set, as the server reports it.
func (s *server) idleMemory() (figure, error) {
	time.Sleep(settling)
	var page bytes.Buffer
	if err := s.newPlayer().call(&page, "GET /metrics", ""); err != nil {
		return 0, err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	metrics, err := parser.TextToMetricFamilies(&page)
	if resident := metrics["process_resident_memory_bytes"].GetMetric(); len(resident) > 0 {
		return figure(resident[0].GetGauge().GetValue() / 1e6), err
	}
	return 0, errors.Join(err, errors.New("the server cannot measure its memory on this system"))
}
