package timing

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

const (
	lineBody = `{"variant": "international", "fen": "` + marathonStart + `", "moves": "{}"}`
	fenQuery = "?variant=international&fen={}"
)

var wholeFile = given(func(games int) string { return strings.Repeat(string(randomFile()), games/len(randomGames())) })

var httpRows = []row{
	{what: "A new game", target: frame, measure: request(newcomer, "POST /games", `{"variant": "international", "opponent": "local"}`)},
	{what: "A durable move after %s plies", size: gamePlies, target: frame, measure: timeMove},
	{what: "A game of %s plies", size: gamePlies, target: frame, measure: request(midGame("local"), "GET /games/{}", "")},
	{what: "The position of a dozen kings with %s routes", size: routes, target: frame, measure: request(crowdedFEN, "GET /positions"+fenQuery, "")},
	{what: "A diagram", target: frame, measure: request(newcomer, "GET /positions/diagram"+fenQuery, "")},
	{what: "The latest 100 of a player's %s games", size: playerGames, target: instant, measure: request(veteran, "GET /games?limit=100", "")},
	{what: "All of a player's %s games as PDN", size: playerGames, target: 2 * second, measure: request(veteran, "GET /games/pdn", "")},
	{what: "List a file of %s games", size: 3000, target: second, measure: request(wholeFile, "POST /pdn/list", "{}")},
	{what: "Open a file's game of %s plies", size: gamePlies, target: frame, measure: request(longPDN, "POST /pdn/game", "{}")},
	{what: "Comment on a game of %s plies", size: gamePlies, target: frame, measure: request(longPDN, "POST /pdn/edit?at=100&do=comment&text=Why", "{}")},
	{what: "A hint after %s plies", size: gamePlies, target: second, measure: request(midGame("computer"), "GET /games/{}/hint", "")},
	{what: "The verdict on the last of %s plies", size: gamePlies, target: second, measure: request(longMoves, "POST /analysis/verdict", lineBody)},
	{what: "The first line of analysis after %s plies", size: gamePlies, target: instant, measure: firstLine("POST /analysis/lines")},
	{what: "The first verdict of a review of %s plies", size: gamePlies, target: second, measure: firstLine("POST /analysis/review")},
	{what: "The list of puzzles", target: frame, measure: request(newcomer, "GET /puzzles?variant=international", "")},
	{what: "An example of the guide", target: frame, measure: request(newcomer, "POST /guide/tries", `{"example": "strategy/sacrifice/american"}`)},
}

func underAPI(request string) string { return strings.Replace(request, " ", " "+api, 1) }

// request times a call of the API, to the last byte of its answer.
func request(scene scene, request, body string) func(*bench, int) (figure, error) {
	return func(b *bench, size int) (figure, error) {
		p, fill, err := b.setUp(scene, size)
		if err != nil {
			return 0, err
		}
		request, body := fill(underAPI(request)), fill(body)
		return repeat(func() error { return p.call(io.Discard, request, body) })
	}
}

// firstLine times the start of a stream about a long game.
func firstLine(request string) func(*bench, int) (figure, error) {
	return func(b *bench, plies int) (figure, error) {
		p, fill, err := b.setUp(longMoves, plies)
		if err != nil {
			return 0, err
		}
		return repeat(func() error {
			stream, err := p.open(underAPI(request), fill(lineBody))
			if err != nil {
				return err
			}
			defer stream.Close()
			_, err = bufio.NewReader(stream).ReadString('\n')
			return err
		})
	}
}

// timeMove takes each move back, so that the game keeps its length.
func timeMove(b *bench, plies int) (figure, error) {
	p, fill, err := b.setUp(midGame("local"), plies)
	if err != nil {
		return 0, err
	}
	position, game := longGame(plies).Position(), fill(underAPI("POST /games/{}"))
	move := fmt.Sprintf(`{"move": %q, "ply": %d}`, position.FormatMove(position.Moves()[0]), plies)
	return median(sampleTime, func() (figure, error) {
		took, err := clock(func() error { return p.call(io.Discard, game+"/moves", move) })
		if err != nil {
			return 0, err
		}
		return took, p.call(io.Discard, game+"/undo", fmt.Sprintf(`{"ply": %d}`, plies+1))
	})
}
