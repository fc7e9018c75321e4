package server

// Who a request is from, as far as limits go.

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/time/rate"
)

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
