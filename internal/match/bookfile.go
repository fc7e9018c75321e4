package match

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

var errFinished = errors.New("the game is already over")

// readOpenings reads PDN from a file named so, and lines from any other.
func readOpenings(path string, v draughts.Variant) ([]opening, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	read := readLines
	if strings.EqualFold(filepath.Ext(path), ".pdn") {
		read = readPDN
	}
	openings, err := read(file, path, v)
	if err == nil && len(openings) == 0 {
		err = fmt.Errorf("%s has no playable opening", path)
	}
	return openings, err
}

func readPDN(r io.Reader, name string, v draughts.Variant) (openings []opening, err error) {
	games := pdn.NewReader(r, pdn.Options{Name: name, Variant: &v})
	for read, err := range games.All() {
		if err != nil {
			return nil, err
		}
		game, err := read.Replay()
		switch {
		case err != nil:
		case game.Start().Variant() != v:
			err = fmt.Errorf("the game is %s, and the match %s", game.Start().Variant(), v)
		case game.Outcome().Over():
			err = errFinished
		}
		if err != nil {
			_, line := games.Place()
			return nil, fmt.Errorf("%s, line %d: %w", name, line, err)
		}
		openings = append(openings, opening{read.Tags.Get("Opening"), game})
	}
	return openings, nil
}

// readLines reads a table with a header, or else a FEN a line. It skips blank
// lines, and those that start with #.
func readLines(r io.Reader, name string, v draughts.Variant) (openings []opening, err error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Split(splitLines)
	var t table
	number := 1
	for ; lines.Scan(); number++ {
		line := lines.Text()
		if text := strings.TrimSpace(line); strings.Trim(text, separators) == "" || text[0] == '#' {
			continue
		}
		first, headed := t.columns == nil, false
		if first {
			if t, headed = tableOf(line); headed {
				continue
			}
		}
		row, fits := t.row(line)
		if !fits {
			return nil, fmt.Errorf("%s, line %d: the row has more cells than the header; a cell with commas needs quotes", name, number)
		}
		playable, err := strconv.ParseBool(strings.TrimSuffix(cmp.Or(row["playable"], "1"), ".0"))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: playable must be 1 or 0, not %.40q", name, number, row["playable"])
		}
		if !playable {
			continue
		}
		game, err := openingGame(v, row["moves"], row["fen"])
		if _, badFEN := errors.AsType[*draughts.FENError](err); badFEN && first {
			err = fmt.Errorf("%w; a table must start with a header that has a fen or moves column", err)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", name, number, err)
		}
		openings = append(openings, opening{strings.TrimSpace(row["id"] + " " + row["name"]), game})
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s, line %d: %w", name, number, err)
	}
	return openings, nil
}

// splitLines is [bufio.ScanLines] that also ends a line at a CR alone.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// separators are what spreadsheets put between columns.
const separators = "\t,;"

// table is the layout of a file's lines.
type table struct {
	separator rune
	columns   []string
}

// tableOf returns the layout that a file's first line gives, and whether that is a header.
func tableOf(first string) (t table, headed bool) {
	for _, t.separator = range separators {
		if t.columns = t.cells(strings.ToLower(first)); slices.Contains(t.columns, "fen") || slices.Contains(t.columns, "moves") {
			return t, true
		}
	}
	return table{'\t', []string{"fen"}}, false
}

// cells reads one line alone, so that a stray quote cannot swallow the next.
func (t table) cells(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = t.separator, true
	cells, _ := reader.Read() // with lazy quotes, any line is a row
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// row names a line's cells. Between commas, a FEN without quotes would spill
// into further cells, and lose pieces.
func (t table) row(line string) (row map[string]string, fits bool) {
	row, cells := map[string]string{}, t.cells(line)
	for i := range min(len(cells), len(t.columns)) {
		row[t.columns[i]] = cells[i]
	}
	return row, t.separator != ',' || len(cells) <= len(t.columns)
}

// openingGame plays moves from the official start. They must lead to the FEN,
// if both are given.
func openingGame(v draughts.Variant, moves, fen string) (*draughts.Game, error) {
	game := draughts.NewGame(v.Start())
	if err := playMoves(game, moves); err != nil {
		return nil, err
	}
	if fen != "" || moves == "" {
		p, err := v.ParseFEN(fen)
		switch {
		case err != nil:
			return nil, err
		case moves == "":
			game = draughts.NewGame(p)
		case p != game.Position():
			return nil, fmt.Errorf("the moves lead to %s, not to the FEN given", game.Position())
		}
	}
	if game.Outcome().Over() {
		return nil, errFinished
	}
	return game, nil
}
