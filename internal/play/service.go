// Package play runs live games: who may move, what a move or an offer does,
// the clocks, the computer's replies, and word of each change to those who
// watch, on this server and on any that shares its database.
package play

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/store"
)

// Why a request is refused. An illegal move gets an IllegalMove instead.
var (
	ErrNotFound      = store.ErrNotFound
	ErrGameOver      = draughts.ErrGameOver
	ErrNotYourSeat   = errors.New("that is not your seat")
	ErrNoFreeSeat    = errors.New("this game has no free seat")
	ErrStale         = errors.New("the game has changed")
	ErrNothingToUndo = errors.New("you have no move to take back")
	ErrNotNow        = errors.New("that cannot be done now")
	ErrTooMany       = errors.New("you have too many games")
	ErrUnavailable   = errors.New("the server cannot take that now")
)

// Engines search for the computer. Clients take turns at them.
type Engines interface {
	MoveTimed(ctx context.Context, client string, game *draughts.Game, level engine.Level, clock engine.Clock) (draughts.Move, error)
	AcceptsDraw(ctx context.Context, client string, game *draughts.Game, side draughts.Side) (bool, error)
}

// Config is what a Service works with.
type Config struct {
	Store   *store.Store
	Engines Engines
	Pause   time.Duration // the least time before a move of the computer; see DefaultPause
	Log     *slog.Logger
}

// A Service runs the games of one server. A method that changes a game returns
// only once the change is durable. No game belongs to a server: the store
// settles which of two changes came first.
type Service struct {
	store      *store.Store
	engines    Engines
	pause      time.Duration
	log        *slog.Logger
	complaints rate.Sometimes

	stopping context.Context
	stop     context.CancelFunc
	workers  sync.WaitGroup

	outdated *backlog // games that may have changed in the store
	untold   *backlog // games whose connections the other servers should hear of
	peers    peers
	moves    atomic.Uint64

	mu        sync.Mutex // may be taken while a table's is held
	tables    map[string]*table
	followers map[Player]map[chan struct{}]bool
	thinking  int            // games that wait for the computer
	thinkers  map[Player]int // the same, by its opponent
}

// Start returns a running service.
func Start(config Config) *Service {
	s := &Service{
		store: config.Store, engines: config.Engines, pause: config.Pause, log: config.Log,
		complaints: rate.Sometimes{Interval: 10 * time.Second}, outdated: newBacklog(), untold: newBacklog(),
		tables: map[string]*table{}, followers: map[Player]map[chan struct{}]bool{}, thinkers: map[Player]int{},
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	// Clocks are shown by the last beat, so there must have been one.
	_, err := s.store.Beat()
	s.complain("cannot read the uptime", err)

	s.workers.Go(s.keepTime)
	s.workers.Go(func() { s.every(forgetEvery, s.forgetIdleTables) })
	s.workers.Go(func() { s.workOff(s.outdated, "cannot read games that have changed", s.refresh) })
	if s.store.Shared() {
		s.joinPeers()
	}
	return s
}

// Stop ends the computer's searches and the fall of flags, for another server
// or the next Start to take up. Players' moves are still taken, so that
// requests in progress can finish.
func (s *Service) Stop() {
	s.mu.Lock() // no thinker starts after this
	s.stop()
	s.mu.Unlock()
	s.workers.Wait()
}

// Stats are a service's load.
type Stats struct {
	Games    int // in memory
	Thinking int
	Moves    uint64 // stored since it started
}

// Stats returns the load at this moment.
func (s *Service) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Stats{Games: len(s.tables), Thinking: s.thinking, Moves: s.moves.Load()}
}

// Get returns a game as the store has it. Whoever knows its ID may see it.
func (s *Service) Get(ctx context.Context, id string) (*Game, error) {
	t := s.hold(id)
	defer s.release(t)
	return s.reload(ctx, t)
}

// List returns up to limit of a player's games, newest first. Unless before is
// empty, they are those older than the game with that ID.
func (s *Service) List(ctx context.Context, player Player, before string, limit int) ([]*Game, error) {
	records, err := s.store.List(ctx, string(player), before, limit)
	if err != nil {
		return nil, err
	}
	games := make([]*Game, len(records))
	for i, record := range records {
		if games[i], err = s.restore(record, nil); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// every calls work at each interval until the service stops.
func (s *Service) every(interval time.Duration, work func()) {
	for ticks := time.Tick(interval); wait(s.stopping, ticks); {
		work()
	}
}

// complain logs a failure of work that will be tried again, but not at every try.
func (s *Service) complain(message string, err error) {
	if err != nil && s.stopping.Err() == nil {
		s.complaints.Do(func() { s.log.Error(message, "error", err) })
	}
}

// wait reports whether something came before ctx ended.
func wait[T any](ctx context.Context, until <-chan T) bool {
	select {
	case <-until:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
