package server

import (
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	maxHeaderBytes = 64 << 10
	maxBodyBytes   = 16 << 10
	maxFileBytes   = 32 << 20
	maxFileGames   = 50_000

	readTimeout  = 30 * time.Second // for a client to send a request
	writeTimeout = time.Minute      // and to take the answer
	// slowestUpload, in bytes a second, gives a file its further time.
	slowestUpload = 100_000

	// These hold for the whole server, and so bound its memory.
	filesAtOnce    = 2
	recordsAtOnce  = 4
	exportsAtOnce  = 4
	socketsAtOnce  = 50_000
	coachingAtOnce = 200 // of each kind of request that waits for an engine

	// forgetAfter is long enough for every allowance to have filled again.
	forgetAfter = 2 * time.Minute
)

// A quota is what one client may do.
type quota struct {
	requestsPerSecond, requestBurst   int
	creationsPerSecond, creationBurst int // of games, tokens and nicknames
	sockets, connections, searches    int32
}

var (
	// An address may be a whole school's, or a script's that plays as fast as the disk allows.
	addressQuota = quota{
		requestsPerSecond: 5_000, requestBurst: 10_000, creationsPerSecond: 50, creationBurst: 2_000,
		sockets: 2_000, connections: 2_000, searches: 120,
	}
	// A player's is smaller, so that one runaway script leaves the rest of its school their share.
	playerQuota = quota{creationsPerSecond: 10, creationBurst: 500, sockets: 200, searches: 8}
)

// An allowance is what is left of a quota.
type allowance struct {
	requests, creations            *rate.Limiter
	sockets, connections, searches gauge
	seen                           time.Time
}

// A gauge counts what is in use. Its zero value has no limit.
type gauge struct {
	atomic.Int32
	limit int32
}

// take counts one more even when it reports that this is too many.
func (g *gauge) take() bool {
	return g.Add(1) <= g.limit || g.limit == 0
}

// A ledger holds the allowances of the clients seen lately.
type ledger[Client comparable] struct {
	quota quota

	mu         sync.Mutex
	allowances map[Client]*allowance
	swept      time.Time
}

func newLedger[Client comparable](q quota) *ledger[Client] {
	return &ledger[Client]{quota: q, allowances: map[Client]*allowance{}}
}

func (l *ledger[Client]) of(client Client) *allowance {
	now := time.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > forgetAfter {
		l.swept = now
		maps.DeleteFunc(l.allowances, func(_ Client, a *allowance) bool {
			return now.Sub(a.seen) > forgetAfter && a.sockets.Load()+a.connections.Load()+a.searches.Load() == 0
		})
	}
	a := l.allowances[client]
	if a == nil {
		q := l.quota
		a = &allowance{
			requests:  rate.NewLimiter(rate.Limit(q.requestsPerSecond), q.requestBurst),
			creations: rate.NewLimiter(rate.Limit(q.creationsPerSecond), q.creationBurst),
			sockets:   gauge{limit: q.sockets}, connections: gauge{limit: q.connections}, searches: gauge{limit: q.searches},
		}
		l.allowances[client] = a
	}
	a.seen = now
	return a
}

// mayCreate charges the caller for something that the database will keep.
func (s *Server) mayCreate(r *http.Request, what string) error {
	if !s.players.of(caller(r)).creations.Allow() {
		return tooMany(what + " of yours")
	}
	if !s.allowanceAt(r).creations.Allow() {
		return tooMany(what + " from your address")
	}
	return nil
}

// reserve counts one more of something against the caller and their address, until release.
func (s *Server) reserve(r *http.Request, what string, of func(*allowance) *gauge) (release func(), err error) {
	player, address := of(s.players.of(caller(r))), of(s.allowanceAt(r))
	release = func() {
		player.Add(-1)
		address.Add(-1)
	}
	switch playerMay, addressMay := player.take(), address.take(); {
	case !playerMay:
		err = tooMany(what + " of yours")
	case !addressMay:
		err = tooMany(what + " from your address")
	default:
		return release, nil
	}
	release()
	return nil, err
}

func (s *Server) reserveSocket(r *http.Request) (release func(), err error) {
	if s.openSockets.Load() >= socketsAtOnce {
		return nil, busyWith("players")
	}
	releaseClient, err := s.reserve(r, "open WebSockets", func(a *allowance) *gauge { return &a.sockets })
	if err != nil {
		return nil, err
	}
	s.openSockets.Add(1)
	return func() {
		releaseClient()
		s.openSockets.Add(-1)
	}, nil
}

// searching limits how many requests that wait for an engine one client has in progress.
func (s *Server) searching(serve endpoint) endpoint {
	return func(w http.ResponseWriter, r *http.Request) error {
		release, err := s.reserve(r, "searches", func(a *allowance) *gauge { return &a.searches })
		if err != nil {
			return err
		}
		defer release()
		return serve(w, r)
	}
}

func tooMany(what string) error {
	return refuse(http.StatusTooManyRequests, "rate_limited", "too many %s; try again in a moment", what)
}

func busyWith(what string) error {
	return refuse(http.StatusServiceUnavailable, "unavailable", "the server is busy with other %s; try again in a moment", what)
}

// slots limits how many requests of a kind are served at once.
type slots chan struct{}

// limited serves so many requests at once, and refuses the next.
func limited(most int, what string, serve endpoint) endpoint {
	running := make(slots, most)
	return func(w http.ResponseWriter, r *http.Request) error {
		release, err := running.take(what)
		if err != nil {
			return err
		}
		defer release()
		return serve(w, r)
	}
}

// take refuses rather than waits when all are in use.
func (s slots) take(what string) (release func(), err error) {
	select {
	case s <- struct{}{}:
		return func() { <-s }, nil
	default:
		return nil, busyWith(what)
	}
}
