package web

import (
	"encoding/json"
	"fmt"
	"image/png"
	"strings"
	"testing"
)

func TestTheManifestHasWhatAHomeScreenNeeds(t *testing.T) {
	var manifest struct {
		Name, Display string
		Start         string `json:"start_url"`
		Icons         []struct{ Src, Sizes string }
	}
	link := captures(`<link rel="manifest" href="([^"]*)"`, body(t, "/"))[0]
	if err := json.Unmarshal([]byte(body(t, link)), &manifest); err != nil {
		t.Fatal(err)
	}
	if manifest.Name == "" || manifest.Display != "standalone" || !strings.Contains(body(t, manifest.Start), `id="play"`) {
		t.Errorf("the manifest is %+v", manifest)
	}
	sizes := map[string]bool{}
	for _, icon := range manifest.Icons {
		picture, err := png.DecodeConfig(strings.NewReader(body(t, icon.Src)))
		if size := fmt.Sprintf("%dx%d", picture.Width, picture.Height); err != nil || size != icon.Sizes {
			t.Errorf("%s is %s, not %s (%v)", icon.Src, size, icon.Sizes, err)
		}
		sizes[icon.Sizes] = true
	}
	if !sizes["192x192"] || !sizes["512x512"] {
		t.Errorf("the icons come in %v", sizes)
	}
}
