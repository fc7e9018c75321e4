package browsertest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var errNoChromium = errors.New("no Chromium on PATH or in KINGME_CHROMIUM")

// stopChromium is replaced once a test has started the browser.
var stopChromium = func() {}

func TestMain(m *testing.M) {
	m.Run()
	stopChromium()
}

// startChromium starts the one browser that all the tests share.
var startChromium = sync.OnceValues(func() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("accept-lang", "en"), // whatever the developer's own language
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	stopChromium = func() {
		_ = chromedp.Cancel(browser)
		stop()
	}
	return browser, chromedp.Do(browser)
})

func findChromium() (string, error) {
	for _, name := range []string{os.Getenv("KINGME_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoChromium
}

func chromium(t *testing.T) context.Context {
	t.Helper()
	browser, err := startChromium()
	if errors.Is(err, errNoChromium) {
		lacking(t, err)
	} else if err != nil {
		t.Fatal(err)
	}
	return browser
}

// lacking ends a test for want of a tool, which CI must have.
func lacking(t *testing.T, cause error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(cause)
	}
	t.Skip(cause)
}
