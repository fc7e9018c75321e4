package server_test

import (
	"encoding/json"
	"net/http"
	"os"
	"reflect"
	"testing"

	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

// Every later release must open this database, and show what games.json says.
func TestFormatOneOpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	c := newClient(t, servertest.Start(t, func(config *server.Config) { config.DataDir = dir }))
	c.header.Set("Authorization", "Bearer format-one-first-player")

	var games []map[string]any
	stored, err := os.ReadFile("testdata/format1/games.json")
	must(t, err)
	must(t, json.Unmarshal(stored, &games))
	for _, want := range games {
		id, got := want["id"].(string), map[string]any{}
		c.expect("GET /games", "", http.StatusOK, id)
		must(t, json.Unmarshal([]byte(c.expect("GET /games/"+id, "", http.StatusOK).body), &got))
		for field, value := range want {
			if !reflect.DeepEqual(got[field], value) {
				t.Errorf("%s has %s %v, want %v", id, field, got[field], value)
			}
		}
	}
	c.expect("GET /tokens", "", http.StatusOK, "a bot")
	c.expect("POST /games/"+games[0]["id"].(string)+"/moves", `{"move": "32-28", "ply": 12}`, http.StatusOK)
}
