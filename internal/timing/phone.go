package timing

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The phone is Lighthouse's: a processor four times slower, on slow 4G.
const slowdown = 4

var slow4G = network.Conditions{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8}

// patience bounds a failure.
const patience = time.Minute

// probes run in each page, before its own scripts.
const probes = `
// Resolves to the time at which the frame that is being made has been painted.
const painted = () => new Promise((resolve) => {
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => resolve(performance.now());
	port2.postMessage(null);
});
const nextFrame = () => new Promise(requestAnimationFrame);

// Resolves to the time at which an element, and the pictures of any pieces, are on the screen.
window.shown = async (selector) => {
	do await nextFrame(); while (!document.querySelector(selector)?.checkVisibility());
	const time = await painted();
	const pieces = [...document.querySelectorAll(".piece")].slice(0, 40);
	const pictures = new Set(pieces.map((piece) => JSON.parse(getComputedStyle(piece).backgroundImage.slice(4, -1))));
	await Promise.all([...pictures].map((src) => Object.assign(new Image(), { src }).decode()));
	const arrivals = [...pictures].flatMap((src) => performance.getEntriesByName(src).slice(0, 1)).map((entry) => entry.responseEnd);
	return Math.max(time, ...arrivals);
};

// Taps as a frame begins, and resolves to the time that the frame takes. It must show the tap.
window.tap = async (selector, effect) => {
	await window.shown(".board:not([aria-busy]) " + selector);
	await nextFrame();
	const began = performance.now();
	document.querySelector(selector).click();
	const took = (await painted()) - began;
	if (!document.querySelector(effect)) throw new Error("a tap on " + selector + " did not show " + effect);
	return took;
};
`

func (b *bench) startChromium() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	if path := os.Getenv("KINGME_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stop := chromedp.NewExecAllocator(b.ctx, options...)
	browser, _ := chromedp.NewContext(allocator)
	b.cleanups = append(b.cleanups, stop, func() { _ = chromedp.Cancel(browser) })
	if err := chromedp.Do(browser); err != nil {
		return nil, fmt.Errorf("cannot start Chromium from PATH or KINGME_CHROMIUM: %w", err)
	}
	return browser, nil
}

// A phone is a tab with an empty cache.
type phone struct {
	ctx  context.Context
	site string
}

// withPhone lends a player a new phone.
func (b *bench) withPhone(p player, use func(phone) (figure, error)) (figure, error) {
	browser, err := b.chromium()
	if err != nil {
		return 0, err
	}
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	defer closeTab()
	if err := chromedp.Do(tab, chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch)); err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(tab, patience)
	defer cancel()
	_, cookieErr := chromedp.Call(ctx, network.SetCookie, network.SetCookieParams{Name: "kingme_guest", Value: p.token, URL: p.url})
	_, slowErr := chromedp.Call(ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	f := phone{ctx, p.url}
	if err := errors.Join(cookieErr, slowErr, f.inEachPage(probes)); err != nil {
		return 0, err
	}
	return use(f)
}

func (f phone) inEachPage(script string) error {
	_, err := chromedp.Call(f.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return err
}

// leaveHome swaps the local network for slow 4G.
func (f phone) leaveHome() error {
	_, err := chromedp.Call(f.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{&slow4G},
	})
	return err
}

// visit returns the time from asking for a page until an element of it is shown.
func (f phone) visit(path, selector string) (figure, error) {
	if err := f.inEachPage(fmt.Sprintf("window.usable = shown(%q)", selector)); err != nil {
		return 0, err
	}
	if err := chromedp.Do(f.ctx, chromedp.Navigate(f.site+path)); err != nil {
		return 0, err
	}
	return f.await("usable")
}

// await returns the number that a promise resolves to.
func (f phone) await(format string, args ...any) (figure, error) {
	return chromedp.Run(f.ctx, chromedp.Evaluate[figure](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}
