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
	"net/netip"
	"net/url"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/kingme-draughts/kingme/internal/analysis"
	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/store"
	"github.com/kingme-draughts/kingme/tablebase"
)

// shutdownGrace is how long requests in progress may take to finish.
const shutdownGrace = 5 * time.Second

// Config says where a server listens and keeps its games.
type Config struct {
	Addr      string            // HOST:PORT; port 0 picks a free one
	DataDir   string            // for SQLite; made if need be
	Database  string            // the URL of a PostgreSQL database, to use in place of SQLite
	PublicURL string            // the address that a reverse proxy serves, if there is one
	Proxies   []netip.Prefix    // whose X-Forwarded-For is believed, besides this computer's
	Pause     time.Duration     // the least time before a move of the computer
	Tables    *tablebase.Tables // nil for none
	Log       *slog.Logger
}

// A Server is the whole app: its database, its engines and its listener.
type Server struct {
	listener  net.Listener
	public    url.URL // zero without a proxy
	proxies   []netip.Prefix
	store     *store.Store
	games     *play.Service
	jobs      *store.Jobs // nil unless the store is shared
	engines   *analysis.Pool
	tables    *tablebase.Tables
	metrics   *metrics
	log       *slog.Logger
	outageLog rate.Sometimes

	addresses *ledger[netip.Addr]
	players   *ledger[play.Player]
	records   slots

	stopping    context.Context // ends when the shutdown begins
	stop        context.CancelFunc
	silent      sync.Map       // connections that have sent nothing yet
	sockets     sync.WaitGroup // net/http does not wait for these
	openSockets atomic.Int32
}

// Listen takes the address, opens the database and takes up the games in it.
// The caller must go on to Serve, which releases all this. The errors say what to do.
func Listen(ctx context.Context, config Config) (*Server, error) {
	public, err := parsePublicURL(config.PublicURL)
	if err != nil {
		return nil, err
	}
	listener, err := listen(ctx, config.Addr)
	if err != nil {
		return nil, err
	}
	db, err := openStore(ctx, config)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s := &Server{
		listener: listener, public: public, proxies: config.Proxies, store: db, tables: config.Tables,
		engines: analysis.NewPool(runtime.GOMAXPROCS(0), config.Tables), log: config.Log, outageLog: rate.Sometimes{Interval: time.Second},
		addresses: newLedger[netip.Addr](addressQuota), players: newLedger[play.Player](playerQuota),
		records: make(slots, recordsAtOnce),
	}
	if db.Shared() {
		if s.jobs, err = db.StartJobs(ctx, s.makeReview, reviewsPerCore*runtime.GOMAXPROCS(0), config.Log); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot take jobs from PostgreSQL: %w", err), db.Close(), listener.Close())
		}
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.games = play.Start(play.Config{Store: db, Engines: s.engines, Pause: config.Pause, Log: config.Log})
	s.metrics = newMetrics(s)
	return s, nil
}

func openStore(ctx context.Context, config Config) (*store.Store, error) {
	if config.Database != "" {
		return store.OpenPostgres(ctx, config.Database)
	}
	return store.OpenSQLite(ctx, config.DataDir)
}

// Serve answers requests until ctx ends, and then shuts down in good order.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeaderBytes,
		ConnState: func(conn net.Conn, state http.ConnState) {
			s.trackSilent(conn, state)
			s.limitConnections(conn, state)
		},
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError),
	}
	server.RegisterOnShutdown(s.closeSilent)

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}

	s.stop()
	s.games.Stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	s.sockets.Wait()
	if s.jobs != nil {
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		err = errors.Join(err, s.jobs.Stop(grace))
	}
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
