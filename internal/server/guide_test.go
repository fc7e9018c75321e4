package server_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

func TestTheServerJudgesTriesInTheGuide(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	const request = "POST /guide/tries"
	try := func(moves string) string {
		return fmt.Sprintf(`{"example":"strategy/sacrifice/russian","moves":%q}`, moves)
	}
	c.expect(request, try(""), http.StatusOK, `"verdict":"asking"`, `"line":[]`, `"hint":{"move":"e3-f4"`)
	c.expect(request, try("e3-f4"), http.StatusOK, `"verdict":"asking"`, `"move":"g5:e3"`, "Now collect")
	c.expect(request, try("e3-f4 f2:b6"), http.StatusOK, `"verdict":"solved"`, "two taken")
	c.expect(request, try("e3-d4"), http.StatusOK, `"verdict":"wrong"`, `"punished":true`, "one for one")
	c.expect(request, try("g1-h2"), http.StatusOK, `"verdict":"wrong"`, `"punished":false`, "your man on e3")

	c.refused(request, try("e3-f4 g1-h2"), http.StatusUnprocessableEntity, "illegal_move", `"rule":"capture_compulsory"`, `"pieces":[27]`)
	c.refused(request, try("g1-h2 f8-e7"), http.StatusBadRequest, "bad_request", "moves: the example was over")
	c.refused(request, `{"example":"nonesuch"}`, http.StatusNotFound, "not_found", "nonesuch")
}

func TestTheGuideIsQuotedInTheReadersLanguageAndErrorsInEnglish(t *testing.T) {
	c := newClient(t, servertest.Start(t))
	c.header.Set("Accept-Language", "nl")
	c.expect("POST /guide/tries", `{"example":"strategy/sacrifice/russian","moves":"e3-d4"}`, http.StatusOK, "één om één")
	c.refused("POST /guide/tries", `{"example":"nonesuch"}`, http.StatusNotFound, "not_found", "the guide has no")
	c.expect("POST /analysis/review", `{"variant":"russian","moves":"g3-h4 f6-e5 h2-g3"}`, http.StatusOK, `"title":"Geef er één, sla er twee"`)
}
