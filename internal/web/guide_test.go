package web

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/guide"
)

func body(t *testing.T, path string) string {
	t.Helper()
	response := get(t, path, "")
	if response.Code != http.StatusOK {
		t.Fatalf("GET %s = %d", path, response.Code)
	}
	return response.Body.String()
}

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func TestEachGuidePageIsWholeWithoutScripts(t *testing.T) {
	seen := map[string]bool{}
	for _, page := range learn.Pages {
		text := body(t, page.Path())
		for _, own := range captures(`(<title>.*</title>|<meta name="description".*>)`, text) {
			if seen[own] {
				t.Errorf("%s shares %s", page.Path(), own)
			}
			seen[own] = true
		}
		for _, id := range captures(` id="([^"]*)"`, strings.Split(text, "<body>")[1]) {
			if seen[page.Name+"#"+id] {
				t.Errorf("%s has two elements named %s", page.Path(), id)
			}
			seen[page.Name+"#"+id] = true
		}
		examples := 0
		for _, lesson := range page.Lessons {
			examples += len(lesson.Examples)
		}
		if diagrams := strings.Count(text, `role="img"`); diagrams != examples || examples == 0 {
			t.Errorf("%s has %d diagrams for %d examples", page.Path(), diagrams, examples)
		}
		ending := text[strings.LastIndex(text, `class="lesson"`):]
		for _, v := range page.Variants {
			if !regexp.MustCompile(`href="/\?variant=` + v.String() + `[^>]*>Play now`).MatchString(ending) {
				t.Errorf("%s does not end in a game of %s", page.Path(), v)
			}
		}
	}
	if len(seen) == 0 {
		t.Error("the guide has no page")
	}
}

func TestEveryLinkIntoTheGuideLeadsSomewhere(t *testing.T) {
	paths := []string{"/", "/games/abc", guide.Root}
	for _, page := range learn.Pages {
		paths = append(paths, page.Path())
		if !strings.Contains(body(t, guide.Root), `href="`+page.Path()) {
			t.Errorf("the guide's front page does not lead to %s", page.Path())
		}
	}
	for _, path := range paths {
		for _, link := range captures(`"(/learn[^"]*)"`, body(t, path)) {
			target, anchor, _ := strings.Cut(link, "#")
			if text := body(t, target); anchor != "" && !strings.Contains(text, ` id="`+anchor+`"`) {
				t.Errorf("%s links to %s, which is not there", path, link)
			}
		}
	}
}

func TestTheComparisonFollowsTheRules(t *testing.T) {
	table := body(t, "/learn/compare")
	for v, want := range map[draughts.Variant]string{
		draughts.American:      "8 × 8|12 a side|Forward only|Move one square|No: choose any jump|Crowned, and stops|At each jump",
		draughts.Russian:       "8 × 8|12 a side|Forward and backward|Fly any distance|No: choose any jump|Crowned, and goes on as a king|When the move ends",
		draughts.International: "10 × 10|20 a side|Forward and backward|Fly any distance|Yes: take the most|Crowned only if it ends there|When the move ends",
	} {
		if got := strings.Join(captures(`<td><a href="/learn/`+v.String()+`#[^>]*>([^<]*)`, table), "|"); got != want {
			t.Errorf("%s: %s, want %s", v, got, want)
		}
		for _, row := range differences {
			if !strings.Contains(table, `data-example="differences/`+row.anchor+"/"+v.String()+`"`) {
				t.Errorf("%s has no example of %s", v, row.anchor)
			}
		}
	}
}
