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
	Server  string   `json:"s"`
	Notices []Notice `json:"n"`
}

// A Listener hears from the other servers. Its calls come one at a time.
type Listener struct {
	// Connected is called whenever listening begins. What came before is lost.
	Connected func()
	Heard     func(server string, notices []Notice)
	Failed    func(error)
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
	listener := pgxlisten.Listener{
		Connect:        func(ctx context.Context) (*pgx.Conn, error) { return pgx.ConnectConfig(ctx, config) },
		ReconnectDelay: relistenAfter,
		LogError:       func(_ context.Context, err error) { l.Failed(err) },
	}
	listener.Handle(channel, letterbox{l, s.server})
	_ = listener.Listen(ctx) // returns only ctx's error
}

type letterbox struct {
	Listener
	server string
}

func (b letterbox) HandleBacklog(context.Context, string, *pgx.Conn) error {
	b.Connected()
	return nil
}

func (b letterbox) HandleNotification(_ context.Context, n *pgconn.Notification, _ *pgx.Conn) error {
	var l letter
	err := json.Unmarshal([]byte(n.Payload), &l)
	if err == nil && l.Server != b.server {
		b.Heard(l.Server, l.Notices)
	}
	return err
}
