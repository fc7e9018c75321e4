package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
	"github.com/kingme-draughts/kingme/internal/store/postgrestest"
)

const friendGame = `{"variant":"american","opponent":"friend","clock":{"seconds":300,"increment":3}}`

func connected(sides ...string) func(game) bool {
	return func(g game) bool { return slices.Equal(g.Connected, sides) }
}

func isError(g game) bool { return g.Type == "error" }

func isOver(g game) bool { return g.Status != "playing" }

// onlineSuite is what two people must be able to do, whichever servers they reach.
var onlineSuite = map[string]func(t *testing.T, ann, bob *client){
	"an invitation and a game": testInvitation,
	"the lobby":                testLobby,
	"a bot":                    testBot,
	"a flag falls":             testFlag,
	"a race for a seat":        testRaceForASeat,
}

func TestOnlinePlayOnOneServer(t *testing.T) {
	url := servertest.Start(t)
	for name, test := range onlineSuite {
		t.Run(name, func(t *testing.T) { test(t, newClient(t, url), newClient(t, url)) })
	}
}

func TestOnlinePlayAcrossServers(t *testing.T) {
	database, err := postgrestest.For(t).NewDatabase(t.Context())
	must(t, err)
	shared := func(c *server.Config) { c.Database = database }
	first, second := servertest.Start(t, shared), servertest.Start(t, shared)
	for name, test := range onlineSuite {
		t.Run(name, func(t *testing.T) { test(t, newClient(t, first), newClient(t, second)) })
	}

	t.Run("each request to another server", func(t *testing.T) {
		c := newClient(t, first)
		g := c.create(localGame)
		for ply := range 10 {
			c.url = []string{first, second}[ply%2]
			g = c.move(g, g.Legal[0].Move, fmt.Sprintf(`"ply":%d,`, ply+1))
		}
		c.url = first
		c.expect("GET /games/"+g.ID, "", http.StatusOK, `"ply":10,`)
	})
	t.Run("a review is the same as a job", func(t *testing.T) {
		const line = `{"variant":"russian","moves":"g3-h4 f6-e5 h2-g3"}`
		lines := func(url string) (all []any) {
			for text := range strings.Lines(newClient(t, url).expect("POST /analysis/review", line, http.StatusOK, `"summary"`).body) {
				all = append(all, nil)
				must(t, json.Unmarshal([]byte(text), &all[len(all)-1]))
			}
			return all
		}
		if asJob, direct := lines(first), lines(servertest.Start(t)); !reflect.DeepEqual(asJob, direct) {
			t.Errorf("as a job:\n%v\nand made on the spot:\n%v", asJob, direct)
		}
		newClient(t, second).refused("POST /analysis/review", `{"variant":"russian","moves":"g3-g4"}`, http.StatusUnprocessableEntity, "illegal_move")
	})
	t.Run("a lost server's computer is taken over", func(t *testing.T) {
		c := newClient(t, "")
		var g game
		t.Run("before", func(t *testing.T) {
			c.url = servertest.Start(t, shared, neverReplies)
			g = c.move(c.create(computerGame), "22-18")
		})
		c.url = second
		c.watch(g.ID)(hasMoves(2))
	})
}

func testInvitation(t *testing.T, ann, bob *client) {
	ann.expect("POST /me", `{"name":"  Ann \"<b>\"  "}`, http.StatusOK)
	ann.expect("GET /me", "", http.StatusOK, `"name":"Ann \"`)
	g := ann.create(friendGame, `"freeSeat":"black"`, `"lobby":false`, `"white":300000,"black":300000,"running":false`)
	path := "/games/" + g.ID
	hers := ann.listen(path + "/events")

	bob.expect("GET /"+path, "", http.StatusOK) // as a chat app's preview does
	bob.expect("GET "+path, "", http.StatusOK, `"freeSeat":"black"`, `"seats":[]`)
	if lobby := bob.expect("GET /lobby", "", http.StatusOK); strings.Contains(lobby.body, g.ID) {
		t.Error("a private game is in the lobby")
	}
	ann.act(g, "join", "", `"freeSeat":"black"`)
	his := bob.listen(path + "/events")
	his.say(`{"type":"move","move":"22-18","ply":0}`)
	if refusal := his.await(isError).Error; refusal.Code != "not_your_seat" {
		t.Errorf("an onlooker's move: %+v", refusal)
	}
	for range 2 {
		bob.act(g, "join", "", `"seats":["black"]`)
	}
	newClient(t, bob.url).refused("POST "+path+"/join", "", http.StatusConflict, "no_free_seat")
	hers.await(connected("white", "black"))
	his.await(connected("white", "black"))

	for range 2 {
		hers.say(`{"type":"move","move":"22-18","ply":0}`)
	}
	if state := his.await(hasMoves(1)); state.Type != "state" || state.Last.Move != "22-18" || len(state.Legal) == 0 || state.Moves != nil {
		t.Errorf("the event of a move is %+v", state)
	}
	his.say(`{"type":"move","move":"11-18","ply":1}`)
	if refusal := his.await(isError).Error; refusal.Code != "illegal_move" || refusal.Rule == "" {
		t.Errorf("an illegal move: %+v", refusal)
	}
	his.say(`{"type":"move","move":"9-13","ply":1}`)
	hers.await(hasMoves(2))
	bob.act(g, "undo", `{"ply":2}`, `"offer":{"kind":"takeback","by":"black"}`)
	ann.act(g, "decline", "", `"ply":2,`)
	bob.refused("POST "+path+"/claim", "", http.StatusConflict, "not_now")
	ann.act(g, "draw", `{"ply":2}`, `"drawAccepted":false`, `"offer":{"kind":"draw","by":"white"}`, `"moves":["22-18","9-13"]`)
	his.await(func(g game) bool { return g.Offer.Kind == "draw" })
	bob.act(g, "draw", `{"ply":2}`, `"drawAccepted":true`)
	hers.await(isOver)
	bob.expect("GET "+path+"/pdn", "", http.StatusOK, `[White "Ann \"<b>\""]`, `[Black "Guest"]`, `[TimeControl "300+3"]`)

	ann.act(g, "rematch", "", `"offer":{"kind":"rematch"`)
	next := decode[game](t, bob.expect("POST "+path+"/rematch", "", http.StatusCreated, `"seats":["white"]`))
	hers.await(func(g game) bool { return g.Rematch == next.ID })
	must(t, his.CloseNow())
	hers.await(connected("white"))
}

func testLobby(t *testing.T, ann, bob *client) {
	g := ann.create(`{"variant":"russian","opponent":"friend","lobby":true,"color":"black","clock":{"days":3}}`)
	bob.expect("GET /lobby", "", http.StatusOK, g.ID, `"freeSeat":"white"`, `"days":3`)
	bob.act(g, "join", "", `"seats":["white"]`, `"lobby":false`)
	if lobby := ann.expect("GET /lobby", "", http.StatusOK); strings.Contains(lobby.body, g.ID) {
		t.Error("a challenge that was taken is still in the lobby")
	}
	ann.act(g, "abort", "", `"status":"aborted"`, `"legal":[]`)
	ann.expect("GET /games/"+g.ID+"/pdn", "", http.StatusOK, `[Result "*"]`, `[TimeControl "1/259200"]`)
}

type token struct {
	ID, Token string
	Link      struct{ URL string }
}

func testBot(t *testing.T, owner, bot *client) {
	issued := decode[token](t, owner.expect("POST /tokens", `{"kind":"bot","name":"Robo"}`, http.StatusCreated))
	bot.header.Set("Authorization", "Bearer "+issued.Token)
	bot.refused("POST /tokens", `{"kind":"device"}`, http.StatusForbidden, "not_for_bots")
	events := bot.listen("/events")
	g := bot.create(`{"variant":"american","opponent":"friend","color":"black"}`, `"black":{"name":"Robo","bot":true}`)
	owner.act(g, "join", "", `"seats":["white"]`)
	owner.move(g, "22-18")
	state := events.await(hasMoves(1))
	events.say(`{"type":"move","game":%q,"move":%q,"ply":1}`, state.ID, state.Legal[0].Move)
	state = events.await(hasMoves(2))
	owner.move(state, state.Legal[0].Move)
	state = events.await(hasMoves(3))

	if listed := owner.expect("GET /tokens", "", http.StatusOK, `"kind":"bot","name":"Robo"`); strings.Contains(listed.body, issued.Token) {
		t.Error("the list shows the secret")
	}
	newClient(t, owner.url).refused("DELETE /tokens/"+issued.ID, "", http.StatusNotFound, "not_found")
	owner.expect("DELETE /tokens/"+issued.ID, "", http.StatusOK, `"tokens":[]`)
	bot.refused("GET /me", "", http.StatusUnauthorized, "bad_token")
	events.say(`{"type":"move","game":%q,"move":%q,"ply":3}`, state.ID, state.Legal[0].Move)
	if refusal := events.await(isError).Error; refusal.Code != "bad_token" {
		t.Errorf("a move on a socket that was open: %+v", refusal)
	}
}

func testFlag(t *testing.T, ann, bob *client) {
	g := ann.create(`{"variant":"american","opponent":"friend","clock":{"seconds":1}}`)
	bob.act(g, "join", "")
	ann.move(g, "22-18")
	if ended := bob.watch(g.ID)(isOver); ended.Status != "white_won" || ended.Reason != "time" {
		t.Errorf("%s by %s", ended.Status, ended.Reason)
	}
	ann.expect("GET /games/"+g.ID+"/pdn", "", http.StatusOK, "{white won: time}")
}

func testRaceForASeat(t *testing.T, ann, bob *client) {
	g := ann.create(friendGame)
	statuses := make(chan int)
	const racers = 6
	for i := range racers {
		racer := newClient(t, []string{ann.url, bob.url}[i%2])
		go func() { statuses <- racer.send("POST /games/"+g.ID+"/join", "").status }()
	}
	counts := map[int]int{}
	for range racers {
		counts[<-statuses]++
	}
	if counts[http.StatusOK] != 1 || counts[http.StatusConflict] != racers-1 {
		t.Errorf("statuses %v", counts)
	}
}

func TestAPrivateLinkCarriesAnIdentityUntilItIsRevoked(t *testing.T) {
	url := servertest.Start(t)
	laptop, phone := newClient(t, url), newClient(t, url)
	laptop.expect("POST /me", `{"name":"Ann"}`, http.StatusOK)
	g := laptop.create(localGame)
	issued := decode[token](t, laptop.expect("POST /tokens", `{"kind":"device"}`, http.StatusCreated))
	if issued.Link.URL != url+"/me#"+issued.Token {
		t.Errorf("the link is %s", issued.Link.URL)
	}
	phone.expect("POST /session", fmt.Sprintf(`{"token":%q}`, issued.Token), http.StatusOK, `"name":"Ann"`)
	phone.expect("GET //", "", http.StatusOK) // renews the cookie
	g = phone.move(g, "22-18")
	laptop.expect("DELETE /tokens/"+issued.ID, "", http.StatusOK)
	phone.refused("POST /games/"+g.ID+"/moves", moveBody(g, "11-15"), http.StatusForbidden, "not_your_seat")
	laptop.move(g, "11-15")
}

func TestAnInvitationSaysWhoCanOpenIt(t *testing.T) {
	own := newClient(t, servertest.Start(t))
	id := own.create(friendGame).ID
	own.expect("GET /games/"+id+"/invitation", "", http.StatusOK, `"url":"`+own.url+"/games/"+id, `"qr":"data:image/png;base64,`, `"local":true`)

	public := newClient(t, servertest.Start(t, behindProxy))
	public.header.Set("Authorization", "Bearer a secret for plain HTTP")
	id = public.create(friendGame).ID
	public.expect("GET /games/"+id+"/invitation", "", http.StatusOK, `"url":"https://club.example/games/`+id, `"local":false`)
}

func TestBadMessagesAreNamedAndLeaveTheSocketOpen(t *testing.T) {
	events := newClient(t, servertest.Start(t)).listen("/events")
	for message, code := range map[string]string{
		`22-18`: "bad_request", `{"type":"chat"}`: "bad_request", `{"type":"move","move":"22-18","ply":0}`: "bad_request",
		`{"type":"move","game":"g","move":"22-18"}`: "bad_request", `{"type":"move","game":"g","move":"22-18","ply":0}`: "not_found",
	} {
		events.say("%s", message)
		if refusal := events.await(isError).Error; refusal.Code != code {
			t.Errorf("%s: %+v", message, refusal)
		}
	}
	events.say(`{"type":"ping"}`)
	events.await(func(g game) bool { return g.Type == "pong" })
}

func TestABallotIsThreeMovesOfANamedOpening(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.create(`{"variant":"american","opponent":"local","ballot":true}`, `"ballot":true`, `"ply":3,`, `"canUndo":false`, `"opening":"`)
}

func TestHealthAndMetrics(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.watch(c.move(c.create(localGame), "22-18").ID)
	c.send("GET /nothing", "")
	c.expect("GET //healthz", "", http.StatusOK, `"ok"`)
	c.expect("GET //metrics", "", http.StatusOK,
		"kingme_moves_total 1\n", "kingme_sockets 1\n", "kingme_move_seconds_count 1\n", `kingme_refusals_total{code="not_found"} 1`)
}
