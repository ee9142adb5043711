package navigate

// queue is a binary heap of nodes, lowest estimate first. container/heap would
// allocate for every entry.
type queue []entry

type entry struct {
	estimate float64
	node     int32
}

func (q *queue) push(e entry) {
	heap := append(*q, e)
	for i := len(heap) - 1; i > 0 && heap[i].estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *queue) pop() int32 {
	heap := *q
	first, last := heap[0], len(heap)-1
	heap[0] = heap[last]
	heap = heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[i].estimate <= heap[child].estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*q = heap
	return first.node
}
