package play

import (
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/internal/store"
)

const (
	greetEvery = time.Second
	// lostAfter is the silence after which a server's players are not connected.
	// A server that has not heard even itself by then listens afresh.
	lostAfter = 4 * time.Second
)

// peers are the other servers that share the store.
type peers struct {
	heard sync.Map // when each that is alive last spoke
}

func (p *peers) alive(server string) bool {
	_, alive := p.heard.Load(server)
	return alive
}

// joinPeers starts the exchange of notices with the other servers.
func (s *Service) joinPeers() {
	s.workers.Go(func() {
		s.store.Listen(s.stopping, store.Listener{
			Silence: lostAfter, Missed: s.catchUp, Heard: s.hear,
			Failed: func(err error) { s.complain("cannot hear the other servers", err) },
		})
	})
	s.workers.Go(func() { s.workOff(s.untold, "cannot tell the other servers who is connected", s.tellAttendance) })
	s.workers.Go(func() { s.every(greetEvery, s.greet) })
}

// greet tells the others that this server is alive, and gives up those that are not.
func (s *Service) greet() {
	err := s.store.Tell(store.Notice{})
	s.complain("cannot greet the other servers", err)
	for server, heard := range s.peers.heard.Range {
		if err != nil { // their silence is the database's
			s.peers.heard.Store(server, time.Now())
		} else if time.Since(heard.(time.Time)) > lostAfter && s.peers.heard.CompareAndDelete(server, heard) {
			s.retakeAttendance()
		}
	}
}

func (s *Service) retakeAttendance() {
	for _, t := range s.allTables() {
		s.attend(t, func(*attendance) {})
	}
}

// catchUp makes up for the notices that were missed while nobody listened.
func (s *Service) catchUp() {
	for _, t := range s.allTables() {
		s.outdated.add(t.id)
		s.attend(t, func(a *attendance) {
			a.elsewhere, a.gone = nil, [2]time.Time{time.Now(), time.Now()} // nobody is blamed for an outage
			s.askAttendance(t)
		})
	}
	s.nudgeAllFollowers()
}

func (s *Service) hear(server string, notices []store.Notice) {
	if _, known := s.peers.heard.Swap(server, time.Now()); !known {
		s.retakeAttendance()
	}
	for _, n := range notices {
		s.nudgeFollowers(n.Players...)
		t := s.find(n.Game)
		if t == nil {
			continue
		}
		if n.Revision > 0 {
			s.outdated.add(t.id)
		}
		if n.Connected != nil {
			s.attend(t, func(a *attendance) {
				if a.elsewhere == nil {
					a.elsewhere = map[string][2]bool{}
				}
				a.elsewhere[server] = *n.Connected
				if n.Ask && a.here != [2]bool{} {
					s.untold.add(t.id)
				}
			})
		}
	}
}

func (s *Service) tellAttendance(ids []string) error {
	notices := make([]store.Notice, len(ids))
	for i, id := range ids {
		notices[i] = store.Notice{Game: id, Connected: new([2]bool)}
		if t := s.find(id); t != nil {
			s.attend(t, func(a *attendance) {
				*notices[i].Connected, notices[i].Ask, a.asking = a.here, a.asking, false
			})
		}
	}
	err := s.store.Tell(notices...)
	for _, n := range notices {
		if t := s.find(n.Game); err != nil && n.Ask && t != nil {
			s.attend(t, func(a *attendance) { a.asking = true })
		}
	}
	return err
}
