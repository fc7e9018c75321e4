package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// patience bounds a wait that a working server ends at once.
const patience = 30 * time.Second

// game is what the tests read of a game.
type game struct {
	ID, Variant, FEN, Turn, Status, Reason, First, Computer string
	Type, FreeSeat, Rematch                                 string
	Level, Revision, Ply                                    int
	Seats, Moves, Connected                                 []string
	Last                                                    struct{ Move string }
	Offer                                                   struct{ Kind, By string }
	Error                                                   struct{ Code, Rule string }
	Legal                                                   []struct{ Move string }
	CanUndo, Thinking, DrawAccepted                         bool
}

// A client is a visitor with a cookie jar of their own.
type client struct {
	tb     testing.TB
	url    string
	http   *http.Client
	header http.Header // sent with each request
}

type answer struct {
	status int
	header http.Header
	body   string
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newClient(tb testing.TB, url string) *client {
	tb.Helper()
	jar, err := cookiejar.New(nil)
	must(tb, err)
	return &client{tb: tb, url: url, http: &http.Client{Jar: jar}, header: http.Header{}}
}

// send makes a request such as "GET /games". Its path is under /api/v1, unless
// it begins with two slashes.
func (c *client) send(request, body string) answer {
	c.tb.Helper()
	method, path, _ := strings.Cut(request, " ")
	url := c.url + "/api/v1" + path
	if strings.HasPrefix(path, "//") {
		url = c.url + path[1:]
	}
	r, err := http.NewRequestWithContext(c.tb.Context(), method, url, strings.NewReader(body))
	must(c.tb, err)
	r.Header, r.Host = c.header.Clone(), c.header.Get("Host")
	response, err := c.http.Do(r)
	must(c.tb, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(c.tb, err)
	a := answer{response.StatusCode, response.Header, string(text)}
	if _, timed := c.tb.(*testing.B); !timed {
		checkExchange(c.tb, r, body, a)
	}
	return a
}

// expect makes a request whose answer must have the status and hold each fragment.
func (c *client) expect(request, body string, status int, fragments ...string) answer {
	c.tb.Helper()
	a := c.send(request, body)
	if a.status != status {
		c.tb.Fatalf("%s %.100s: status %d, want %d\n%s", request, body, a.status, status, a.body)
	}
	for _, fragment := range fragments {
		if !strings.Contains(a.body, fragment) {
			c.tb.Errorf("%s %.100s: no %s in\n%s", request, body, fragment, a.body)
		}
	}
	return a
}

// refused is expect for an error, which must be JSON with the code and a message.
func (c *client) refused(request, body string, status int, code string, fragments ...string) {
	c.tb.Helper()
	a := c.expect(request, body, status, fragments...)
	got := decode[struct {
		Error struct{ Code, Message string }
	}](c.tb, a).Error
	if got.Code != code || got.Message == "" {
		c.tb.Errorf("%s %.100s: error %+v, want code %s", request, body, got, code)
	}
}

func decode[T any](tb testing.TB, a answer) (value T) {
	tb.Helper()
	if kind := a.header.Get("Content-Type"); kind != "application/json" {
		tb.Fatalf("Content-Type %q with\n%s", kind, a.body)
	}
	must(tb, json.Unmarshal([]byte(a.body), &value))
	return value
}

func (c *client) create(body string, fragments ...string) game {
	c.tb.Helper()
	return decode[game](c.tb, c.expect("POST /games", body, http.StatusCreated, fragments...))
}

// act posts to one of a game's routes.
func (c *client) act(g game, action, body string, fragments ...string) game {
	c.tb.Helper()
	return decode[game](c.tb, c.expect("POST /games/"+g.ID+"/"+action, body, http.StatusOK, fragments...))
}

func (c *client) move(g game, move string, fragments ...string) game {
	c.tb.Helper()
	return c.act(g, "moves", moveBody(g, move), fragments...)
}

func moveBody(g game, move string) string {
	return fmt.Sprintf(`{"move":%q,"ply":%d}`, move, g.Ply)
}

// dial opens a game's WebSocket, or returns nil and the status of the refusal.
func (c *client) dial(id string) (*websocket.Conn, int) {
	c.tb.Helper()
	return c.dialPath("/games/" + id + "/events")
}

func (c *client) dialPath(path string) (*websocket.Conn, int) {
	c.tb.Helper()
	conn, response, err := websocket.Dial(c.tb.Context(), c.url+"/api/v1"+path, //nolint:bodyclose // Dial does
		&websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.header})
	if response == nil {
		c.tb.Fatal(err)
	}
	if err == nil {
		conn.SetReadLimit(-1)
		c.tb.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// watch returns a function that reads a game's events until one is wanted.
func (c *client) watch(id string) func(wanted func(game) bool) game {
	c.tb.Helper()
	return c.listen("/games/" + id + "/events").await
}

// A line is an open WebSocket.
type line struct {
	*websocket.Conn
	tb testing.TB
}

func (c *client) listen(path string) line {
	c.tb.Helper()
	conn, status := c.dialPath(path)
	if conn == nil {
		c.tb.Fatalf("%s: status %d", path, status)
	}
	return line{conn, c.tb}
}

func (l line) await(wanted func(game) bool) game {
	l.tb.Helper()
	ctx, cancel := context.WithTimeout(l.tb.Context(), patience)
	defer cancel()
	for {
		var g game
		_, text, err := l.Read(ctx)
		must(l.tb, err)
		must(l.tb, fits(description(l.tb).Components.Schemas["Event"].Value, string(text)))
		must(l.tb, json.Unmarshal(text, &g))
		if wanted(g) {
			return g
		}
	}
}

func (l line) say(format string, args ...any) {
	l.tb.Helper()
	must(l.tb, l.Write(l.tb.Context(), websocket.MessageText, fmt.Appendf(nil, format, args...)))
}

func hasMoves(n int) func(game) bool {
	return func(g game) bool { return g.Ply == n }
}
