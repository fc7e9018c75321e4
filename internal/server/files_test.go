package server_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server/servertest"
	"github.com/kingme-draughts/kingme/pdn"
)

type listing struct {
	Games     []struct{ Text string }
	Truncated bool
}

func TestListingAFile(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	const file = "[White \"Ann\"] [Black \"?\"] [Date \"1947.??.??\"] [GameType \"20\"] 32-28 *\n" +
		"[Event \"Bad\"] [GameType \"20\"]\n1. 32-23 *\n[GameType \"25\"] c3-d4 f6-g5 *"
	games := decode[listing](t, c.expect("POST /pdn/list", file, http.StatusOK,
		`{"number":1,"line":1,"white":"Ann","date":"1947","variant":"international","plies":1,`,
		`"event":"Bad","plies":0,"fault":{"line":3,"move":"1.","code":"illegal_move","rule":"man_steps_once","message":"32-23`,
		`"number":3,"line":4,"variant":"russian","plies":2`)).Games
	c.expect("POST /pdn/game", games[2].Text, http.StatusOK, `"move":"f6-g5"`)
	c.refused("POST /pdn/game", games[1].Text, http.StatusUnprocessableEntity, "bad_pdn", "line 2")
	c.expect("POST /pdn/list", "", http.StatusOK, `"games":[]`)
	c.refused("POST /pdn/game", "", http.StatusBadRequest, "bad_request", "no game")

	const old = "[White \"\xc8\xe2\xe0\xed\"] [FEN \"W:W18:B1\"] *"
	c.expect("POST /pdn/list", old, http.StatusOK, `"needs":"encoding"`)
	c.expect("POST /pdn/list?encoding=cp1251", old, http.StatusOK, `"needs":"variant"`)
	c.expect("POST /pdn/list?encoding=cp1251&variant=russian", old, http.StatusOK, `"white":"Иван","variant":"russian"`)
	c.refused("POST /pdn/list?encoding=runes", old, http.StatusBadRequest, "bad_request", "runes")
	c.refused("POST /pdn/list?variant=chess", old, http.StatusBadRequest, "bad_request", "chess")
}

func TestAGameComesWithItsNotes(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.expect("POST /pdn/game?variant=international", `{First} 1. 32-28 $1 $14 {[%clk 0:05:00] Good} (1. 31-27 (1. 33-29)) (1. 31-22) /FEN "B:W30:B5"/ 5-10`, http.StatusOK,
		`"notes":[{"comment":"First"}]`,
		`"label":"1.","strength":"!","clock":{"white":300000},"notes":[{"glyph":"$14"},{"comment":"Good"},{"variation":{"plies":[{"move":"31-27"`,
		`"notes":[{"variation":{"plies":[{"move":"33-29"`,
		`{"setup":{"fen":"B:W30:B5"`, `"warnings":[{"line":1,"move":"1."`, `[GameType \"20`)
}

func TestAGamePlayedHereHasARecord(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	game := decode[struct{ ID string }](t, c.expect("POST /games", `{"variant": "russian", "opponent": "local"}`, http.StatusCreated))
	c.expect("POST /games/"+game.ID+"/moves", `{"move": "c3-d4", "ply": 0}`, http.StatusOK)
	c.expect("GET /games/"+game.ID+"/record", "", http.StatusOK,
		`"game":{"id":"`+game.ID, `"seats":["white","black"]`, `"legal":[{"move":"`, `"plies":[{"move":"c3-d4"`, `1. c3-d4`)
	c.refused("GET /games/nonesuch/record", "", http.StatusNotFound, "not_found", "")
}

func TestLimitsOnFiles(t *testing.T) {
	site := servertest.Start(t)
	c := newClient(t, site)
	long := decode[listing](t, c.expect("POST /pdn/list?variant=international", strings.Repeat("32-28 *\n", 50_001), http.StatusOK))
	if len(long.Games) != 50_000 || !long.Truncated {
		t.Errorf("%d games are listed, truncated %t", len(long.Games), long.Truncated)
	}

	// announce begins an upload, and returns the server's first word on it.
	announce := func(path string, size int) string {
		host := strings.TrimPrefix(site, "http://")
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", host)
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		_, err = fmt.Fprintf(conn, "POST /api/v1%s HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n", path, host, size)
		must(t, err)
		status, err := bufio.NewReader(conn).ReadString('\n')
		must(t, err)
		return strings.Fields(status)[1]
	}
	got := []string{announce("/pdn/game", pdn.MaxGameBytes+1), announce("/pdn/list", 32<<20+1), announce("/pdn/list", 9), announce("/pdn/list", 9)}
	if fmt.Sprint(got) != "[413 413 100 100]" {
		t.Errorf("two uploads past the limit and two within it got %v", got)
	}
	c.refused("POST /pdn/list", "32-28", http.StatusServiceUnavailable, "unavailable", "busy")
	c.expect("POST /pdn/game", "32-28", http.StatusOK)
}

func TestDownloadingAllMyGames(t *testing.T) {
	site := servertest.Start(t)
	c := newClient(t, site)
	newClient(t, site).create(`{"variant":"american","opponent":"local"}`)
	const mine = 101 // more than a page
	for range mine - 1 {
		c.create(`{"variant":"russian","opponent":"local"}`)
	}
	c.move(c.create(`{"variant":"international","opponent":"local"}`), "32-28")

	a := c.expect("GET /games/pdn", "", http.StatusOK, "1. 32-28")
	read := 0
	for _, err := range pdn.NewReader(strings.NewReader(a.body), pdn.Options{}).All() {
		must(t, err)
		read++
	}
	if saved := a.header.Get("Content-Disposition"); read != mine || saved != `attachment; filename="kingme-games.pdn"` {
		t.Errorf("%d games as %s", read, saved)
	}
}

func TestSetupsAndDiagrams(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.expect("GET /setups?variant=russian&fen=B:Wb8:BKa1", "", http.StatusOK, `"turn":"black"`, `{"square":29,"side":"black","king":true}`, `"problem":{"square":"b8"`)
	c.expect("GET /setups?variant=american&fen=W:W:B1", "", http.StatusOK, `"status":"black_won"`)
	c.refused("GET /setups?variant=american&fen=W:W33:B1", "", http.StatusBadRequest, "bad_request", "33")

	const diagram = "GET /positions/diagram?variant=american&fen=W:WK29:B1"
	c.expect(diagram, "", http.StatusOK, `white-king" x="0" y="700"`)
	a := c.expect(diagram+"&bottom=black", "", http.StatusOK, `white-king" x="700" y="0"`)
	if kind := a.header.Get("Content-Type"); kind != "image/svg+xml" {
		t.Errorf("a diagram is %s", kind)
	}
	c.refused(diagram+"&bottom=left", "", http.StatusBadRequest, "bad_request", "bottom")
}

func BenchmarkListing10000Games(b *testing.B) {
	c := newClient(b, servertest.Start(b))
	g := c.create(`{"variant":"international","opponent":"local"}`)
	for g.Status == "playing" && len(g.Moves) < 100 {
		g = c.move(g, g.Legal[0].Move)
	}
	file := strings.Repeat(c.expect("GET /games/pdn", "", http.StatusOK).body, 10_000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		c.expect("POST /pdn/list", file, http.StatusOK, `"number":10000`)
	}
}
