package main

import (
	"io"
	"os"
	"runtime"

	"github.com/pkg/browser"
)

// atDesktop reports whether a person has started the program where a browser can show.
func atDesktop(out *console) bool {
	hasScreen := runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
	return isTerminal(out.stdout) && hasScreen && os.Getenv("SSH_CONNECTION") == ""
}

// openBrowser may fail in silence, as the address has been printed.
func openBrowser(url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	_ = browser.OpenURL(url)
}
