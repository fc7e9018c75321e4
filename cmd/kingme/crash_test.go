package main

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/kingme-draughts/kingme/internal/load"
	"github.com/kingme-draughts/kingme/internal/store/postgrestest"
)

func TestNoAcknowledgedMoveIsLost(t *testing.T) {
	for name, options := range map[string]load.SiteOptions{
		"SQLite":                    {Servers: 1},
		"SQLite on a full disk":     {Servers: 1, SmallDisk: true},
		"two servers on PostgreSQL": {Servers: 2, Postgres: true},
	} {
		t.Run(name, func(t *testing.T) {
			options.Command, options.Log = []string{os.Args[0], "as"}, t.Output()
			site, err := load.StartSite(t.Context(), options)
			if errors.Is(err, load.ErrCannotMount) && os.Getenv("CI") != "true" {
				t.Skip(err)
			}
			postgrestest.Require(t, err)
			t.Cleanup(func() {
				if err := site.Close(); err != nil {
					t.Error(err)
				}
			})
			kills := 3
			if options.SmallDisk {
				kills = 0
			}
			run := &load.Run{Games: 20, Rate: 400, Site: site, Progress: t.Logf}
			report, err := run.Chaos(t.Context(), kills, 300*time.Millisecond)
			if err != nil || report.Err() != nil || report.Moves == 0 {
				t.Errorf("%+v, %v", report, err)
			}
		})
	}
}
