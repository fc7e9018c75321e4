package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// assets serves the static folder under one checksum, with each page's script
// once for each language. A file is made ready when it is first asked for.
type assets struct {
	checksum string
	contents map[string]func() []byte
}

func loadAssets() (assets, error) {
	sum, contents := sha256.New(), map[string]func() []byte{}
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(file)
		sum.Write([]byte(file))
		sum.Write(content)
		bundled := sync.OnceValue(func() []byte { return must(bundle(file)) })
		if page, isPage := strings.CutPrefix(file, "static/js/pages/"); isPage {
			for _, l := range locales {
				contents[l.Code+"/"+page] = sync.OnceValue(func() []byte { return l.text().with(bundled()) })
			}
		} else if name, static := strings.CutPrefix(file, "static/"); static {
			contents[name] = bundled
		}
		return err
	})
	return assets{hex.EncodeToString(sum.Sum(nil)[:6]), contents}, err
}

func (a assets) url(name string) string {
	return path.Join("/static", a.checksum, name)
}

func (a assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("path")
	content := a.contents[name]
	if content == nil {
		http.NotFound(w, r)
		return
	}
	// A page left open across an upgrade still gets its images, but they must
	// not be kept under the old checksum.
	caching := "no-store"
	if r.PathValue("checksum") == a.checksum {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content()))
}
