package workshop

import "slices"

// mostSteps is how far undo reaches.
const mostSteps = 1000

// A History is the versions of a brain, for undo and redo. It is never empty.
type History[V any] struct {
	versions []V
	at       int
	gesture  Gesture // that made the present version
}

// NewHistory returns a history of one version.
func NewHistory[V any](first V) History[V] { return History[V]{versions: []V{first}} }

// Present returns the version that is in use.
func (h *History[V]) Present() V { return h.versions[h.at] }

func (h *History[V]) continues(gesture Gesture) bool { return gesture != 0 && gesture == h.gesture }

// Push makes a version the present one, and forgets those that were undone.
func (h *History[V]) Push(v V, gesture Gesture) {
	if h.continues(gesture) {
		h.versions[h.at] = v
		return
	}
	oldest := max(h.at+1-mostSteps, 0)
	h.versions = append(h.versions[oldest:h.at+1], v)
	h.at, h.gesture = len(h.versions)-1, gesture
}

// CanMove reports whether there is a version so many steps ahead or, if negative, back.
func (h *History[V]) CanMove(steps int) bool { return h.at+steps >= 0 && h.at+steps < len(h.versions) }

// Move goes back or forward by some steps, and reports whether there were so many.
func (h *History[V]) Move(steps int) bool {
	if !h.CanMove(steps) {
		return false
	}
	h.at, h.gesture = h.at+steps, 0
	return true
}

// insert puts a version at a place in the past.
func (h *History[V]) insert(v V, at int) {
	h.versions = slices.Insert(h.versions, min(at, h.at), v)
	h.at++
}
