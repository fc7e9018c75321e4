package server

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kingme-draughts/kingme/internal/play"
)

func request(s *Server, method, path, address string) *http.Request {
	r := httptest.NewRequest(method, s.URL()+apiRoot+path, nil)
	r.RemoteAddr = address
	r.Header.Set("Upgrade", "websocket")
	return r
}

func isRefused(s *Server, r *http.Request) bool {
	w := httptest.NewRecorder()
	s.handler().ServeHTTP(w, r)
	return w.Code == http.StatusTooManyRequests && w.Header().Get("Retry-After") != ""
}

var limitedRoutes = []struct {
	method, path string
	useUp        func(*allowance)
}{
	{http.MethodPost, "/games/none/rematch", func(a *allowance) { a.creations.ReserveN(time.Now(), a.creations.Burst()) }},
	{http.MethodGet, "/games/none/events", func(a *allowance) { a.sockets.Store(a.sockets.limit) }},
	{http.MethodPost, "/analysis/review", func(a *allowance) { a.searches.Store(a.searches.limit) }},
	{http.MethodGet, "/variants", func(a *allowance) { a.requests.ReserveN(time.Now(), a.requests.Burst()) }},
}

func TestAnAddressPastALimitIsRefusedAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := listening(t)
		for _, limit := range limitedRoutes {
			limit.useUp(s.allowanceAt(request(s, limit.method, limit.path, "[2001:db8::1]:1")))
			for address, want := range map[string]bool{"[2001:db8::2]:2": true, "[2001:db8:0:1::1]:1": false, "192.0.2.1:1": false} {
				if isRefused(s, request(s, limit.method, limit.path, address)) != want {
					t.Errorf("%s from %s: refused is not %v", limit.path, address, want)
				}
			}
		}

		time.Sleep(forgetAfter + time.Second)
		s.allowanceAt(httptest.NewRequest(http.MethodGet, "/", nil))
		if n := len(s.addresses.allowances); n != 2 {
			t.Errorf("%d addresses are remembered, want the latest and the one with open sockets", n)
		}
	})
}

func TestAPlayerPastALimitLeavesTheirClassmatesAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := listening(t)
		for _, limit := range limitedRoutes[:3] {
			limit.useUp(s.players.of(play.Player(hashSecret("a runaway script's secret"))))
			for secret, want := range map[string]bool{"a runaway script's secret": true, "a classmate's secret": false} {
				r := request(s, limit.method, limit.path, "192.0.2.1:1")
				if r.Header.Set("Authorization", "Bearer "+secret); isRefused(s, r) != want {
					t.Errorf("%s with %s: refused is not %v", limit.path, secret, want)
				}
			}
		}
	})
}

func TestOnlyProxiesAreBelievedAboutTheClient(t *testing.T) {
	s := listening(t)
	s.proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"127.0.0.1:1", "192.0.2.1", "192.0.2.1"},
		{"127.0.0.1:1", "192.0.2.9, 192.0.2.1, 10.0.0.5", "192.0.2.1"},
		{"10.0.0.5:1", "127.0.0.1, 192.0.2.1", "192.0.2.1"},
		{"192.0.2.1:1", "127.0.0.1", "192.0.2.1"},
		{"10.0.0.5:1", "unknown", "10.0.0.5"},
	} {
		r := request(s, http.MethodGet, "/", c.peer)
		if r.Header.Set("X-Forwarded-For", c.forwarded); s.allowanceAt(r) != s.addresses.of(netip.MustParseAddr(c.want)) {
			t.Errorf("%+v: another address was charged", c)
		}
	}
}

// A farConn is one end of a pipe that says it comes from another computer.
type farConn struct{ net.Conn }

func (farConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 1} }

func TestAConnectionPastTheLimitIsClosed(t *testing.T) {
	s := listening(t)
	s.addresses.quota.connections = 2
	connect := func() (conn net.Conn, open bool) {
		conn, _ = net.Pipe()
		s.limitConnections(farConn{conn}, http.StateNew)
		return farConn{conn}, conn.SetDeadline(time.Time{}) == nil
	}
	first, firstOpen := connect()
	_, secondOpen := connect()
	third, thirdOpen := connect()
	s.limitConnections(third, http.StateClosed)
	s.limitConnections(first, http.StateHijacked)
	if _, fourthOpen := connect(); !firstOpen || !secondOpen || thirdOpen || !fourthOpen {
		t.Errorf("open: %v, %v, %v and, once there was room, %v", firstOpen, secondOpen, thirdOpen, fourthOpen)
	}
}

func TestASlowSocketQueuesOnlyTheLatestOfEachGame(t *testing.T) {
	c := &socket{sending: true}
	for revision := range 1000 {
		c.show(&play.Game{ID: "a", Revision: revision})
		c.show(&play.Game{ID: "b", Revision: revision})
	}
	if len(c.queue) != 2 || c.next().Revision != 999 {
		t.Errorf("%d games are queued", len(c.queue))
	}
}

func TestAFileOutlastsTheTimeoutsOfASmallRequest(t *testing.T) {
	const timeout = 50 * time.Millisecond
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := readBytes(w, r, maxFileBytes)
		fmt.Fprint(w, len(body), err)
	}))
	server.Config.ReadHeaderTimeout, server.Config.ReadTimeout, server.Config.WriteTimeout = time.Minute, timeout, timeout
	server.Start()
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, "POST / HTTP/1.0\r\nContent-Length: 20000\r\n\r\n")
	time.Sleep(3 * timeout)
	fmt.Fprint(conn, strings.Repeat(" ", 20_000))
	if answer, err := io.ReadAll(conn); !strings.HasSuffix(string(answer), "20000 <nil>") {
		t.Errorf("the answer is %q, %v", answer, err)
	}
}

// listening returns a server whose handler the test calls itself.
func listening(t *testing.T) *Server {
	t.Helper()
	s, err := Listen(t.Context(), Config{Addr: "127.0.0.1:0", DataDir: t.TempDir(), Log: slog.Default()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.games.Stop()
		_ = s.listener.Close()
		_ = s.store.Close()
	})
	return s
}
