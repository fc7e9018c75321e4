package timing

import (
	"errors"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/internal/hub"
)

var hubRows = []row{
	{what: "Start `hub`, until `ready`", target: start, measure: func(b *bench, _ int) (figure, error) {
		return median(sampleTime, func() (figure, error) {
			return b.withHub(func(*hub.Client) error { return nil })
		})
	}},
	{what: "A move at depth 1 after %s plies", size: gamePlies, target: frame, measure: func(b *bench, plies int) (figure, error) {
		return b.timeThinking(longGame(plies))
	}},
	{what: "A move at depth 1 for a dozen kings with %s routes", size: routes, target: frame, measure: func(b *bench, routes int) (figure, error) {
		return b.timeThinking(draughts.NewGame(crowded(routes)))
	}},
}

// withHub lends out a new engine, and returns how long that took to be ready.
func (b *bench) withHub(use func(*hub.Client) error) (figure, error) {
	command := b.command("hub")
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return 0, err
	}
	client := hub.NewClient(out, in)
	ready, err := clock(func() error {
		if err := command.Start(); err != nil {
			return err
		}
		return client.Handshake(variant, nil)
	})
	if err == nil {
		err = use(client)
	}
	return ready, errors.Join(err, in.Close(), command.Wait())
}

func (b *bench) timeThinking(game *draughts.Game) (took figure, err error) {
	_, err = b.withHub(func(client *hub.Client) (err error) {
		took, err = repeat(func() error {
			_, err := client.Think(game, engine.Limits{Depth: 1})
			return err
		})
		return err
	})
	return took, err
}
