package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgxlisten"
)

const (
	channel = "kingme"
	// noticesPerLetter keeps a letter under the 8,000 bytes that NOTIFY takes.
	noticesPerLetter = 40
	relistenAfter    = 200 * time.Millisecond
)

// A Notice is word of a game, for the other servers that share the database.
// An empty one says only that its sender is alive.
type Notice struct {
	Game string `json:"g,omitempty"`
	// Revision is one that was written, or at least tried.
	Revision int `json:"r,omitempty"`
	// Players hold the seats of a live game, which may be news to them.
	Players []string `json:"p,omitempty"`
	// Connected says which sides' players are connected to the sender.
	Connected *[2]bool `json:"c,omitempty"`
	// Ask asks the others for their Connected.
	Ask bool `json:"a,omitempty"`
}

type letter struct {
	Server   string   `json:"s"`
	Failures uint64   `json:"f,omitempty"` // of the sender's commits, before this one
	Notices  []Notice `json:"n"`
}

// A Listener hears from the other servers. Its calls come one at a time.
type Listener struct {
	// Silence is how long a working connection may go without a notice, counting
	// this server's own. Nothing else shows that it has died.
	Silence time.Duration
	// Missed is called when games may have changed unheard: whenever listening
	// begins, and when a commit that was given up for lost goes through.
	Missed func()
	Heard  func(server string, notices []Notice)
	Failed func(error)
}

// Shared reports whether other servers may be using the database.
func (s *Store) Shared() bool {
	_, shared := s.db.(*postgres)
	return shared
}

// Tell sends notices to the other servers of a shared store.
func (s *Store) Tell(notices ...Notice) error {
	return s.write(&write{notices: notices})
}

// Listen listens to a shared store until ctx ends, connecting again as needed.
func (s *Store) Listen(ctx context.Context, l Listener) {
	config := s.db.(*postgres).pool.Config().ConnConfig
	box := letterbox{l, s}
	listener := pgxlisten.Listener{
		Connect: func(ctx context.Context) (*pgx.Conn, error) {
			conn, err := pgx.ConnectConfig(ctx, config)
			if err == nil {
				box.expectWord(conn)
			}
			return conn, err
		},
		ReconnectDelay: relistenAfter,
		LogError:       func(_ context.Context, err error) { l.Failed(err) },
	}
	listener.Handle(channel, box)
	_ = listener.Listen(ctx) // returns only ctx's error
}

type letterbox struct {
	Listener
	store *Store
}

func (b letterbox) expectWord(conn *pgx.Conn) {
	_ = conn.PgConn().Conn().SetReadDeadline(time.Now().Add(b.Silence)) // if it is closed, the next read says so
}

func (b letterbox) HandleBacklog(context.Context, string, *pgx.Conn) error {
	b.Missed()
	return nil
}

func (b letterbox) HandleNotification(_ context.Context, n *pgconn.Notification, conn *pgx.Conn) error {
	defer b.expectWord(conn)
	var l letter
	switch err := json.Unmarshal([]byte(n.Payload), &l); {
	case err != nil:
		return err
	case l.Server != b.store.server:
		b.Heard(l.Server, l.Notices)
	case l.Failures < b.store.FailedCommits():
		b.Missed()
	}
	return nil
}
