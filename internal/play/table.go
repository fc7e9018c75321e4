package play

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kingme-draughts/kingme/internal/store"
)

const (
	forgetEvery = 30 * time.Second
	// forgetAfter is longer than leftAfter, as a table knows how long a player has been gone.
	forgetAfter = 5 * time.Minute
	// maxTables is the point past which no idle table is kept.
	maxTables = 30_000
)

// A table is where the requests, watchers and computer of one game meet. It
// keeps the latest revision that this server has seen, so that a move needs no
// read; the store is the judge of whether that was still current.
type table struct {
	id       string
	holds    int       // guarded by Service.mu
	released time.Time // likewise

	changing sync.Mutex // one change at a time, held until it is stored
	game     atomic.Pointer[Game]

	mu           sync.Mutex // never held for long
	watchers     map[*watcher]bool
	attendance   attendance
	stopThinking context.CancelFunc // nil unless the computer is thinking here
}

func (s *Service) hold(id string) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[id]
	if t == nil {
		t = &table{id: id, watchers: map[*watcher]bool{}, attendance: newAttendance()}
		s.tables[id] = t
	}
	t.holds++
	return t
}

// release keeps an unfinished game's table for a while, for its next move.
func (s *Service) release(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.holds--
	t.released = time.Now()
	if g := t.game.Load(); t.holds == 0 && (g == nil || g.Outcome.Over() || len(s.tables) > maxTables) {
		delete(s.tables, t.id)
	}
}

func (s *Service) forgetIdleTables() {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.tables, func(_ string, t *table) bool { return t.holds == 0 && time.Since(t.released) > forgetAfter })
}

// find returns a game's table, or nil if this server has no interest in it.
func (s *Service) find(id string) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tables[id]
}

func (s *Service) allTables() []*table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.tables))
}

// reload returns the game as the store has it. Any such look at a game that
// waits for the computer sets it thinking, so a lost server's games go on at once.
func (s *Service) reload(ctx context.Context, t *table) (*Game, error) {
	record, err := s.store.Load(ctx, t.id)
	if err != nil {
		return nil, err
	}
	g, err := s.adopt(t, record)
	if err == nil {
		s.think(t)
	}
	return g, err
}

// refresh brings the tables of some games up to date.
func (s *Service) refresh(ids []string) error {
	records, err := s.store.LoadAll(s.stopping, ids)
	for _, record := range records {
		if t := s.find(record.ID); t != nil {
			_, damaged := s.adopt(t, record)
			s.complain("cannot follow a game", damaged)
		}
	}
	return err
}

// adopt brings a table up to a record, and returns its latest revision.
func (s *Service) adopt(t *table, record store.Game) (*Game, error) {
	known := t.game.Load()
	if known != nil && known.Revision >= record.Revision {
		return known, nil
	}
	g, err := s.restore(record, known)
	if err != nil {
		return nil, err
	}
	return s.install(t, g), nil
}

// install announces a revision, if it is new, and returns the latest.
func (s *Service) install(t *table, g *Game) *Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	known := t.game.Load()
	if known != nil && known.Revision >= g.Revision {
		return known
	}
	if t.stopThinking != nil {
		t.stopThinking()
		t.stopThinking = nil
	}
	s.takeAttendance(t, g)
	t.announce(g)
	if known == nil {
		s.askAttendance(t)
	}
	return t.game.Load()
}

// announce shows g to the watchers, with who is connected. The caller holds t.mu.
func (t *table) announce(g *Game) {
	shown := *g
	shown.Connected, shown.gone, shown.memo = t.attendance.connected, t.attendance.gone, new(memo)
	t.game.Store(&shown)
	for w := range t.watchers {
		w.show(&shown)
	}
}
