package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	handler     http.Handler
	moveSeconds prometheus.Histogram
	refusals    *prometheus.CounterVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() uint64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("kingme_sockets", "Open WebSockets.", func() int { return int(s.openSockets.Load()) })
	gauge("kingme_games", "Games in memory.", func() int { return s.games.Stats().Games })
	gauge("kingme_games_thinking", "Games that wait for the computer.", func() int { return s.games.Stats().Thinking })
	counter("kingme_moves_total", "Moves stored.", func() uint64 { return s.games.Stats().Moves })
	counter("kingme_commits_total", "Transactions committed.", s.store.Commits)
	counter("kingme_failed_commits_total", "Transactions that failed.", s.store.FailedCommits)
	return &metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
		moveSeconds: add.NewHistogram(prometheus.HistogramOpts{
			Name: "kingme_move_seconds", Help: "Time from a move's arrival until it is stored or refused.",
			Buckets: prometheus.ExponentialBuckets(0.001, 2, 12),
		}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "kingme_refusals_total", Help: "Errors answered, by code."}, []string{"code"}),
	}
}

// checkHealth says whether the server can store a move. A beat is a write.
func (s *Server) checkHealth(w http.ResponseWriter, _ *http.Request) error {
	if _, err := s.store.Beat(); err != nil {
		return err
	}
	return respond(w, http.StatusOK, map[string]string{"status": "ok"})
}
