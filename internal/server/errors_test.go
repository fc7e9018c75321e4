package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestBadRequestsAreNamedAndChangeNothing(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	g := c.create(`{"variant":"american","opponent":"local","fen":"W:W22,32:B1,11,18"}`)
	before := c.expect("GET /games", "", http.StatusOK).body
	with := func(field string) string { return `{"variant":"american","opponent":"computer",` + field + `}` }

	for _, r := range []struct {
		request, body string
		status        int
		code, says    string
	}{
		{"GET /nothing", "", 404, "not_found", "/api/v1/nothing"},
		{"GET //api", "", 404, "not_found", "/api/v1"},
		{"POST //api/v2/games", "", 404, "not_found", "/api/v1"},
		{"DELETE /games", "", 405, "method_not_allowed", "GET, POST"},
		{"GET /games/ID/moves", "", 405, "method_not_allowed", "POST"},
		{"GET /games/none", "", 404, "not_found", "no such game"},
		{"GET /games/none/pdn", "", 404, "not_found", "no such game"},
		{"POST /games/none/moves", `{"move":"22-18","ply":0}`, 404, "not_found", "no such game"},
		{"POST /games/none/join", "", 404, "not_found", "no such game"},
		{"POST /games/ID/join", "", 409, "no_free_seat", "seat"},
		{"GET /games/ID/events", "", 426, "upgrade_required", "WebSocket"},

		{"POST /games", "", 400, "bad_request", "variant:"},
		{"POST /games", `{"variant":`, 400, "bad_request", "not JSON"},
		{"POST /games", localGame + localGame, 400, "bad_request", "not JSON"},
		{"POST /games", `[]`, 400, "bad_request", "JSON object"},
		{"POST /games", `{"variant":"chess"}`, 400, "bad_request", "international"},
		{"POST /games", `{"variant":"american"}`, 400, "bad_request", "opponent: missing"},
		{"POST /games", with(`"clock":60`), 400, "bad_request", "clock must be a JSON object"},
		{"POST /games", with(`"clock":{"minutes":5}`), 400, "bad_request", "seconds, increment, days"},
		{"POST /games", with(`"clock":{"increment":5}`), 400, "bad_request", "clock.seconds: must be from 1"},
		{"POST /games", with(`"clock":{"seconds":60,"increment":-1}`), 400, "bad_request", "clock.increment:"},
		{"POST /games", with(`"clock":{"days":15}`), 400, "bad_request", "clock.days:"},
		{"POST /games", with(`"clock":{"days":1,"seconds":60}`), 400, "bad_request", "or else seconds"},
		{"POST /games", with(`"lobby":true`), 400, "bad_request", "lobby:"},
		{"POST /games", with(`"lobby":"yes"`), 400, "bad_request", "lobby: must be true or false"},
		{"POST /games", with(`"ballot":true,"fen":"W:W22:B1"`), 400, "bad_request", "ballot:"},
		{"POST /games", `{"variant":"russian","opponent":"local","ballot":true}`, 400, "bad_request", "ballot:"},
		{"POST /games/ID/abort", "", 409, "not_now", "friend"},
		{"POST /games/ID/claim", "", 409, "not_now", "friend"},
		{"POST /me", `{"name":"` + strings.Repeat("я", 25) + `"}`, 400, "bad_request", "at most 24"},
		{"POST /me", `{"name":"a\u202eb"}`, 400, "bad_request", "U+202E"},
		{"POST /tokens", `{"kind":"bot"}`, 400, "bad_request", "name:"},
		{"POST /session", `{"token":"kingme_none"}`, 401, "bad_token", "revoked"},
		{"DELETE /tokens/none", "", 404, "not_found", "token"},
		{"POST /games", with(`"colour":"black"`), 400, "bad_request", `unknown field \"colour\"`},
		{"POST /games", with(`"color":"gold"`), 400, "bad_request", "black, random, white"},
		{"POST /games", with(`"first":"random"`), 400, "bad_request", "first:"},
		{"POST /games", with(`"level":0`), 400, "bad_request", "level: must be from 1 to 10"},
		{"POST /games", with(`"level":257`), 400, "bad_request", "level: must be from 1 to 10"},
		{"POST /games", with(`"level":"3"`), 400, "bad_request", "level: must be a whole number"},
		{"POST /games", with(`"level":2.5`), 400, "bad_request", "level: must be a whole number"},
		{"POST /games", with(`"fen":7`), 400, "bad_request", "fen: must be a string"},
		{"POST /games", with(`"fen":"W:W33:B1"`), 400, "bad_request", "bad FEN"},
		{"POST /games", with(`"fen":"` + strings.Repeat("1", 20_000) + `"`), 413, "too_large", "16384 bytes"},

		{"POST /games/ID/moves", `{"ply":0}`, 400, "bad_request", "move: missing"},
		{"POST /games/ID/moves", `{"move":"22x8"}`, 400, "bad_request", "ply:"},
		{"POST /games/ID/moves", `{"move":"22x8","ply":-1}`, 400, "bad_request", "ply:"},
		{"POST /games/ID/moves", `{"move":"<b>","ply":0}`, 422, "illegal_move", `"rule":"unreadable"`},
		{"POST /games/ID/moves", `{"move":"22x15","ply":0}`, 422, "illegal_move", `"rule":"capture_unfinished"`},
		{"POST /games/ID/moves", `{"move":"32-28","ply":0}`, 422, "illegal_move", `"rule":"capture_compulsory","pieces":[22],"candidates":["22x15x8"]`},
		{"POST /games/ID/undo", "", 400, "bad_request", "ply:"},
		{"POST /games/ID/resign", `{"side":"black"}`, 400, "bad_request", "takes none"},

		{"GET /games?limit=101", "", 400, "bad_request", "limit:"},
		{"GET /games?before=none", "", 400, "bad_request", "before:"},
		{"GET /games?page=2", "", 400, "bad_request", `unknown parameter \"page\"`},
		{"GET /positions?variant=%zz", "", 400, "bad_request", "malformed"},
		{"GET /positions?variant=russian&fen=nonsense", "", 400, "bad_request", "bad FEN"},
		{"POST /positions/moves", `{"variant":"american"}`, 400, "bad_request", "move: missing"},
		{"POST /positions/moves", `{"variant":"american","fen":"W:W26:B14,15,22,23","move":"26x10"}`, 422, "illegal_move", `"rule":"ambiguous"`},
	} {
		c.refused(strings.Replace(r.request, "ID", g.ID, 1), r.body, r.status, r.code, r.says)
	}
	if after := c.expect("GET /games", "", http.StatusOK).body; after != before {
		t.Errorf("the games were\n%s\nand are now\n%s", before, after)
	}
}

// FuzzBodies checks that whatever is posted gets JSON, and never a server error.
func FuzzBodies(f *testing.F) {
	for _, body := range []string{
		computerGame, `{"variant":"russian","fen":"W:Wc3:Bd4","move":"c3:e5"}`, `{"move":"22-18","ply":0}`, `{"ply":1e99}`, "null",
	} {
		f.Add(body)
	}
	c := newClient(f, servertest.Start(f))
	game := "/games/" + c.create(localGame).ID
	f.Fuzz(func(t *testing.T, body string) {
		visitor := *c
		visitor.tb = t
		for _, path := range []string{"/games", "/positions/moves", game + "/moves", game + "/undo"} {
			a := visitor.send("POST "+path, body)
			if fields := decode[map[string]any](t, a); a.status >= 500 || (a.status >= 400) != (fields["error"] != nil) {
				t.Errorf("%s: status %d with %s", path, a.status, a.body)
			}
		}
	})
}
