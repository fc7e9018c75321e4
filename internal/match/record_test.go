package match

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestATimeControlTagKeepsToTheStandard(t *testing.T) {
	for text, want := range map[string]string{"1m": "60", "40/2h": "40/7200", "80m+1m": "4800+60", "10s+100ms": "?", "1.5s": "?", "40/2m+1s": "?"} {
		var c Clock
		if err := c.UnmarshalText([]byte(text)); err != nil || c.Tag() != want {
			t.Errorf("%s: got %q, %v; want %q", text, c.Tag(), err, want)
		}
	}
}

func TestAnEditedStateFileCountsOnlyWhatWasPlayed(t *testing.T) {
	m := &Match{
		Settings: Settings{A: Engine{Spec: "level:1"}, B: Engine{Spec: "level:1"}},
		Pairs:    1, Parallel: 1, Timeout: time.Minute, StateFile: filepath.Join(t.TempDir(), "state"), Progress: func(Summary) {},
	}
	played, badRun := m.Run(t.Context())
	state, badRead := os.ReadFile(m.StateFile)
	if err := errors.Join(badRun, badRead); err != nil {
		t.Fatal(err)
	}
	resume := func(old, edited string) (Summary, error) {
		if err := os.WriteFile(m.StateFile, []byte(strings.ReplaceAll(string(state), old, edited)), 0o600); err != nil {
			t.Fatal(err)
		}
		return m.Run(t.Context())
	}
	if again, err := resume("\n", "\r\n\r\n"); err != nil || again.A != played.A {
		t.Errorf("with blank lines: %+v, %v", again, err)
	}
	if _, err := resume(`"status":"`, `"status":" `); err == nil || !strings.Contains(err.Error(), "line 2: game 1 cannot have ended") {
		t.Errorf("with another result: %v", err)
	}
}
