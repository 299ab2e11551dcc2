package crew

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Share does the jobs 0 to n-1 of a long task, unless ctx ends first. Each thread takes a turn of
// so many jobs at a time, and then lets other goroutines in.
func Share(ctx context.Context, threads, n, jobsPerTurn int, job func(i int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			for ctx.Err() == nil {
				start := int(taken.Add(int64(jobsPerTurn))) - jobsPerTurn
				if start >= n {
					return
				}
				for i := start; i < min(start+jobsPerTurn, n); i++ {
					job(i)
				}
				runtime.Gosched()
			}
		})
	}
	workers.Wait()
}
