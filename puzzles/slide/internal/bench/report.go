package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"puzzletutor/puzzles/slide/internal/engine"
)

type report struct {
	ready                time.Duration
	times                []time.Duration
	total                time.Duration
	found, proved, moves int
	nodes                uint64
}

func (r *report) add(result engine.Result, length int, took time.Duration) {
	r.times = append(r.times, took)
	r.total += took
	r.nodes += result.Nodes
	if result.Found {
		r.found++
		r.moves += length
	}
	if result.Proved {
		r.proved++
	}
}

func (r *report) print(out io.Writer) {
	slices.Sort(r.times)
	fmt.Fprintf(out, "boards  %d, %d solved, %d proved shortest, mean %.2f moves\n",
		len(r.times), r.found, r.proved, float64(r.moves)/float64(max(r.found, 1)))
	fmt.Fprintf(out, "time    total %.1f ms, median %.3f ms, p99 %.3f ms, worst %.3f ms\n",
		milliseconds(r.total), r.percentile(50), r.percentile(99), r.percentile(100))
	fmt.Fprintf(out, "nodes   %d\n", r.nodes)
	fmt.Fprintf(out, "memory  %s\n", peakMemory())
	fmt.Fprintf(out, "tables  ready in %.0f ms\n", milliseconds(r.ready))
}

// percentile uses the nearest rank of the sorted times.
func (r *report) percentile(percent int) float64 {
	return milliseconds(r.times[(len(r.times)*percent+99)/100-1])
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// peakMemory prefers Linux's figure, because Go's own leaves out the tables.
func peakMemory() string {
	status, _ := os.ReadFile("/proc/self/status")
	for line := range strings.Lines(string(status)) {
		var kilobytes int
		if _, err := fmt.Sscanf(line, "VmHWM: %d kB", &kilobytes); err == nil {
			return fmt.Sprintf("%d MB resident at the peak", kilobytes*1024/1e6)
		}
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return fmt.Sprintf("%d MB held by the Go runtime; mapped tables are not counted", stats.Sys/1e6)
}
