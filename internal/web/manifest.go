package web

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// manifest lets a phone put the site on its home screen.
func manifest(static assets) http.Handler {
	var icons []map[string]string
	for _, size := range []int{192, 512} {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{
				"src": static.url(fmt.Sprintf("img/icon-%d.png", size)), "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png", "purpose": purpose,
			})
		}
	}
	body := must(json.Marshal(map[string]any{
		"name": "kingme", "id": "/", "start_url": "/", "display": "standalone",
		"background_color": "#1d1512", "theme_color": "#1d1512", "icons": icons,
	}))
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/manifest+json")
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(body) // fails only when the reader has left
	})
}
