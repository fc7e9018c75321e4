// Package timing times each feature through each interface that people call,
// on generated inputs of the usual size and of ten times that.
package timing

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
)

// A figure is in milliseconds or, in a row of memory, in megabytes.
type figure float64

// The targets that most rows share.
const (
	frame   figure = 16 // for what stands between a tap and its answer
	start   figure = 30
	instant figure = 100
	second  figure = 1000
)

// mostGrowth is what ten times the input may cost. The half over is for noise and caches.
const mostGrowth = 15

// A row is one thing to measure. With a size, it is measured at that and at ten
// times that, and what has a %s for the two.
type row struct {
	what    string
	size    int
	target  figure
	memory  bool
	measure func(b *bench, size int) (figure, error)
}

var interfaces = []struct {
	name string
	rows []row
}{
	{"Library", libraryRows}, {"Command", commandRows}, {"Hub", hubRows},
	{"Server", serverRows}, {"HTTP", httpRows}, {"Browser", browserRows},
}

// A bench holds what rows share. Each part starts when a row first needs it.
type bench struct {
	ctx      context.Context
	program  string
	dir      string
	folders  int
	server   func() (*server, error)
	chromium func() (context.Context, error)
	cleanups []func()
}

// Run prints a Markdown table of the rows that match only, such as "HTTP | A
// hint". Program is the path of kingme. A missed target is marked, and is no error.
func Run(ctx context.Context, out io.Writer, program string, only *regexp.Regexp) error {
	dir, err := os.MkdirTemp("", "kingme-timing-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{ctx: ctx, program: program, dir: dir}
	b.server, b.chromium = sync.OnceValues(b.startSharedServer), sync.OnceValues(b.startChromium)
	defer func() {
		for _, cleanup := range slices.Backward(b.cleanups) {
			cleanup()
		}
	}()

	header := "| Through | What | Figure | Tenfold | Target |\n|---|---|--:|--:|--:|\n"
	var failures []error
	for _, through := range interfaces {
		for _, r := range through.rows {
			name := through.name + " | " + r.name()
			if !only.MatchString(name) {
				continue
			}
			cells, err := r.cells(b)
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err != nil:
				cells, failures = []string{"failed", "", ""}, append(failures, fmt.Errorf("%s: %w", name, err))
			}
			fmt.Fprintf(out, "%s| %s | %s |\n", header, name, strings.Join(cells, " | "))
			header = ""
		}
	}
	if header != "" {
		return fmt.Errorf("no row matches %q; try an interface, such as HTTP", only)
	}
	return errors.Join(failures...)
}

func (r row) name() string {
	if r.size == 0 {
		return r.what
	}
	return fmt.Sprintf(r.what, humanize.Comma(int64(r.size))+" / "+humanize.Comma(10*int64(r.size)))
}

// cells returns the figure, the tenfold figure and the target.
func (r row) cells(b *bench) ([]string, error) {
	usual, err := r.measure(b, r.size)
	if err != nil || r.size == 0 {
		return []string{r.judge(usual), "", r.format(r.target)}, err
	}
	tenfold, err := r.measure(b, 10*r.size)
	large := r.judge(tenfold)
	if tenfold > mostGrowth*usual {
		large += fmt.Sprintf(", **%.0f times as long**", tenfold/usual)
	}
	return []string{r.judge(usual), large, r.format(r.target)}, err
}

func (r row) judge(f figure) string {
	if f > r.target {
		return "**" + r.format(f) + ", missed**"
	}
	return r.format(f)
}

func (r row) format(f figure) string {
	switch {
	case r.memory:
		return fmt.Sprintf("%.0f MB", f)
	case f >= second:
		return fmt.Sprintf("%.3g s", f/second)
	case f >= 10:
		return fmt.Sprintf("%.0f ms", f)
	default:
		return fmt.Sprintf("%.2g ms", f)
	}
}

// median takes samples until they add up to total, or there are plenty.
func median(total figure, sample func() (figure, error)) (figure, error) {
	var samples []figure
	for spent := figure(0); spent < total && len(samples) < 99; {
		f, err := sample()
		if err != nil {
			return 0, err
		}
		samples, spent = append(samples, f), spent+f
	}
	slices.Sort(samples)
	return samples[len(samples)/2], nil
}

// sampleTime is how long a quick job is repeated for.
const sampleTime figure = 200

// repeat returns the median time of a job.
func repeat(job func() error) (figure, error) {
	return median(sampleTime, func() (figure, error) { return clock(job) })
}

func clock(job func() error) (figure, error) {
	began := time.Now()
	err := job()
	return figure(time.Since(began).Seconds()) * second, err
}
