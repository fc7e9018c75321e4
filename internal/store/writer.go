package store

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

const (
	largestBatch = 1000
	// busyPace spaces the commits of a busy store. A commit costs as much as
	// several writes, so fuller batches save more time than this wait adds.
	busyPace = 4 * time.Millisecond
)

var errClosed = errors.New("it is closed")

// A write is one statement, and what other servers are told once it is committed.
type write struct {
	row     string // names what it locks, so that servers can lock in one order
	query   string // empty for notices alone
	args    []any
	notices []Notice

	rows int64 // how many it changed
	done chan error
}

// A writer commits together all the writes that came during the last commit,
// so that they share one wait for the disk.
type writer struct {
	mu      sync.RWMutex // held for writing to close the queue
	closed  bool
	queue   chan *write
	stopped chan struct{}

	commits, failures atomic.Uint64
}

func (s *Store) startWriter(db database) *Store {
	s.db = db
	s.writer.queue, s.writer.stopped = make(chan *write, largestBatch), make(chan struct{})
	go s.commitBatches()
	return s
}

func (s *Store) stopWriter() {
	w := &s.writer
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		w.closed = true
		close(w.queue)
		<-w.stopped
	}
}

func (s *Store) commitBatches() {
	w := &s.writer
	defer close(w.stopped)
	for first := range w.queue {
		began := time.Now()
		batch := []*write{first}
		for range len(w.queue) {
			batch = append(batch, <-w.queue)
		}
		err := unavailable(s.db.commit(batch))
		if err == nil {
			w.commits.Add(1)
		} else {
			w.failures.Add(1)
			s.uptime.unbroken.Store(false)
		}
		busy := len(batch) > 1 || len(w.queue) > 0
		for _, write := range batch {
			write.done <- err
		}
		if busy {
			time.Sleep(busyPace - time.Since(began))
		}
	}
}

// write waits for w to be committed. It takes no context: a write that has
// been asked for is finished even if its caller leaves.
func (s *Store) write(w *write) error {
	w.done = make(chan error, 1)
	s.writer.mu.RLock()
	if s.writer.closed {
		w.done <- unavailable(errClosed)
	} else {
		s.writer.queue <- w
	}
	s.writer.mu.RUnlock()
	return <-w.done
}

// writeRow is write for a statement that must change a row, or else fail with missed.
func (s *Store) writeRow(w *write, missed error) error {
	err := s.write(w)
	if err == nil && w.rows == 0 {
		return missed
	}
	return err
}

// Commits returns how many transactions have succeeded.
func (s *Store) Commits() uint64 { return s.writer.commits.Load() }

// FailedCommits returns how many have not.
func (s *Store) FailedCommits() uint64 { return s.writer.failures.Load() }
