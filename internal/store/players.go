package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// ErrNoToken means that a token was never issued, or has been revoked.
var ErrNoToken = errors.New("no such token")

// A Profile is what others see of a player. A guest's is the zero value.
type Profile struct {
	Name string
	Bot  bool
}

// Profile returns a player's profile.
func (s *Store) Profile(ctx context.Context, player string) (Profile, error) {
	return one(ctx, s, func(rows *sql.Rows) (p Profile, err error) {
		err = rows.Scan(&p.Name, &p.Bot)
		return p, err
	}, nil, `SELECT name, bot FROM players WHERE id = $1`, player)
}

// SetProfile replaces a player's profile.
func (s *Store) SetProfile(player string, p Profile) error {
	return s.write(&write{row: player, args: []any{player, p.Name, p.Bot}, query: `
		INSERT INTO players (id, name, bot) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET name = $2, bot = $3`})
}

// A Token lets whoever knows its secret act as Player: its owner, or a bot of theirs.
type Token struct {
	ID            string
	Owner, Player string
	Name          string // the player's; read only
	Created       time.Time
}

// AddToken records a token by the hash of its secret.
func (s *Store) AddToken(hash string, t Token) error {
	return s.write(&write{
		row: t.ID, query: `INSERT INTO tokens (hash, id, owner, player, created) VALUES ($1, $2, $3, $4, $5)`,
		args: []any{hash, t.ID, t.Owner, t.Player, t.Created.UnixMilli()},
	})
}

// TokenPlayer returns the player of the token with that hash.
func (s *Store) TokenPlayer(ctx context.Context, hash string) (string, error) {
	return one(ctx, s, scanValue[string], ErrNoToken, `SELECT player FROM tokens WHERE hash = $1`, hash)
}

// Tokens returns an owner's tokens, oldest first.
func (s *Store) Tokens(ctx context.Context, owner string) ([]Token, error) {
	return collect(ctx, s, func(rows *sql.Rows) (Token, error) {
		t, created := Token{Owner: owner}, int64(0)
		err := rows.Scan(&t.ID, &t.Player, &t.Name, &created)
		t.Created = time.UnixMilli(created).UTC()
		return t, err
	}, `SELECT tokens.id, player, coalesce(name, ''), created FROM tokens LEFT JOIN players ON players.id = player
		WHERE owner = $1 ORDER BY created, tokens.id`, owner)
}

// RevokeToken deletes one of an owner's tokens.
func (s *Store) RevokeToken(owner, id string) error {
	if !plausibleID(id) {
		return ErrNoToken
	}
	return s.writeRow(&write{row: id, query: `DELETE FROM tokens WHERE owner = $1 AND id = $2`, args: []any{owner, id}}, ErrNoToken)
}
