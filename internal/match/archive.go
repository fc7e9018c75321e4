package match

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/kingme-draughts/kingme/pdn"
)

// archive is the files of a match. The state file is JSON lines: the settings,
// then each game as it ends. The PDN file follows from it. Both only grow, so a
// kill can cost no more than the line or game being written.
type archive struct {
	settings   *Settings
	state, pdn *os.File // nil if not wanted
}

// openArchive returns the games already played.
func openArchive(ctx context.Context, m *Match, book *book) (a *archive, played []*record, err error) {
	a = &archive{settings: &m.Settings}
	if m.StateFile != "" {
		if played, err = a.openState(ctx, m.StateFile, book); err != nil {
			return nil, nil, errors.Join(fmt.Errorf("cannot use the state file %s: %w", m.StateFile, err), a.close())
		}
	}
	if m.PDNFile != "" {
		if err = a.openPDN(m.PDNFile, played); err != nil {
			return nil, nil, errors.Join(err, a.close())
		}
	}
	return a, played, nil
}

func openToAppend(path string) (*os.File, []byte, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, nil, err
	}
	// Stopping at the size keeps a terminal or a pipe from being waited on.
	info, err := file.Stat()
	if err != nil {
		return file, nil, err
	}
	held, err := io.ReadAll(io.LimitReader(file, info.Size()))
	return file, held, err
}

type header struct {
	Settings json.RawMessage `json:"kingme-match"`
}

func (a *archive) openState(ctx context.Context, path string, book *book) (played []*record, err error) {
	var held []byte
	if a.state, held, err = openToAppend(path); err != nil {
		return nil, err
	}
	settings, err := json.Marshal(a.settings)
	if err != nil {
		return nil, err
	}
	first, games, _ := bytes.Cut(held, []byte("\n"))
	var saved header
	if len(held) > 0 && (json.Unmarshal(first, &saved) != nil || saved.Settings == nil) {
		return nil, errors.New("it is not the state of a match")
	}
	if len(games) == 0 {
		// With no game to lose, a command line that was wrong can be put right.
		if err := a.state.Truncate(0); err != nil {
			return nil, err
		}
		return nil, json.NewEncoder(a.state).Encode(header{settings})
	}
	if err := differences("", saved.Settings, settings); err != nil {
		return nil, fmt.Errorf("its match has other settings:\n%w", err)
	}

	torn := len(games) - bytes.LastIndexByte(games, '\n') - 1
	seen, number := map[int]bool{}, 1
	for line := range bytes.Lines(games[:len(games)-torn]) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		game, err := readRecord(ctx, line, book)
		if err == nil && seen[game.Number] {
			err = fmt.Errorf("game %d is there twice", game.Number)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		played, seen[game.Number] = append(played, game), true
	}
	return played, a.state.Truncate(int64(len(held) - torn))
}

func readRecord(ctx context.Context, line []byte, book *book) (*record, error) {
	game := new(record)
	if err := json.Unmarshal(line, game); err != nil {
		return nil, err
	}
	if game.Number < 1 || game.Number > MaxGames || game.Reason == "" {
		return nil, errors.New("it is not a game")
	}
	opening, err := book.opening(ctx, pairOf(game.Number))
	if err != nil {
		return nil, err
	}
	return game, game.restore(opening)
}

// differences names each value in which two JSON texts differ.
func differences(path string, was, now json.RawMessage) (err error) {
	var wasFields, nowFields map[string]json.RawMessage
	if bytes.Equal(was, now) {
		return nil
	}
	if json.Unmarshal(was, &wasFields) != nil || json.Unmarshal(now, &nowFields) != nil || wasFields == nil || nowFields == nil {
		return fmt.Errorf(" %s was %s, and is now %s", path, orUnset(was), orUnset(now))
	}
	names := slices.Concat(slices.Collect(maps.Keys(wasFields)), slices.Collect(maps.Keys(nowFields)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		err = errors.Join(err, differences(path+" "+name, wasFields[name], nowFields[name]))
	}
	return err
}

func orUnset(value json.RawMessage) string {
	if value == nil || string(value) == "null" {
		return "unset"
	}
	return string(value)
}

// openPDN completes the file from the games played, and overwrites nothing.
func (a *archive) openPDN(path string, played []*record) (err error) {
	var held []byte
	if a.pdn, held, err = openToAppend(path); err != nil {
		return err
	}
	var whole bytes.Buffer
	for _, game := range played {
		if err := pdn.Write(&whole, game.pdn(a.settings)); err != nil {
			return err
		}
	}
	missing, ours := bytes.CutPrefix(whole.Bytes(), held)
	if !ours {
		return fmt.Errorf("%s holds other games than this match's: remove it, or name another file", path)
	}
	_, err = a.pdn.Write(missing)
	return err
}

func (a *archive) add(game *record) error {
	if a.state != nil {
		if err := json.NewEncoder(a.state).Encode(game); err != nil {
			return err
		}
	}
	if a.pdn != nil {
		return pdn.Write(a.pdn, game.pdn(a.settings))
	}
	return nil
}

func (a *archive) close() (err error) {
	for _, file := range []*os.File{a.state, a.pdn} {
		if file != nil {
			err = errors.Join(err, file.Close())
		}
	}
	return err
}
