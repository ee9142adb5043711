package operator

import (
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"hearthbond/game/internal/host"
)

// stalledAfter is how long a host may go without a step, and still be healthy.
const stalledAfter = 5 * time.Second

// gauges are the metrics, each read from a host's status.
var gauges = []struct {
	name, help string
	of         func(host.Status) float64
}{
	{"players", "Players who are on.", func(s host.Status) float64 { return float64(s.Players) }},
	{"max_players", "The most players at once.", func(s host.Status) float64 { return float64(s.MaxPlayers) }},
	{"awake_creatures", "Creatures near a player.", func(s host.Status) float64 { return float64(s.AwakeCreatures) }},
	{"tick_median_seconds", "The median tick of the last minute.", func(s host.Status) float64 { return s.TickMedian.Seconds() }},
	{"tick_p99_seconds", "The 99th-percentile tick of the last minute.", func(s host.Status) float64 { return s.Tick99.Seconds() }},
	{"last_save_timestamp_seconds", "When the world was last saved, or 0.", func(s host.Status) float64 { return timestamp(s.LastSave) }},
	{"last_backup_timestamp_seconds", "When it was last backed up, or 0.", func(s host.Status) float64 { return timestamp(s.LastBackup) }},
}

func timestamp(t time.Time) float64 { return float64(max(t.Unix(), 0)) }

// Metrics returns a handler of Prometheus metrics at /metrics, and of a health check at /healthz.
// Neither tells anything of a player.
func Metrics(status func() host.Status) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	for _, gauge := range gauges {
		options := prometheus.GaugeOpts{Namespace: "hearthbond", Name: gauge.name, Help: gauge.help}
		registry.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return gauge.of(status()) }))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		switch now := status(); {
		case now.SaveFailing:
			http.Error(w, "the world is not being saved", http.StatusServiceUnavailable)
		case time.Since(now.LastStep) > stalledAfter:
			http.Error(w, "the world has stopped ticking", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	return mux
}

// ServeMetrics serves [Metrics] on a TCP address, until stop is called.
func ServeMetrics(address string, status func() host.Status) (local net.Addr, stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot offer metrics on %q; write a free ADDRESS:PORT, such as 127.0.0.1:9456: %w", address, err)
	}
	server := &http.Server{Handler: Metrics(status), ReadTimeout: sendTime, WriteTimeout: sendTime, IdleTimeout: time.Minute}
	var running sync.WaitGroup
	running.Go(func() { _ = server.Serve(listener) }) // it ends only by Close
	return listener.Addr(), func() {
		server.Close()
		running.Wait()
	}, nil
}
