package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/kingme-draughts/kingme/internal/coach"
)

func (s site) mountCoach(mux *http.ServeMux) {
	mux.Handle("GET /analysis", preload(s.page("analysis", http.StatusOK), byQuery("game", "/games/{}/record")))
}

// Sentence words a reason in English for a file, as static/js/coach/wording.js
// does for a page. In a file, Gold is White.
func Sentence(reason coach.Reason) string {
	c := english.text()
	sentence := c.counted("why."+string(reason.Kind), reason.Moves)
	for name, value := range map[string]string{
		"side":  c.Messages["colour."+reason.Side.String()],
		"other": c.Messages["colour."+reason.Side.Opponent().String()],
		"gives": c.counted("amount."+reason.Gives.Of, reason.Gives.Count),
		"takes": c.counted("amount."+reason.Takes.Of, reason.Takes.Count),
	} {
		sentence = fill(name, value, sentence)
	}
	return sentence
}

// counted returns a message in its English form for a count, with small numbers in words.
func (c catalogue) counted(key string, count int) string {
	form := ".other"
	if count == 1 {
		form = ".one"
	}
	digits := strconv.Itoa(count)
	return fill("number", cmp.Or(c.Messages["number."+digits], digits), cmp.Or(c.Messages[key+form], c.Messages[key]))
}
