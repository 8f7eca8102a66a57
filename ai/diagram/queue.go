package diagram

// A queue hands out the numbers 0, 1, 2… that were pushed, the cheapest first and,
// among equals, the newest first. It keeps a list for each cost, which is quicker
// than a heap when costs are small.
type queue struct {
	first    []int32 // by cost: 1 more than the newest number, or 0
	next     []int32 // by number: the same for the one before it
	cheapest int
}

func (q *queue) reset() { q.first, q.next, q.cheapest = q.first[:0], q.next[:0], 0 }

// push adds the next number.
func (q *queue) push(cost int) {
	if cost >= len(q.first) {
		q.first = append(q.first, make([]int32, cost+1-len(q.first))...)
	}
	q.next = append(q.next, q.first[cost])
	q.first[cost] = int32(len(q.next))
	q.cheapest = min(q.cheapest, cost)
}

func (q *queue) pop() (number int32, ok bool) {
	for ; q.cheapest < len(q.first); q.cheapest++ {
		if newest := q.first[q.cheapest]; newest > 0 {
			q.first[q.cheapest] = q.next[newest-1]
			return newest - 1, true
		}
	}
	return 0, false
}
