package timing

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/store"
)

const api = "/api/v1"

// A player is a guest of a server.
type player struct {
	*server
	token string
}

func (s *server) newPlayer() player { return player{s, rand.Text()} }

// open sends a request such as "GET /games", and returns the body of an answer
// that is no refusal. As in a browser, that travels compressed.
func (p player) open(request, body string) (io.ReadCloser, error) {
	method, path, _ := strings.Cut(request, " ")
	sent, err := http.NewRequestWithContext(p.ctx, method, p.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	sent.Header.Set("Authorization", "Bearer "+p.token)
	answer, err := http.DefaultClient.Do(sent)
	if err != nil {
		return nil, err
	}
	if answer.StatusCode >= http.StatusBadRequest {
		defer answer.Body.Close()
		said, _ := io.ReadAll(answer.Body)
		return nil, fmt.Errorf("%s: %s: %.300s", request, answer.Status, said)
	}
	return answer.Body, nil
}

// call copies the whole answer to a request.
func (p player) call(to io.Writer, request, body string) error {
	answer, err := p.open(request, body)
	if err != nil {
		return err
	}
	defer answer.Close()
	_, err = io.Copy(to, answer)
	return err
}

// create starts a game, and returns its ID.
func (p player) create(opponent, fen string) (string, error) {
	var answer bytes.Buffer
	if err := p.call(&answer, "POST "+api+"/games", fmt.Sprintf(`{"variant": "%v", "opponent": %q, "fen": %q}`, variant, opponent, fen)); err != nil {
		return "", err
	}
	var game struct{ ID string }
	err := json.Unmarshal(answer.Bytes(), &game)
	return game.ID, err
}

// keep gives the player games with one start, and returns their IDs. They go
// straight to the database, as copies of a new game with other moves: through
// the API, each move would wait for the disk.
func (p player) keep(opponent string, games ...*draughts.Game) (ids []string, err error) {
	id, err := p.create(opponent, games[0].Start().FEN())
	if err != nil {
		return nil, err
	}
	db, err := store.OpenSQLite(p.ctx, p.data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	blank, err := db.Load(p.ctx, id)
	if err != nil {
		return nil, err
	}
	var state struct{ Players [2]struct{ Holder string } }
	if err := json.Unmarshal([]byte(blank.State), &state); err != nil {
		return nil, err
	}
	keys := store.Keys{White: state.Players[draughts.White].Holder, Black: state.Players[draughts.Black].Holder}

	var writes errgroup.Group
	writes.SetLimit(1000) // those that wait together share a commit
	for i, game := range games {
		record := store.Game{ID: fmt.Sprint(id, i), Revision: blank.Revision, State: blank.State, Moves: moveText(game)}
		ids = append(ids, record.ID)
		writes.Go(func() error { return db.Create(record, keys) })
	}
	return ids, writes.Wait()
}

// playerWith returns a player who has so many thousand finished games.
func (s *server) playerWith(games int) (p player, err error) {
	p, known := s.players[games]
	if !known {
		p = s.newPlayer()
		if _, err = p.keep("local", slices.Repeat(randomGames(), games/len(randomGames()))...); err == nil {
			s.players[games] = p
		}
	}
	return p, err
}

// A scene sets up what a request or a page needs, at a size. It returns the
// player who asks, and what to put for {} in the path or the body.
type scene func(s *server, size int) (p player, value string, err error)

// given is a scene that stores nothing.
func given(value func(size int) string) scene {
	return func(s *server, size int) (player, string, error) { return s.newPlayer(), value(size), nil }
}

var (
	newcomer   = given(func(int) string { return "" })
	longMoves  = given(func(plies int) string { return moveText(longGame(plies)) })
	longPDN    = given(func(plies int) string { return writePDN(longGame(plies), 0) })
	crowdedFEN = given(func(routes int) string { return crowded(routes).FEN() })
)

// midGame is a player with a game of so many plies, and its ID.
func midGame(opponent string) scene {
	return func(s *server, plies int) (player, string, error) {
		p := s.newPlayer()
		ids, err := p.keep(opponent, longGame(plies))
		return p, strings.Join(ids, ""), err
	}
}

func crowdedGame(s *server, routes int) (player, string, error) {
	p := s.newPlayer()
	id, err := p.create("local", crowded(routes).FEN())
	return p, id, err
}

func veteran(s *server, games int) (player, string, error) {
	p, err := s.playerWith(games)
	return p, "", err
}

// setUp plays a scene on the shared server. Fill puts its value in a text.
func (b *bench) setUp(scene scene, size int) (p player, fill func(string) string, err error) {
	s, err := b.server()
	if err != nil {
		return p, nil, err
	}
	p, value, err := scene(s, size)
	return p, strings.NewReplacer("{}", value).Replace, err
}
