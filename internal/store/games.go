package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"time"
)

var (
	// ErrNotFound means that no game has the given ID.
	ErrNotFound = errors.New("no such game")
	// ErrConflict means that another writer came first.
	ErrConflict = errors.New("the game was changed by another writer")
)

// A Game is the record of a game. The store does not read its State or Moves.
type Game struct {
	ID       string
	Revision int
	State    string
	Moves    string
}

// Keys are what a game is looked up by.
type Keys struct {
	White, Black string // who holds each seat, if anyone does
	Live         bool   // unfinished, and between people
	Listed       bool   // on offer in the lobby
	// Alarm is the uptime from which Ringing returns the game; 0 for never.
	Alarm time.Duration
}

const gameColumns = `id, revision, state, moves`

func scanGame(rows *sql.Rows) (g Game, err error) {
	err = rows.Scan(&g.ID, &g.Revision, &g.State, &g.Moves)
	return g, err
}

func alarmValue(alarm time.Duration) any {
	if alarm == 0 {
		return nil
	}
	return alarm.Milliseconds()
}

func gameWrite(g Game, query string) *write {
	return &write{
		row: g.ID, query: query, args: []any{g.ID, g.Revision, g.State, g.Moves},
		notices: []Notice{{Game: g.ID, Revision: g.Revision}},
	}
}

func (w *write) with(k Keys) *write {
	w.args = append(w.args, k.White, k.Black, k.Live, k.Listed, alarmValue(k.Alarm))
	if k.Live {
		w.notices[0].Players = []string{k.White, k.Black}
	}
	return w
}

// Create records a new game, or returns ErrConflict if its ID is taken.
func (s *Store) Create(g Game, keys Keys) error {
	return s.writeRow(gameWrite(g, `
		INSERT INTO games (`+gameColumns+`, white, black, live, listed, alarm)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO NOTHING`).with(keys), ErrConflict)
}

// Update replaces revision g.Revision-1 of a game with g, or returns
// ErrConflict. Nil keys stay as they are, which spares every index.
func (s *Store) Update(g Game, keys *Keys) error {
	const set, where = `UPDATE games SET revision = $2, state = $3, moves = $4`, ` WHERE id = $1 AND revision = $2 - 1`
	if keys == nil {
		return s.writeRow(gameWrite(g, set+where), ErrConflict)
	}
	return s.writeRow(gameWrite(g, set+`, white = $5, black = $6, live = $7, listed = $8, alarm = $9`+where).with(*keys), ErrConflict)
}

// Snooze moves a game's alarm, unless the game has passed that revision.
func (s *Store) Snooze(id string, revision int, alarm time.Duration) error {
	return s.write(&write{
		row: id, query: `UPDATE games SET alarm = $3 WHERE id = $1 AND revision = $2`, args: []any{id, revision, alarmValue(alarm)},
	})
}

// Load returns a game.
func (s *Store) Load(ctx context.Context, id string) (Game, error) {
	if !plausibleID(id) {
		return Game{}, ErrNotFound
	}
	return one(ctx, s, scanGame, ErrNotFound, `SELECT `+gameColumns+` FROM games WHERE id = $1`, id)
}

// LoadAll returns those of the games that exist, in any order.
func (s *Store) LoadAll(ctx context.Context, ids []string) ([]Game, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return collect(ctx, s, scanGame, `SELECT `+gameColumns+` FROM games WHERE id IN ({list})`, string(list))
}

// List returns up to limit of a player's games, newest first. Unless before is
// empty, they are those older than the game with that ID.
func (s *Store) List(ctx context.Context, player, before string, limit int) (games []Game, err error) {
	seq := int64(math.MaxInt64)
	if !plausibleID(before) {
		return nil, ErrNotFound
	}
	if before != "" {
		if seq, err = one(ctx, s, scanValue[int64], ErrNotFound, `SELECT seq FROM games WHERE id = $1`, before); err != nil {
			return nil, err
		}
	}
	// A page from each seat's index, where OR would sort all the player's games.
	return collect(ctx, s, scanGame, `
		SELECT `+gameColumns+` FROM (
			SELECT * FROM (SELECT * FROM games WHERE white = $1 AND white <> '' AND seq < $2 ORDER BY seq DESC LIMIT $3) AS whites
			UNION
			SELECT * FROM (SELECT * FROM games WHERE black = $1 AND black <> '' AND seq < $2 ORDER BY seq DESC LIMIT $3) AS blacks
		) AS theirs ORDER BY seq DESC LIMIT $3`, player, seq, limit)
}

// Live returns the IDs of up to limit of a player's live games, newest first.
func (s *Store) Live(ctx context.Context, player string, limit int) ([]string, error) {
	return collect(ctx, s, scanValue[string], `
		SELECT id FROM (
			SELECT id, seq FROM games WHERE live AND white = $1
			UNION ALL
			SELECT id, seq FROM games WHERE live AND black = $1
		) AS theirs ORDER BY seq DESC LIMIT $2`, player, limit)
}

// Lobby returns up to limit of the listed games, newest first.
func (s *Store) Lobby(ctx context.Context, limit int) ([]Game, error) {
	return collect(ctx, s, scanGame, `SELECT `+gameColumns+` FROM games WHERE listed ORDER BY seq DESC LIMIT $1`, limit)
}

// CountListed returns how many games a player has in the lobby.
func (s *Store) CountListed(ctx context.Context, player string) (int, error) {
	return one(ctx, s, scanValue[int], nil, `SELECT count(*) FROM games WHERE listed AND $1 IN (white, black)`, player)
}

// HasAlarms reports whether any game has an alarm.
func (s *Store) HasAlarms(ctx context.Context) (bool, error) {
	return one(ctx, s, scanValue[bool], nil, `SELECT true FROM games WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1`)
}

// Ringing returns the IDs of up to limit games whose alarms have come, the earliest first.
func (s *Store) Ringing(ctx context.Context, uptime time.Duration, limit int) ([]string, error) {
	return collect(ctx, s, scanValue[string], `SELECT id FROM games WHERE alarm <= $1 ORDER BY alarm LIMIT $2`, uptime.Milliseconds(), limit)
}
