// Package server is the app over HTTP and WebSocket: it decodes a request,
// calls package play, and encodes the answer.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/internal/guide"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/store"
	"github.com/kingme-draughts/kingme/tablebase"
)

// shutdownGrace is how long requests in progress may take to finish.
const shutdownGrace = 5 * time.Second

// writeTimeout is how long a client may take over an answer.
const writeTimeout = time.Minute

// Config says where a server listens and keeps its games.
type Config struct {
	Addr      string            // HOST:PORT; port 0 picks a free one
	DataDir   string            // made if need be
	PublicURL string            // the address that a reverse proxy serves, if there is one
	Pause     time.Duration     // the least time before a move of the computer
	Tables    *tablebase.Tables // nil for none
	Log       *slog.Logger
}

// A Server is the whole app: its database, its engines and its listener.
type Server struct {
	listener net.Listener
	public   url.URL // zero without a proxy
	store    *store.Store
	games    *play.Service
	engines  *analysis.Pool
	tables   *tablebase.Tables
	guide    *guide.Guide
	clients  *clients
	log      *slog.Logger

	files, records, exports slots

	silent  sync.Map       // connections that have sent nothing yet
	sockets sync.WaitGroup // net/http does not wait for these
}

// Listen takes the address, opens the database and resumes the games in which
// the computer was thinking. The caller must go on to Serve, which releases all
// this. The errors say what to do.
func Listen(ctx context.Context, config Config) (*Server, error) {
	public, err := parsePublicURL(config.PublicURL)
	if err != nil {
		return nil, err
	}
	learn, err := guide.English()
	if err != nil {
		return nil, fmt.Errorf("reading the guide: %w", err)
	}
	listener, err := listen(ctx, config.Addr)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.DataDir)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	engines := analysis.NewPool(runtime.GOMAXPROCS(0), config.Tables)
	games, err := play.Start(ctx, play.Config{
		Store: db, Engines: engines, Pause: config.Pause, Log: config.Log,
	})
	if err != nil {
		return nil, errors.Join(err, db.Close(), listener.Close())
	}
	return &Server{
		listener: listener, public: public, store: db, games: games, engines: engines, tables: config.Tables, guide: learn, clients: newClients(), log: config.Log,
		files: make(slots, filesAtOnce), records: make(slots, recordsAtOnce), exports: make(slots, exportsAtOnce),
	}, nil
}

// Serve answers requests until ctx ends, and then shuts down in good order.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeaderBytes,
		ConnState:         s.trackSilent,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelError),
	}
	server.RegisterOnShutdown(s.closeSilent)

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}

	s.games.Stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	s.sockets.Wait()
	return errors.Join(err, s.store.Close())
}

// trackSilent notes the connections that browsers open in case they need them.
// Shutdown would wait five seconds for each to speak.
func (s *Server) trackSilent(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.silent.Store(conn, nil)
	} else {
		s.silent.Delete(conn)
	}
}

func (s *Server) closeSilent() {
	for conn := range s.silent.Range {
		_ = conn.(net.Conn).Close()
	}
}

// URL returns the address to open in a browser on this computer.
func (s *Server) URL() string {
	addr := s.addr()
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", addr.Port)
	}
	return "http://" + addr.String()
}

func (s *Server) addr() *net.TCPAddr {
	return s.listener.Addr().(*net.TCPAddr)
}
