package line

import (
	"sync"
	"sync/atomic"
)

const (
	ranks = 256
	// poolRoom is about as many nodes as stay in the cache.
	poolRoom = 4096
)

// pool holds the nodes that a round has yet to expand, and hands out the most promising first.
// A round must expand them all to prove anything, but the last round ends at its first solution.
type pool struct {
	mu      sync.Mutex
	byRank  [ranks][]node
	best    int // no rank before it has nodes
	views   int
	busy    int // workers that hold nodes
	size    atomic.Int64
	drained atomic.Bool // no nodes are left here or with any worker
}

func (p *pool) reset(views int) {
	for rank := range p.byRank {
		p.byRank[rank] = p.byRank[rank][:0]
	}
	p.best, p.views, p.busy = ranks, views, 0
	p.size.Store(0)
	p.drained.Store(false)
}

// rank is lower for a node that is likelier to reach the goal in the steps that it has left: the
// sum of its estimates is low, and each step that is left makes up for a little over half of one.
func (p *pool) rank(n *node) int {
	return min(max(ranks/2+int(n.estimates.sum())-int(n.left)*p.views*9/16, 0), ranks-1)
}

func (p *pool) full() bool { return p.size.Load() > poolRoom }

// trade takes in a worker's nodes and fills its batch. busy says whether its last batch had any nodes.
func (p *pool) trade(nodes, batch []node, busy bool) []node {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range nodes {
		rank := p.rank(&nodes[i])
		p.byRank[rank], p.best = append(p.byRank[rank], nodes[i]), min(p.best, rank)
	}
	for p.best < ranks && len(batch) < cap(batch) {
		waiting := p.byRank[p.best]
		rest := max(len(waiting)-(cap(batch)-len(batch)), 0)
		batch, p.byRank[p.best] = append(batch, waiting[rest:]...), waiting[:rest]
		if rest == 0 {
			p.best++
		}
	}
	p.size.Add(int64(len(nodes) - len(batch)))
	p.busy += oneIf(len(batch) > 0) - oneIf(busy)
	if p.busy == 0 && p.size.Load() == 0 {
		p.drained.Store(true)
	}
	return batch
}
