package timing

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/engine"
	"github.com/kingme-draughts/kingme/pdn"
	"github.com/kingme-draughts/kingme/tablebase"
)

// ending is in the tables that buildSmallTables builds.
const ending = "W:WK46,28:B12"

var libraryRows = []row{
	{what: "List the %s routes of a dozen kings, and read one", size: routes, target: frame, measure: func(_ *bench, routes int) (figure, error) {
		p := crowded(routes)
		return repeat(func() error {
			var last string
			for _, routes := range p.AllRoutes() {
				for _, route := range routes {
					last = draughts.Customary.Route(p, route)
				}
			}
			_, err := p.ParseMove(last)
			return err
		})
	}},
	{what: "Play a game of %s plies from text", size: gamePlies, target: frame, measure: func(_ *bench, plies int) (figure, error) {
		moves := strings.Fields(moveText(longGame(plies)))
		return repeat(func() error { return replay(moves) })
	}},
	{what: "Write a game of %s plies as PDN", size: gamePlies, target: frame, measure: func(_ *bench, plies int) (figure, error) {
		game := longGame(plies)
		return repeat(func() error { return pdn.Write(io.Discard, pdn.NewGame(game)) })
	}},
	{what: "Read a game of %s plies", size: gamePlies, target: frame, measure: func(_ *bench, plies int) (figure, error) {
		text := writePDN(longGame(plies), 0)
		return repeat(func() error { return readAll(strings.NewReader(text)) })
	}},
	{what: "Read a file of %s games", size: 10_000, target: second, measure: func(_ *bench, games int) (figure, error) {
		randomFile()
		return repeat(func() error { return readAll(file(games)) })
	}},
	{what: "Search 100,000 nodes after %s plies", size: gamePlies, target: instant, measure: func(b *bench, plies int) (figure, error) {
		game, searcher := longGame(plies), engine.New(engine.Options{})
		return repeat(func() error {
			searcher.Reset()
			_, err := searcher.Search(b.ctx, game, engine.Limits{Nodes: 100_000}, nil)
			return err
		})
	}},
	{what: "Open the endgame tables and probe an ending", target: frame, measure: func(b *bench, _ int) (figure, error) {
		if err := b.buildSmallTables(); err != nil {
			return 0, err
		}
		return repeat(func() error {
			tables := openTables(b.data())
			defer tables.Close()
			_, err := tables.Probe(b.ctx, draughts.NewGame(position(ending)))
			return err
		})
	}},
}

func replay(moves []string) error {
	game := draughts.NewGame(position(marathonStart))
	for _, text := range moves {
		move, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readAll(file io.Reader) error {
	for _, err := range pdn.NewReader(file, pdn.Options{ReuseGame: true}).All() {
		if err != nil {
			return err
		}
	}
	return nil
}

func openTables(data string) *tablebase.Tables { return tablebase.Open(filepath.Join(data, "tables")) }

// data is the default data folder of a command.
func (b *bench) data() string { return filepath.Join(b.dir, "kingme") }

// buildSmallTables builds those of three pieces, unless they are there.
func (b *bench) buildSmallTables() error {
	tables := openTables(b.data())
	defer tables.Close()
	return tables.Build(b.ctx, variant, 3, tablebase.BuildOptions{})
}
