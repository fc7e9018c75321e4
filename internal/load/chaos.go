package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// fullFor is how long the disk stays full, once a write has failed.
const fullFor = 2 * time.Second

// Chaos kills a server so many times, about once in each interval. Then it
// crashes PostgreSQL and fills the disk, where the site has them to do that to.
func (r *Run) Chaos(ctx context.Context, kills int, interval time.Duration) (Report, error) {
	return r.play(ctx, func(ctx context.Context) error {
		site := r.Site
		type blow struct {
			name   string
			strike func(context.Context) error
		}
		var blows []blow
		for round := range kills {
			victim := site.servers[round%len(site.servers)]
			blows = append(blows, blow{fmt.Sprint("kill -9, round ", round+1), func(context.Context) error {
				victim.kill()
				return site.start(victim)
			}})
		}
		if site.postgres != nil {
			blows = append(blows, blow{"a crash of PostgreSQL", func(context.Context) error { return site.restartPostgres() }})
		}
		if site.mounted {
			blows = append(blows, blow{"a full disk", r.fillDisk})
		}
		for _, b := range blows {
			moves, err := r.awaitPlay(ctx, interval/2+rand.N(interval))
			if err == nil {
				r.Progress("After %d more moves: %s.", moves, b.name)
				err = b.strike(ctx)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", b.name, err)
			}
		}
		return nil
	})
}

// awaitPlay waits for at least so long, and until moves are being made, so that
// each blow lands on some. It returns how many were made.
func (r *Run) awaitPlay(ctx context.Context, least time.Duration) (int64, error) {
	before, began := r.moves.Load(), time.Now()
	ctx, cancel := context.WithTimeout(ctx, least+2*r.pace()+stuckAfter)
	defer cancel()
	if err := until(ctx, func() bool { return time.Since(began) >= least && r.moves.Load() > before }); err != nil {
		return 0, fmt.Errorf("play had stopped: %w", err)
	}
	return r.moves.Load() - before, nil
}

func (s *Site) restartPostgres() error {
	if err := s.postgres.Crash(); err != nil {
		return err
	}
	return s.postgres.Start()
}

// fillDisk keeps the site's own small disk full until a commit has failed, and a little longer.
func (r *Run) fillDisk(ctx context.Context) error {
	ballast, err := os.Create(filepath.Join(r.Site.dir, "ballast"))
	if err != nil {
		return err
	}
	err = errors.Join(r.keepFull(ctx, ballast), sleep(ctx, fullFor), ballast.Close(), os.Remove(ballast.Name()))
	if r.Site.postgres != nil { // which shuts down when it cannot write its log
		err = errors.Join(err, r.Site.restartPostgres())
	}
	return err
}

// keepFull goes on filling, since a database reuses its files for a while, and may free some.
func (r *Run) keepFull(ctx context.Context, ballast *os.File) error {
	before, err := r.serversUsage(ctx)
	block := make([]byte, 1<<20)
	for deadline := time.Now().Add(time.Minute); err == nil; err = sleep(ctx, 10*pollEvery) {
		for err == nil {
			_, err = ballast.Write(block)
		}
		if !errors.Is(err, syscall.ENOSPC) {
			return err
		}
		if now, err := r.serversUsage(ctx); err != nil || now.FailedCommits > before.FailedCommits {
			return err
		}
		if time.Now().After(deadline) {
			return errors.New("no write was refused in a minute; raise the load")
		}
	}
	return err
}
