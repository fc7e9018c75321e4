package main

import (
	"fmt"
	"io"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// shareProgress shows how much of a long job is done: as a bar on a terminal,
// and elsewhere as a line for every tenth.
type shareProgress struct {
	out    io.Writer
	tenths int
	bars   *mpb.Progress
	bar    *mpb.Bar
	began  time.Time
}

const shareSteps = 10_000

func newShareProgress(out *console) *shareProgress {
	return &shareProgress{out: out.stderr, began: time.Now()}
}

func (p *shareProgress) set(done float64) {
	if !isTerminal(p.out) {
		if tenths := int(10 * done); tenths > p.tenths {
			p.tenths = tenths
			fmt.Fprintf(p.out, "%d%% after %v\n", 10*tenths, time.Since(p.began).Round(time.Second))
		}
		return
	}
	if p.bar == nil {
		p.bars = mpb.New(mpb.WithOutput(p.out), mpb.WithWidth(60))
		p.bar = p.bars.AddBar(shareSteps, mpb.AppendDecorators(decor.Percentage(decor.WCSyncSpace), decor.AverageETA(decor.ET_STYLE_GO, decor.WCSyncSpace)))
	}
	p.bar.SetCurrent(int64(done * shareSteps))
}

func (p *shareProgress) close() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
	}
}
