package nav

// entry is a node that waits to be expanded.
type entry struct {
	rank int64
	node int32
}

// queue is a binary heap, least rank first. container/heap would allocate for
// every entry.
type queue []entry

func (q *queue) push(e entry) {
	*q = append(*q, e)
	q.rise(len(*q)-1, e)
}

// pop sinks the gap all the way and lets the last entry rise into it, which
// takes half the comparisons of sinking that entry.
func (q *queue) pop() entry {
	heap, last := *q, len(*q)-1
	top, gap := heap[0], 0
	for child := 1; child < last; child = 2*gap + 1 {
		// The sign bit picks the lesser: a branch would be a coin toss.
		child -= int((heap[child+1].rank - heap[child].rank) >> 63)
		heap[gap], gap = heap[child], child
	}
	heap.rise(gap, heap[last])
	*q = heap[:last]
	return top
}

// rise puts e in the gap, or above it.
func (q queue) rise(gap int, e entry) {
	for gap > 0 {
		parent := (gap - 1) >> 1
		if q[parent].rank <= e.rank {
			break
		}
		q[gap], gap = q[parent], parent
	}
	q[gap] = e
}
