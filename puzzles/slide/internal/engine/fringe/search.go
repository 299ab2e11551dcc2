package fringe

import (
	"context"
	"sync/atomic"

	"puzzletutor/puzzles/slide/internal/engine/grid"
)

const (
	// seedsPerWorker is about the work that pays for sharing a round with one more thread.
	seedsPerWorker = 16
	// shareRoom is how many nodes a worker may keep for the next round. More would save some
	// searching, and lose as much by pushing the rest of the search out of the cache.
	shareRoom = 2048
)

// search is the state of one Search. Its buffers are reused by later ones.
type search struct {
	*Solver
	workers []*worker
	crew    crew
	done    <-chan struct{}

	// base is the latest fringe that was kept whole: every unsearched position lies beyond it.
	// leads is the best of a later fringe that was too big to keep, and spare is being filled.
	base, leads, spare fringe

	// What the workers share during a round.
	seeds    []*node
	bound    uint8
	taken    atomic.Int64
	solution atomic.Pointer[node]
}

// Search gives a shortest solution if one has at most atMost moves, using up to so many threads.
// If ctx ends first, the result's LowerBound is at most atMost.
func (s *Solver) Search(ctx context.Context, b grid.Board, atMost, threads int) grid.Result {
	run, ok := s.searches.Get().(*search)
	if !ok {
		run = &search{Solver: s}
	}
	defer s.searches.Put(run)
	root, bound := s.root(b, func(n int, job func(int)) { run.crew.each(threads, n, job) })
	if bound == 0 && atMost >= 0 {
		return grid.Shortest([]uint8{}, 0)
	}
	atMost = min(atMost, maxDepth)
	run.reset(ctx, root, threads)
	for ; bound <= atMost; bound += 2 {
		run.deepen(bound, bound+2 <= atMost)
		if goal := run.solution.Load(); goal != nil {
			return grid.Shortest(b.Tiles(goal.directions()), run.nodes())
		}
		if ctx.Err() != nil {
			break
		}
	}
	return grid.Result{LowerBound: bound, Nodes: run.nodes()}
}

func (s *search) reset(ctx context.Context, root *node, threads int) {
	s.done = ctx.Done()
	s.solution.Store(nil)
	s.base.sorted = append(s.base.sorted[:0], root)
	s.leads.sorted = s.leads.sorted[:0]
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker{search: s})
	}
	s.workers = s.workers[:threads]
	for _, w := range s.workers {
		w.generated = 0
	}
}

// deepen searches everything within bound, unless it finds a solution or is stopped.
// If a higher bound may follow, it must remember where this one cut the search off.
func (s *search) deepen(bound int, remember bool) {
	s.bound = uint8(bound)
	if len(s.leads.sorted) > 0 {
		s.spare.open(len(s.workers), 0)
		if s.round(s.leads.sorted); s.stopped() {
			return
		}
	}
	room := 0
	if remember {
		room = shareRoom
	}
	s.spare.open(len(s.workers), room)
	if s.round(s.base.sorted); s.stopped() {
		return
	}
	if s.spare.sort(); s.spare.whole() {
		s.base, s.spare = s.spare, s.base
		s.leads.sorted = s.leads.sorted[:0]
	} else {
		s.leads, s.spare = s.spare, s.leads
	}
}

// round searches on from the seeds, roughly in their order.
func (s *search) round(seeds []*node) {
	s.seeds = seeds
	s.taken.Store(0)
	members := min(len(s.workers), 1+len(seeds)/seedsPerWorker)
	s.crew.run(members, func(i int) { s.workers[i].run(&s.spare.shares[i]) })
}

// take hands out up to n seeds.
func (s *search) take(n int) []*node {
	end := int(s.taken.Add(int64(n)))
	return s.seeds[min(end-n, len(s.seeds)):min(end, len(s.seeds))]
}

func (s *search) stopped() bool {
	select {
	case <-s.done:
		return true
	default:
		return s.solution.Load() != nil
	}
}

func (s *search) nodes() (sum uint64) {
	for _, w := range s.workers {
		sum += w.generated
	}
	return sum
}
