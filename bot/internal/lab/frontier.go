package lab

import "slices"

// A frontier holds the states that wait to be visited.
type frontier interface {
	add(siblings []*node)
	take() *node
	size() int
}

type queue struct{ nodes []*node }

func (q *queue) add(siblings []*node) { q.nodes = append(q.nodes, siblings...) }
func (q *queue) size() int            { return len(q.nodes) }

func (q *queue) take() *node {
	first := q.nodes[0]
	q.nodes = q.nodes[1:]
	return first
}

type stack struct{ nodes []*node }

// add leaves the first sibling on top, so that moves are tried in their usual order.
func (s *stack) add(siblings []*node) {
	slices.Reverse(siblings)
	s.nodes = append(s.nodes, siblings...)
}

func (s *stack) size() int { return len(s.nodes) }

func (s *stack) take() *node {
	last := s.nodes[len(s.nodes)-1]
	s.nodes = s.nodes[:len(s.nodes)-1]
	return last
}

// buckets is a priority queue for small whole costs. Among equals it takes the
// newest, which tends to be nearest the goal.
type buckets struct {
	byCost   []stack
	cheapest int
	count    int
}

func (b *buckets) add(n *node, cost int) {
	for len(b.byCost) <= cost {
		b.byCost = append(b.byCost, stack{})
	}
	b.byCost[cost].nodes = append(b.byCost[cost].nodes, n)
	b.cheapest = min(b.cheapest, cost)
	b.count++
}

func (b *buckets) take() *node {
	for b.byCost[b.cheapest].size() == 0 {
		b.cheapest++
	}
	b.count--
	return b.byCost[b.cheapest].take()
}
