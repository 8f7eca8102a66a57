package brain

import "github.com/cudgel/cudgel/ai/geom"

// SetPlaces says where a graph draws some states, by their names. The others stay where they are.
func (d *Document) SetPlaces(places map[string]geom.Vec) (*Document, error) {
	return d.edit(func(m *model) error {
		for name, place := range places {
			s := m.state(name)
			if s == nil {
				return m.unknownState(name)
			}
			s.place = &place
		}
		return nil
	})
}

// ClearLayout forgets the place of every state.
func (d *Document) ClearLayout() (*Document, error) {
	return d.edit(func(m *model) error {
		m.clearLayout()
		return nil
	})
}
