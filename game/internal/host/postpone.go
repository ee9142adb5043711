package host

// PostponeSave puts off the next routine save, so that a crash may lose more than [MaxLoss].
// It is for a tool that plays faster than a disk writes. A bond, and closing, still save at once.
func (h *Host) PostponeSave() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.saver.next = h.steps + commitEvery
}
