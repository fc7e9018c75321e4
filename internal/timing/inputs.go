package timing

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

// All inputs are International, which has the most moves and the longest captures.
const variant = draughts.International

// The usual sizes.
const (
	gamePlies   = 200
	routes      = 50
	playerGames = 1000
)

// seeded gives the same inputs to each run. With about half of all seeds, the marathon ends too soon.
func seeded() *rand.Rand { return rand.New(rand.NewPCG(9, 2)) }

// randomGames are whole games, of about 90 plies.
var randomGames = sync.OnceValue(func() []*draughts.Game {
	rng, games := seeded(), make([]*draughts.Game, 1000)
	for i := range games {
		game := draughts.NewGame(variant.Start())
		for !game.Outcome().Over() {
			moves := game.Position().Moves()
			_ = game.Play(moves[rng.IntN(len(moves))]) // which is legal
		}
		games[i] = game
	}
	return games
})

var randomFile = sync.OnceValue(func() []byte {
	var file []byte
	for i, game := range randomGames() {
		file = append(file, writePDN(game, i)...)
	}
	return file
})

// file returns so many thousand random games as PDN. Each thousand is the same.
func file(games int) io.Reader {
	parts := make([]io.Reader, games/len(randomGames()))
	for i := range parts {
		parts[i] = bytes.NewReader(randomFile())
	}
	return io.MultiReader(parts...)
}

func writePDN(game *draughts.Game, round int) string {
	var text strings.Builder
	_ = pdn.Write(&text, pdn.NewGame(game, []pdn.Tag{ // a game this size fits
		{Name: "Event", Value: "Random play"}, {Name: "Round", Value: fmt.Sprint(round + 1)},
		{Name: "White", Value: fmt.Sprint("Player ", round%97)}, {Name: "Black", Value: fmt.Sprint("Player ", round%89)},
	}...))
	return text.String()
}

// marathonStart has kings, without which no game is long.
const marathonStart = "W:WK38,K39,41-50:B1-10,K12,K13"

// marathon is a game that no draw rule has ended after ten times the usual plies.
var marathon = sync.OnceValue(func() *draughts.Game {
	rng, game := seeded(), draughts.NewGame(position(marathonStart))
	for game.Plies() < 10*gamePlies && !game.Outcome().Over() {
		moves := game.Position().Moves()
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		_ = game.Play(slices.MinFunc(moves, func(a, b draughts.Move) int { return haste(game, a) - haste(game, b) }))
	}
	return game
})

// haste rates how near a move brings the end. Captures and men's moves cannot
// be taken back, so kings shuffle, and threaten nothing, until the count runs low.
func haste(game *draughts.Game, move draughts.Move) (haste int) {
	countdown, running := game.Countdown()
	if kingMoves := game.Position().Kings().Has(move.From()); kingMoves == (running && countdown.Left < 9) {
		haste++
	}
	_ = game.Play(move)
	defer game.Undo()
	if game.Outcome().Over() {
		return haste + 6
	}
	for _, side := range []draughts.Side{draughts.White, draughts.Black} {
		var moves draughts.MoveList
		if game.Position().WithTurn(side).Generate(&moves); moves.Capturing() {
			haste += 2
		}
	}
	return haste
}

// longGame returns the first plies of the marathon.
func longGame(plies int) *draughts.Game {
	game := marathon().Clone()
	for game.Plies() > plies {
		game.Undo()
	}
	return game
}

// moveText returns a game's moves, each with a space after it.
func moveText(game *draughts.Game) string {
	var text strings.Builder
	positions := game.Positions()
	for i, move := range game.Moves() {
		text.WriteString(positions[i].FormatMove(move) + " ")
	}
	return text.String()
}

// crowds gives a dozen kings about so many capture routes. A random search found them.
var crowds = map[int]string{
	routes:      "W:WK2,K3,K4,K6,K7,K8,K18,K30,K31,K34,K36,K49:B9,11,12,15,20,24,25,27,28,38,39,41,42,45",
	10 * routes: "W:WK1,K4,K6,K15,K17,K25,K36,K37,K42,K46,K47,K48:B3,8,9,11,12,14,21,22,24,28,34,38,41,44",
}

func crowded(routes int) draughts.Position { return position(crowds[routes]) }

// position reads one of this package's own FENs.
func position(fen string) draughts.Position {
	p, err := variant.ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return p
}
