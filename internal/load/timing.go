package load

import (
	"context"
	"errors"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/procfs"
)

// Timing is how a site bore its load.
type Timing struct {
	MovesPerSecond float64
	// From sending a move to the opponent's reading it.
	Median, P99, Slowest time.Duration
	// Usage is what was used meanwhile, and the most memory held.
	Usage
	Moves int
}

// Usage is a reading of the servers' metrics, and of the processes beside them.
type Usage struct {
	Memory                             float64 // resident bytes, of all the servers together
	Commits, FailedCommits             float64
	ServerCPU, DatabaseCPU, PlayersCPU float64 // seconds
}

func (r *Run) record(latency time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latencies = append(r.latencies, latency)
}

func (r *Run) takeLatencies() []time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	taken := r.latencies
	r.latencies = nil
	return taken
}

// Measure times the moves for so long, once every game is under way.
func (r *Run) Measure(ctx context.Context, duration time.Duration) (Report, error) {
	var timing Timing
	report, err := r.play(ctx, func(ctx context.Context) error {
		r.Progress("Timing moves for %v.", duration)
		if err := sleep(ctx, r.pace()); err != nil {
			return err
		}
		return r.time(ctx, duration, &timing)
	})
	report.Timing = &timing
	return report, err
}

func (r *Run) time(ctx context.Context, duration time.Duration, timing *Timing) error {
	first, err := r.usage(ctx)
	last, peak, began := first, first.Memory, time.Now()
	r.takeLatencies()
	for err == nil && time.Since(began) < duration {
		if err = sleep(ctx, min(time.Second, duration-time.Since(began))); err == nil {
			last, err = r.usage(ctx)
			peak = max(peak, last.Memory)
		}
	}
	latencies, elapsed := r.takeLatencies(), time.Since(began)
	if err != nil {
		return err
	}
	if len(latencies) == 0 {
		return errors.New("no move reached an opponent in that time")
	}
	slices.Sort(latencies)
	n := len(latencies)
	*timing = Timing{
		Moves: n, MovesPerSecond: float64(n) / elapsed.Seconds(), Median: latencies[n/2], P99: latencies[n*99/100], Slowest: latencies[n-1],
		Usage: Usage{
			Memory: peak, Commits: last.Commits - first.Commits, ServerCPU: last.ServerCPU - first.ServerCPU,
			DatabaseCPU: last.DatabaseCPU - first.DatabaseCPU, PlayersCPU: last.PlayersCPU - first.PlayersCPU,
		},
	}
	return nil
}

func (r *Run) usage(ctx context.Context) (Usage, error) {
	u, err := r.serversUsage(ctx)
	if err != nil {
		return u, err
	}
	u.PlayersCPU = cpuSeconds(os.Getpid())
	if r.Site.postgres != nil {
		pids, err := r.Site.postgres.Processes(ctx)
		u.DatabaseCPU = cpuSeconds(pids...)
		return u, err
	}
	return u, nil
}

func (r *Run) serversUsage(ctx context.Context) (u Usage, err error) {
	for number := range r.Site.servers {
		err = errors.Join(err, r.addMetrics(ctx, r.Site.server(number), &u))
	}
	return u, err
}

func (r *Run) addMetrics(ctx context.Context, server string, u *Usage) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server+"/metrics", nil)
	if err != nil {
		return err
	}
	response, err := r.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK { // a proxy keeps them private
		return nil
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	for name, sum := range map[string]*float64{
		"process_resident_memory_bytes": &u.Memory, "process_cpu_seconds_total": &u.ServerCPU,
		"kingme_commits_total": &u.Commits, "kingme_failed_commits_total": &u.FailedCommits,
	} {
		for _, metric := range families[name].GetMetric() {
			*sum += metric.GetGauge().GetValue() + metric.GetCounter().GetValue()
		}
	}
	return err
}

// cpuSeconds is 0 where there is no /proc.
func cpuSeconds(pids ...int) (seconds float64) {
	for _, pid := range pids {
		if process, err := procfs.NewProc(pid); err == nil {
			stat, _ := process.Stat()
			seconds += stat.CPUTime()
		}
	}
	return seconds
}
