package server_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestHintsAreForThePlayerAgainstTheComputer(t *testing.T) {
	url := servertest.Start(t)
	c := newClient(t, url)
	g := c.create(`{"variant":"american","opponent":"computer","level":1,"color":"white","fen":"W:W23,27,32:B3,14,16"}`)
	hint := "GET /games/" + g.ID + "/hint"
	c.expect(hint, "", http.StatusOK, `"move":"23-19"`, `"kind":"plays_shot"`, `"takes":{"count":2,"of":"men"}`)
	newClient(t, url).refused(hint, "", http.StatusForbidden, "not_your_seat")
	c.act(g, "resign", "")
	c.refused(hint, "", http.StatusConflict, "game_over")

	for _, opponent := range []string{"local", "friend"} {
		g := c.create(`{"variant":"russian","opponent":"` + opponent + `"}`)
		c.refused("GET /games/"+g.ID+"/hint", "", http.StatusForbidden, "no_hints")
	}
}

func TestAReviewStreamsAVerdictForEachMoveAndThenItsSummary(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	a := c.expect("POST /analysis/review", `{"variant":"russian","moves":"g3-h4 f6-e5 h2-g3 e5-d4"}`, http.StatusOK)
	lines := strings.Split(strings.TrimSpace(a.body), "\n")
	if len(lines) != 5 || a.header.Get("Content-Type") != "application/x-ndjson" {
		t.Fatalf("%s:\n%s", a.header.Get("Content-Type"), a.body)
	}
	for i, fragments := range map[int][]string{
		2: {`"judgement":"blunder"`, `"kind":"allows_shot"`, `"path":"/learn/strategy#sacrifice"`, `"refutation":[{"move":"e5-d4"`},
		4: {`{"summary":`, `"decisive":2`},
	} {
		for _, fragment := range fragments {
			if !strings.Contains(lines[i], fragment) {
				t.Errorf("no %s in %s", fragment, lines[i])
			}
		}
	}
	c.expect("POST /analysis/verdict", `{"variant":"russian","moves":"g3-h4 f6-e5 h2-g3"}`, http.StatusOK, `"judgement":"blunder"`)
}

func TestBestLinesArriveWhileTheSearchRuns(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	r, err := http.NewRequestWithContext(t.Context(), http.MethodPost, c.url+"/api/v1/analysis/lines",
		strings.NewReader(`{"variant":"american","fen":"B:W21-32:B1-10"}`))
	must(t, err)
	response, err := c.http.Do(r)
	must(t, err)
	defer response.Body.Close()
	lines := json.NewDecoder(response.Body)
	for depth, seen := 0, 0; seen < 2; seen++ {
		var outlook struct {
			Depth   int
			Chances float64
			Lines   []struct{ Score int }
		}
		must(t, lines.Decode(&outlook))
		if outlook.Depth <= depth || len(outlook.Lines) != 3 || outlook.Lines[0].Score <= 0 || outlook.Chances <= 0.5 {
			t.Errorf("White is two men up, after depth %d: %+v", depth, outlook)
		}
		depth = outlook.Depth
	}
	c.expect("POST /analysis/lines", `{"variant":"american","fen":"W:W22:B18","moves":"22x15"}`, http.StatusOK, `"status":"white_won"`)
}

func TestAPositionPastADrawIsAnalysed(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	line := func(moves string) string {
		return `{"variant":"international","fen":"W:WK49,K35:BK1","moves":"49-43 1-6 43-38 6-1 38-32 1-6 32-27 6-1 27-21 1-6 ` + moves + `"}`
	}
	c.expect("POST /analysis/lines", line(""), http.StatusOK, `"reason":"two_against_king"`)
	c.expect("POST /analysis/lines", line("21-17"), http.StatusOK, `"lines":[{"score":`)
}

func TestAnnotatingAGame(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	const request = "POST /pdn/annotate"
	body := func(remarks ...string) string {
		return `{"pdn":"[GameType \"21\"] 1. 11-15 22-18 {Mine} *","accuracy":{"white":40},"remarks":[` + strings.Join(remarks, ",") + `]}`
	}
	const remark = `{"ply":2,"judgement":"mistake","fault":"Плохо.","refutation":"15x22","better":"23-19 8-11","reason":"Лучше."}`
	c.expect(request, body(remark), http.StatusOK, `[WhiteAccuracy \"40\"]`, "22-18? {Плохо. (15x22)} (1... 23-19 {Лучше.} 2. 8-11) {Mine}")

	c.refused(request, body(remark, remark), http.StatusBadRequest, "bad_request", "remarks[1].ply")
	c.refused(request, body(strings.Replace(remark, "mistake", "good", 1)), http.StatusBadRequest, "bad_request", "remarks[0].judgement")
	c.refused(request, body(strings.Replace(remark, "23-19 8-11", "", 1)), http.StatusBadRequest, "bad_request", "remarks[0].better")
	c.refused(request, body(strings.Replace(remark, "15x22", "15-19", 1)), http.StatusUnprocessableEntity, "illegal_move", "remarks[0].refutation: ply 1")
	c.refused(request, `{"pgn":""}`, http.StatusBadRequest, "bad_request", "pgn")
	c.refused(request, `{}`, http.StatusUnprocessableEntity, "bad_pdn")
}

func TestTheCoachRefusesBadLines(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	for _, route := range []string{"POST /analysis/lines", "POST /analysis/review", "POST /analysis/verdict"} {
		c.refused(route, `{"variant":"chess"}`, http.StatusBadRequest, "bad_request", "variant")
		c.refused(route, `{"variant":"american","moves":"11-15 23-14"}`, http.StatusUnprocessableEntity, "illegal_move", "ply 2", "23-14")
		c.refused(route, `{"moves":"`+strings.Repeat("1-5 ", 5000)+`"}`, http.StatusRequestEntityTooLarge, "too_large")
	}
	c.refused("POST /analysis/verdict", `{"variant":"american"}`, http.StatusBadRequest, "bad_request", "moves")
}

func TestEditingAGame(t *testing.T) {
	const text = `[GameType "21"] 1. 11-15 {[%clk 0:05:00]} 23-19 *`
	c := newClient(t, servertest.Start(t))
	c.expect("POST /pdn/edit?at=1&do=move&text=22-18", text, http.StatusOK, `"at":"2.0.1"`, "(1... 22-18)", "[%clk 0:05:00]", `"clock":{"black":300000}`)
	c.refused("POST /pdn/edit?at=1&do=move&text=22-15", text, http.StatusUnprocessableEntity, "illegal_move")
	c.refused("POST /pdn/edit?at=1&do=promote", text, http.StatusUnprocessableEntity, "bad_edit", "main line")
	c.refused("POST /pdn/edit?at=3&do=delete", text, http.StatusBadRequest, "bad_request", "at:")
	c.refused("POST /pdn/edit?at=1&do=burn", text, http.StatusBadRequest, "bad_request", "comment, delete, move, promote")
	c.refused("POST /pdn/edit?at=0&do=comment", "", http.StatusUnprocessableEntity, "bad_pdn")
}
