package web

import (
	"cmp"
	"net/http"
	"strconv"
	"sync"

	"github.com/kingme-draughts/kingme/internal/coach"
)

func (s site) mountCoach(mux *http.ServeMux) {
	mux.Handle("GET /analysis", s.page("analysis", http.StatusOK))
}

var english = sync.OnceValue(func() catalogue { return must(loadCatalogue("en")) })

// Sentence words a reason for a file, as static/js/coach/wording.js does for a
// page. In a file, Gold is White.
func Sentence(reason coach.Reason) string {
	text := english()
	sentence := text.counted("why."+string(reason.Kind), reason.Moves)
	for name, value := range map[string]string{
		"side":  text.Messages["colour."+reason.Side.String()],
		"other": text.Messages["colour."+reason.Side.Opponent().String()],
		"gives": text.counted("amount."+reason.Gives.Of, reason.Gives.Count),
		"takes": text.counted("amount."+reason.Takes.Of, reason.Takes.Count),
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
