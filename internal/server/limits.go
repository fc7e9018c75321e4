package server

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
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

	// These hold for the whole server, and so bound its memory.
	filesAtOnce   = 2
	recordsAtOnce = 4
	exportsAtOnce = 4
	socketsAtOnce = 50_000

	// forgetAfter is long enough for every allowance to have filled again.
	forgetAfter = 2 * time.Minute
)

// A quota is what one client may do.
type quota struct {
	requestsPerSecond, requestBurst   int
	creationsPerSecond, creationBurst int // of games, tokens and nicknames
	sockets, connections              int32
}

var (
	// An address may be a whole school's, or a script's that plays as fast as the disk allows.
	addressQuota = quota{
		requestsPerSecond: 5_000, requestBurst: 10_000, creationsPerSecond: 50, creationBurst: 2_000,
		sockets: 2_000, connections: 2_000,
	}
	// A player's is smaller, so that one runaway script leaves the rest of its school their share.
	playerQuota = quota{creationsPerSecond: 10, creationBurst: 500, sockets: 200}
)

// An allowance is what is left of a quota.
type allowance struct {
	requests, creations  *rate.Limiter
	sockets, connections gauge
	seen                 time.Time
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
			return now.Sub(a.seen) > forgetAfter && a.sockets.Load() == 0 && a.connections.Load() == 0
		})
	}
	a := l.allowances[client]
	if a == nil {
		q := l.quota
		a = &allowance{
			requests:  rate.NewLimiter(rate.Limit(q.requestsPerSecond), q.requestBurst),
			creations: rate.NewLimiter(rate.Limit(q.creationsPerSecond), q.creationBurst),
			sockets:   gauge{limit: q.sockets}, connections: gauge{limit: q.connections},
		}
		l.allowances[client] = a
	}
	a.seen = now
	return a
}

// unlimited is the allowance of the server's own computer.
var unlimited = &allowance{requests: rate.NewLimiter(rate.Inf, 0), creations: rate.NewLimiter(rate.Inf, 0)}

// allowanceAt returns the allowance of the address that r came from. Each proxy
// adds its own peer to X-Forwarded-For; whatever comes before the proxies' is
// the client's word, and is not believed.
func (s *Server) allowanceAt(r *http.Request) *allowance {
	address := peerAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !s.isProxy(address) {
			break
		}
		address = earlier.Unmap()
	}
	if address.IsLoopback() && s.public.Host == "" {
		return unlimited
	}
	return s.addresses.of(subscriber(address))
}

func (s *Server) isProxy(address netip.Addr) bool {
	return address.IsLoopback() || slices.ContainsFunc(s.proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func peerAddress(hostPort string) netip.Addr {
	peer, _ := netip.ParseAddrPort(hostPort) // a TCP peer always has one
	return peer.Addr().Unmap()
}

// subscriber returns the first address of an IPv6 /64, all of which is one household's.
func subscriber(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// limitConnections hangs up on an address that has too many open. A WebSocket
// stops counting here once it is one.
func (s *Server) limitConnections(conn net.Conn, state http.ConnState) {
	if state == http.StateActive || state == http.StateIdle {
		return
	}
	address := peerAddress(conn.RemoteAddr().String())
	if s.isProxy(address) {
		return
	}
	if open := &s.addresses.of(subscriber(address)).connections; state != http.StateNew {
		open.Add(-1)
	} else if !open.take() {
		_ = conn.Close()
	}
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

// reserveSocket counts a WebSocket against the caller, their address and the server.
func (s *Server) reserveSocket(r *http.Request) (release func(), err error) {
	player, address := &s.players.of(caller(r)).sockets, &s.allowanceAt(r).sockets
	release = func() {
		player.Add(-1)
		address.Add(-1)
		s.openSockets.Add(-1)
	}
	switch playerMay, addressMay, open := player.take(), address.take(), s.openSockets.Add(1); {
	case !playerMay:
		err = tooMany("open WebSockets of yours")
	case !addressMay:
		err = tooMany("open WebSockets from your address")
	case open > socketsAtOnce:
		err = busyWith("players")
	default:
		return release, nil
	}
	release()
	return nil, err
}

func tooMany(what string) error {
	return refuse(http.StatusTooManyRequests, "rate_limited", "too many %s; try again in a moment", what)
}

func busyWith(what string) error {
	return refuse(http.StatusServiceUnavailable, "unavailable", "the server is busy with other %s; try again in a moment", what)
}

// slots limits how many requests of a kind are served at once.
type slots chan struct{}

// take refuses rather than waits when all are in use.
func (s slots) take(what string) (release func(), err error) {
	select {
	case s <- struct{}{}:
		return func() { <-s }, nil
	default:
		return nil, busyWith(what)
	}
}
