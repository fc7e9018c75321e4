package server_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/puzzle"
	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
	"github.com/kingme-draughts/kingme/tablebase"
)

func TestPuzzlesAreListedAndJudged(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	const request = "POST /puzzles/tries"
	for _, v := range draughts.Variants() {
		list := decode[struct {
			Daily   string
			Puzzles []struct{ ID string }
		}](t, c.expect("GET /puzzles?variant="+v.String(), "", http.StatusOK, `"rating":`, `"two_for_one"`))
		daily, found := puzzle.Embedded(v).Find(list.Daily)
		if len(list.Puzzles) < 1000 || !found {
			t.Fatalf("%s has %d puzzles, and the daily one is %q", v, len(list.Puzzles), list.Daily)
		}
		first := daily.Start.FormatMove(daily.Line[0])
		c.expect(request, fmt.Sprintf(`{"variant":"%s","puzzle":%q}`, v, daily.ID), http.StatusOK, `"remark":"begin"`, `"hint":{"move":"`+first)
		c.expect(request, fmt.Sprintf(`{"variant":"%s","puzzle":%q,"moves":%q}`, v, daily.ID, first), http.StatusOK, `"remark":"right"`)
	}

	own := func(moves string) string {
		return fmt.Sprintf(`{"variant":"russian","fen":"W:WKa7,Kf2:BKh2","line":"a7-b8 h2-g1 b8-a7 g1:e3 a7:g1","moves":%q}`, moves)
	}
	c.expect(request, own("a7-b8"), http.StatusOK, `"verdict":"asking"`, `"move":"h2-g1"`, `"hint":{"move":"b8-a7"`)
	c.expect(request, own("a7-b8 h2-g1 b8-a7 g1:e3 a7:f2"), http.StatusOK, `"verdict":"solved"`, `"remark":"as_good"`, `"given":1,"taken":1`)
	c.expect(request, own("f2-h4"), http.StatusOK, `"verdict":"wrong"`)

	c.refused(request, own("a7-a6"), http.StatusUnprocessableEntity, "illegal_move")
	c.refused(request, own("a7-b8 h2-g1"), http.StatusBadRequest, "bad_request", "ending with the white move")
	c.refused(request, own("a7-b8 h2-g1 b8-a7 g1:e3 a7:g1 g1-h2"), http.StatusBadRequest, "bad_request", "over before ply 6")
	c.refused(request, `{"variant":"russian"}`, http.StatusBadRequest, "bad_request", "give either")
	c.refused(request, `{"variant":"russian","fen":"W:Wa1:Bh8"}`, http.StatusBadRequest, "bad_request", "line: there are no moves")
	c.refused(request, `{"variant":"russian","fen":"W:Wa1:Bh8","line":"a1-b2 h8-f6"}`, http.StatusBadRequest, "bad_request", "line: ply 2")
	c.refused(request, `{"variant":"russian","puzzle":"nonesuch"}`, http.StatusNotFound, "not_found", "nonesuch")
	c.refused("GET /puzzles?variant=chess", "", http.StatusBadRequest, "bad_request", "variant:")
}

func TestEndingsWaitForTheirTables(t *testing.T) {
	tables := tablebase.Open(t.TempDir())
	t.Cleanup(func() { _ = tables.Close() })
	c := newClient(t, servertest.Start(t, func(config *server.Config) { config.Tables = tables }))
	const request = "POST /endgames/tries"
	try := func(name, moves string) string {
		return fmt.Sprintf(`{"variant":"american","ending":%q,"moves":%q}`, name, moves)
	}
	c.refused(request, try("opposition", ""), http.StatusServiceUnavailable, "tables_building")

	must(t, tables.Build(t.Context(), draughts.American, 2, tablebase.BuildOptions{}))
	const command = "kingme tablebase build --variant american --pieces 5"
	c.expect("GET /endgames?variant=american", "", http.StatusOK, `"ready":true`, `"ready":false}`, `"command":"`+command)
	c.expect(request, try("opposition", ""), http.StatusOK, `"toGo":5`, `"hint":{"move":"7-10"`)
	c.expect(request, try("opposition", "7-10"), http.StatusOK, `"verdict":"asking"`, `"toGo":4`, `"reason":"king_moves_only"`)
	c.expect(request, try("opposition", "7-11"), http.StatusOK, `"verdict":"wrong"`, `"remark":"drawn"`)
	c.refused(request, try("three_against_two", ""), http.StatusConflict, "tables_needed", command)
	c.refused(request, try("petrov", ""), http.StatusNotFound, "not_found", "no american ending")
}
