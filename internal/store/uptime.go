package store

import (
	"context"
	"database/sql"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

const (
	beatEvery = 400 * time.Millisecond
	// trustedFor is how long after a beat the uptime is taken to run on.
	trustedFor = time.Second
	// longestGap between two beats still counts as uptime.
	longestGap = 2 * time.Second
)

// uptime is the time that game clocks run on. It is a count in the database,
// to which each server adds the time since anyone's last beat. So it stands
// still while no server is running, or none can write.
type uptime struct {
	last     atomic.Pointer[reading]
	unbroken atomic.Bool // no write has failed since this server's last beat
	beats    singleflight.Group
}

type reading struct {
	total time.Duration
	at    time.Time
}

// Beat adds to the uptime. It must be called several times a second for as
// long as the uptime is to run.
func (s *Store) Beat() (time.Duration, error) {
	return s.uptimeWithin(beatEvery)
}

// Uptime returns the uptime. It waits for the database only if beats have stopped.
func (s *Store) Uptime() (time.Duration, error) {
	return s.uptimeWithin(trustedFor)
}

// LastUptime is Uptime without the wait, and so may be behind.
func (s *Store) LastUptime() time.Duration {
	last := s.uptime.last.Load()
	if last == nil {
		return 0
	}
	return last.total + min(time.Since(last.at), trustedFor)
}

func (s *Store) uptimeWithin(age time.Duration) (time.Duration, error) {
	if last := s.uptime.last.Load(); last == nil || time.Since(last.at) > age || !s.uptime.unbroken.Load() {
		if _, err, _ := s.uptime.beats.Do("", func() (any, error) { return nil, s.beat() }); err != nil {
			return 0, err
		}
	}
	return s.LastUptime(), nil
}

func (s *Store) beat() error {
	var counted time.Duration
	if s.uptime.unbroken.Load() {
		counted = longestGap
	}
	err := s.write(&write{row: "~uptime", args: []any{counted.Milliseconds()}, query: `
		UPDATE uptime SET beat = {now}, total = total + CASE WHEN {now} - beat BETWEEN 0 AND $1 THEN {now} - beat ELSE 0 END`})
	if err != nil {
		return err
	}
	last, err := one(context.Background(), s, func(rows *sql.Rows) (*reading, error) {
		var total, age time.Duration
		err := rows.Scan(&total, &age)
		return &reading{total * time.Millisecond, time.Now().Add(-max(age, 0) * time.Millisecond)}, err
	}, sql.ErrNoRows, `SELECT total, {now} - beat FROM uptime`)
	if err == nil {
		s.uptime.last.Store(last)
		s.uptime.unbroken.Store(true)
	}
	return err
}
