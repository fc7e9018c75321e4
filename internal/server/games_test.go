package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

const (
	localGame    = `{"variant":"american","opponent":"local"}`
	computerGame = `{"variant":"american","opponent":"computer","level":1}`
)

// neverReplies keeps the computer thinking for as long as a test lasts.
func neverReplies(c *server.Config) { c.Pause = time.Hour }

func TestWholeGamesAgainstTheComputer(t *testing.T) {
	url := servertest.Start(t)
	for _, variant := range draughts.Variants() {
		for _, color := range []string{"white", "black"} {
			t.Run(variant.String()+"/"+color, func(t *testing.T) {
				c, rng := newClient(t, url), rand.New(rand.NewPCG(1, 2))
				g := c.create(fmt.Sprintf(`{"variant":"%v","opponent":"computer","level":1,"color":%q}`, variant, color))
				await := c.watch(g.ID)
				for {
					if seen := g.Revision; g.Thinking {
						g = await(func(next game) bool { return next.Revision > seen })
					}
					if g.Status != "playing" {
						break
					}
					if g.Turn != color {
						t.Fatalf("%s to move, and the computer is not thinking", g.Turn)
					}
					g = c.move(g, g.Legal[rng.IntN(len(g.Legal))].Move)
				}

				referee := draughts.NewGame(variant.Start().WithTurn(draughts.White))
				for _, text := range g.Moves {
					move, err := referee.Position().ParseMove(text)
					must(t, err)
					must(t, referee.Play(move))
				}
				outcome := referee.Outcome()
				c.expect("GET /games/"+g.ID, "", http.StatusOK, `"legal":[]`, `"thinking":false`, fmt.Sprintf(
					`"fen":%q,"turn":"%v","status":%q,"reason":%q`,
					referee.Position().FEN(), referee.Position().Turn(), outcome.Status, outcome.Reason))
				c.expect("GET /games/"+g.ID+"/pdn", "", http.StatusOK, fmt.Sprintf(`[PlyCount "%d"]`, len(g.Moves)))
			})
		}
	}
}

func TestNewGames(t *testing.T) {
	c := newClient(t, servertest.Start(t, neverReplies))
	for body, fragments := range map[string][]string{
		`{"variant":"american","opponent":"computer"}`: {
			`"level":3`, `"seats":["white"]`, `"computer":"black"`, `"first":"white"`, `"turn":"white"`, `"moves":[]`,
			`"history":[]`, `"canUndo":false`, `"thinking":false`, `"status":"playing"`, `"29":"piece_blocked"`,
			`{"move":"22-18","from":22,"to":18,"captured":[],"routes":[{"move":"22-18","hops":[{"to":18}]}]}`,
		},
		`{"variant":"russian","opponent":"computer","color":"black","level":10,"clock":null}`: {
			`"level":10`, `"seats":["black"]`, `"computer":"white"`, `"thinking":true`, `{"number":29,"name":"a1","row":7,"col":0}`,
		},
		`{"variant":"international","opponent":"local","first":"black"}`: {
			`"level":0`, `"seats":["white","black"]`, `"first":"black"`, `"turn":"black"`, `"size":10`,
		},
		`{"variant":"american","opponent":"local","first":"white","fen":"B:WK22:B1"}`: {
			`"first":"black"`, `"pieces":[{"square":1,"side":"black","king":false},{"square":22,"side":"white","king":true}]`,
		},
		`{"variant":"american","opponent":"computer","fen":"B:W22:B"}`: {`"status":"white_won"`, `"thinking":false`},
	} {
		c.create(body, fragments...)
	}
}

func TestARandomColourIsEither(t *testing.T) {
	c := newClient(t, servertest.Start(t, neverReplies))
	seen := map[string]bool{}
	for tries := 0; len(seen) < 2; tries++ {
		if tries == 60 {
			t.Fatalf("the computer only ever played %v", seen)
		}
		seen[c.create(`{"variant":"american","opponent":"computer","color":"random"}`).Computer] = true
	}
}

func TestRetriesSeatsAndStaleMoves(t *testing.T) {
	url := servertest.Start(t, neverReplies)
	c, onlooker := newClient(t, url), newClient(t, url)
	start := c.create(computerGame)
	g := c.move(start, "22-18", `"thinking":true`, `"canUndo":true`)
	path := "/games/" + g.ID

	c.move(start, "22-18")
	c.move(start, "c3-d4") // the same move in other words
	c.refused("POST "+path+"/moves", moveBody(start, "24-20"), http.StatusConflict, "stale_ply", "ply 1, not 0")
	c.refused("POST "+path+"/moves", `{"move":"24-20","ply":2}`, http.StatusConflict, "stale_ply")
	c.refused("POST "+path+"/moves", moveBody(g, "11-15"), http.StatusForbidden, "not_your_seat", "black's turn")
	c.refused("POST "+path+"/undo", `{"ply":0}`, http.StatusConflict, "stale_ply")
	c.refused("POST "+path+"/draw", `{"ply":0}`, http.StatusConflict, "stale_ply")
	for action, body := range map[string]string{
		"moves": moveBody(start, "22-18"), "undo": `{"ply":1}`, "draw": `{"ply":1}`, "resign": "", "rematch": "",
	} {
		onlooker.refused("POST "+path+"/"+action, body, http.StatusForbidden, "not_your_seat")
	}
	onlooker.expect("GET "+path, "", http.StatusOK,
		`"seats":[]`, `"canUndo":false`, `"moves":["22-18"]`, fmt.Sprintf(`"revision":%d,`, g.Revision))
}

func TestHistoryKeepsTheRoutePlayed(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	for _, route := range []string{"26x17x10x19x26", "26x19x10x17x26"} {
		g := c.create(`{"variant":"american","opponent":"local","fen":"W:WK26:B1,14,15,22,23"}`, route)
		c.move(g, route)
		c.expect("GET /games/"+g.ID, "", http.StatusOK, `"history":[{"move":"`+route, `"side":"white","from":26,"fen":"B:WK26:B1"`)
	}
}

func TestEndingsAndTakingThemBack(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	g := c.move(c.create(localGame), "22-18")
	for action, ending := range map[string]struct{ body, outcome string }{
		"resign": {"", `"status":"white_won","reason":"resignation"`},
		"draw":   {`{"ply":1}`, `"status":"draw","reason":"agreement"`},
	} {
		if ended := c.act(g, action, ending.body, ending.outcome, `"legal":[]`); ended.DrawAccepted != (action == "draw") {
			t.Errorf("%s: drawAccepted is %v", action, ended.DrawAccepted)
		}
		c.expect("GET /games", "", http.StatusOK, ending.outcome)
		c.refused("POST /games/"+g.ID+"/"+action, ending.body, http.StatusConflict, "game_over")
		c.refused("POST /games/"+g.ID+"/moves", moveBody(g, "11-15"), http.StatusConflict, "game_over")
		c.act(g, "undo", `{"ply":1}`, `"status":"playing"`, `"moves":["22-18"]`)
	}
	c.act(g, "undo", `{"ply":1}`, `"moves":[]`, `"canUndo":false`)
	c.refused("POST /games/"+g.ID+"/undo", `{"ply":0}`, http.StatusConflict, "nothing_to_undo")
}

func TestTheDrawCountAndRepetition(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	g := c.create(`{"variant":"american","opponent":"local","fen":"W:WK29:BK4"}`)
	for i, move := range strings.Fields("29-25 4-8 25-29 8-4 29-25 4-8 25-29") {
		g = c.move(g, move, fmt.Sprintf(`"countdown":{"reason":"king_moves_only","left":%d,"limit":80}`, 79-i))
	}
	c.move(g, "8-4", `"status":"draw","reason":"repetition","legal":[]`)
}

func TestTheComputerTakesADrawOnlyWhenItDeservesNoMore(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	for fen, want := range map[string]bool{"W:W21-32:B1,2": true, "W:W31,32:B1-12": false} {
		g := c.act(c.create(`{"variant":"american","opponent":"computer","fen":"`+fen+`"}`), "draw", `{"ply":0}`)
		if g.DrawAccepted != want || (g.Status == "draw") != want {
			t.Errorf("%s: accepted %v, status %s", fen, g.DrawAccepted, g.Status)
		}
	}
}

func TestARematchSwapsColours(t *testing.T) {
	c := newClient(t, servertest.Start(t, neverReplies))
	g := c.create(`{"variant":"russian","opponent":"computer","level":7,"first":"black"}`)
	for _, seat := range []string{"black", "white"} {
		a := c.expect("POST /games/"+g.ID+"/rematch", "{}", http.StatusCreated,
			`"variant":"russian"`, `"level":7`, `"first":"black"`, `"seats":["`+seat+`"]`)
		previous := g.ID
		if g = decode[game](t, a); g.ID == previous || a.header.Get("Location") != "/api/v1/games/"+g.ID {
			t.Errorf("the rematch of %s is %s, at %s", previous, g.ID, a.header.Get("Location"))
		}
	}
}

func TestMyGamesComeInPages(t *testing.T) {
	url := servertest.Start(t)
	c := newClient(t, url)
	var want, got []string
	for _, body := range []string{localGame, computerGame, localGame, computerGame} {
		want = slices.Insert(want, 0, c.create(body).ID)
	}
	newClient(t, url).expect("GET /games", "", http.StatusOK, `{"games":[]}`)

	next := ""
	for range 2 {
		page := decode[struct {
			Games []game
			Next  string
		}](t, c.expect("GET /games?limit=2&before="+next, "", http.StatusOK, `"plies":0`, `"pieces":[{`))
		for _, g := range page.Games {
			got = append(got, g.ID)
		}
		next = page.Next
	}
	if !slices.Equal(got, want) || next != "" {
		t.Errorf("listed %q, then %q; want %q", got, next, want)
	}
}

func TestPDN(t *testing.T) {
	c := newClient(t, servertest.Start(t, neverReplies))
	g := c.act(c.move(c.create(computerGame), "22-18"), "resign", "")
	c.expect("GET /games/"+g.ID+"/pdn", "", http.StatusOK, "[Event ", "[Site ", "[Date ", "[Round ", `[TimeControl "-"]`,
		`[Black "kingme level 1"]`, `[Result "1-0"]`, `[GameType "21,`, `[FEN "W:W21,`, "1. 22-18 {black won: resignation} *")
}

func TestVariantsAndPositions(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.expect("GET /variants", "", http.StatusOK, `"variant":"american"`, `"gameType":25`, `"majority":true`, `"plies":80`)
	c.expect("GET /positions?variant=american", "", http.StatusOK, `"turn":"white"`, `"move":"22-18"`)
	c.expect("GET /positions?variant=american&fen=W:W22,32:B18", "", http.StatusOK, `"immobile":{"32":"capture_compulsory"}`)
	c.expect("POST /positions/moves", `{"variant":"russian","fen":"W:Wb6:Bc7,f6","move":"b6:d8:h4"}`, http.StatusOK,
		`"played":{"move":"b6:d8:h4","hops":[{"to":2,"over":6,"crowned":true},{"to":20,"over":11}],"side":"white","from":9`,
		`"status":"white_won","reason":"all_captured"`)
}
