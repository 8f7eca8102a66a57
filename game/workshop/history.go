package workshop

import "slices"

// mostSteps is how far undo reaches.
const mostSteps = 1000

// A history is the versions of a brain, for undo and redo. It is never empty.
type history struct {
	versions []version
	at       int
	gesture  Gesture // that made the present version
}

func (h *history) present() version { return h.versions[h.at] }

func (h *history) continues(gesture Gesture) bool { return gesture != 0 && gesture == h.gesture }

// push makes a version the present one, and forgets those that were undone.
func (h *history) push(v version, gesture Gesture) {
	if h.continues(gesture) {
		h.versions[h.at] = v
		return
	}
	oldest := max(h.at+1-mostSteps, 0)
	h.versions = append(h.versions[oldest:h.at+1], v)
	h.at, h.gesture = len(h.versions)-1, gesture
}

// move goes back or forward by some steps, and reports whether there were so many.
func (h *history) move(steps int) bool {
	to := h.at + steps
	if to < 0 || to >= len(h.versions) {
		return false
	}
	h.at, h.gesture = to, 0
	return true
}

// remember puts a version at a place in the past, unless the history has it.
func (h *history) remember(v version, at int) (isNew bool) {
	if slices.ContainsFunc(h.versions, v.equal) {
		return false
	}
	h.versions = slices.Insert(h.versions, min(at, h.at), v)
	h.at++
	return true
}
