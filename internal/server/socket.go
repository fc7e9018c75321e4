package server

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/kingme-draughts/kingme/internal/play"
)

const (
	// pingEvery keeps proxies from closing a quiet socket, finds dead ones, and measures lag.
	pingEvery = 20 * time.Second
	// firstPingAfter leaves a page the time to load, which would pass for lag.
	firstPingAfter = time.Second
	// pingTimeout is the wait for a pong. The library gives up sooner, after 5 s,
	// if the ping itself cannot be written.
	pingTimeout = 15 * time.Second
	// goodbyeTimeout is how long a watcher may hold up a shutdown.
	goodbyeTimeout = time.Second

	maxMessageBytes  = 1 << 10
	readBufferBytes  = 256
	writeBufferBytes = 2048
)

// A socket is one client's WebSocket. Of each game it queues only the latest
// revision, so a slow client takes no more memory and holds up nobody.
type socket struct {
	server    *Server
	who       identity
	allowance *allowance
	game      string // empty if it follows a player

	conn *websocket.Conn
	raw  net.Conn
	lag  atomic.Int64 // the last ping's round trip, a time.Duration

	mu      sync.Mutex
	queue   []*play.Game
	sending bool            // a goroutine is emptying the queue, or will once it can
	told    map[string]told // of unfinished games; for the sending goroutine alone
}

func newSocket(s *Server, r *http.Request) *socket {
	return &socket{server: s, who: identityOf(r), allowance: s.allowanceAt(r), game: r.PathValue("id"), sending: true, told: map[string]told{}}
}

// accept answers the handshake, or else its failure.
func (c *socket) accept(w http.ResponseWriter, r *http.Request) bool {
	var err error
	// The origin has been checked, where the refusal could be JSON.
	c.conn, err = websocket.Accept(hijacker{w, &c.raw}, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	return err == nil
}

// A hijacker keeps the connection that it hands over, and trades its 4 KB
// buffers for ones that fit a move and a state.
type hijacker struct {
	http.ResponseWriter
	conn *net.Conn
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if *h.conn = conn; err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(conn, readBufferBytes), bufio.NewWriterSize(conn, writeBufferBytes))
	}
	return conn, buffers, err
}

// serve reads messages until the client leaves or stops answering, or the server stops.
func (c *socket) serve() {
	defer c.conn.CloseNow() //nolint:errcheck // nothing is left to say to the client
	defer context.AfterFunc(c.server.stopping, func() { c.close(websocket.StatusGoingAway, "the server is stopping") })()
	c.conn.SetReadLimit(maxMessageBytes)
	time.AfterFunc(firstPingAfter, c.ping)
	go c.sendQueue()
	for {
		_, message, err := c.conn.Read(context.Background())
		if err != nil {
			return
		}
		if answer := c.obey(message); answer != nil {
			c.send(answer)
		}
	}
}

// ping repeats itself for as long as the socket is open.
func (c *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
	defer cancel()
	sent := time.Now()
	if c.conn.Ping(ctx) != nil {
		_ = c.raw.Close()
		return
	}
	c.lag.Store(int64(time.Since(sent)))
	if c.revoked() {
		c.close(websocket.StatusPolicyViolation, "the token was revoked")
		return
	}
	time.AfterFunc(pingEvery, c.ping)
}

func (c *socket) close(code websocket.StatusCode, reason string) {
	defer time.AfterFunc(goodbyeTimeout, func() { _ = c.raw.Close() }).Stop()
	_ = c.conn.Close(code, reason)
}

// show queues a revision in place of any earlier one. It never waits.
func (c *socket) show(g *play.Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.queue, func(queued *play.Game) bool { return queued.ID == g.ID }); i >= 0 {
		c.queue[i] = g
	} else {
		c.queue = append(c.queue, g)
	}
	if !c.sending {
		c.sending = true
		go c.sendQueue()
	}
}

func (c *socket) sendQueue() {
	for g := c.next(); g != nil; g = c.next() {
		c.send(encodeEvent(g, c.who.player, c.told[g.ID]))
		if g.Outcome.Over() {
			delete(c.told, g.ID)
		} else {
			c.told[g.ID] = toldOf(g)
		}
	}
}

// next takes a game off the queue or, finding none, ends the sending.
func (c *socket) next() *play.Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sending = len(c.queue) > 0; !c.sending {
		return nil
	}
	g := c.queue[0]
	c.queue = slices.Delete(c.queue, 0, 1)
	return g
}

// send needs no time limit: a client that stops reading fails its next ping.
func (c *socket) send(message []byte) {
	if c.conn.Write(context.Background(), websocket.MessageText, message) != nil {
		_ = c.raw.Close()
	}
}
