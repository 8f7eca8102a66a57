package widget

import (
	"slices"

	"github.com/cudgel/cudgel/game/paint"
)

// Place is where a control was last drawn, in pixels.
type Place struct {
	Name, Group string
	Box         paint.Rect
	Window      paint.Rect // the part of the screen in which it can show. It may be scrolled out of that
}

// Places lists the named controls of the last frame, in the order drawn. While a
// list or a question is open, it lists only the controls of that.
func (k *Kit) Places() (places []Place) {
	for _, s := range k.spots {
		if s.id.name != "" {
			places = append(places, Place{s.id.name, s.id.group, s.box, s.clip})
		}
	}
	return places
}

// Find returns the place of the first control of a name. A control with no Name goes by its Label.
func (k *Kit) Find(name string) (Place, bool) {
	places := k.Places()
	i := slices.IndexFunc(places, func(p Place) bool { return p.Name == name })
	if i < 0 {
		return Place{}, false
	}
	return places[i], true
}
