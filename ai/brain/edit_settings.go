package brain

import (
	"fmt"
	"slices"
	"strings"
)

// SetName sets what the inspector calls the brain. With "", that is the name of its file.
func (d *Document) SetName(name string) (*Document, error) {
	return d.edit(func(m *model) error {
		m.name = strings.TrimSpace(name)
		return nil
	})
}

// SetSide sets the brain's side. With "", it has the default.
func (d *Document) SetSide(side string) (*Document, error) {
	return d.edit(func(m *model) error {
		m.side = strings.TrimSpace(side)
		return nil
	})
}

// SetBody sets a figure that he has in a state or, if that is "", in the whole brain. The value is
// as a file would have it, such as "4s". With "", the figure is not set, whatever an ancestor says.
func (d *Document) SetBody(stateName, figure, value string) (*Document, error) {
	if stateName == "" {
		return d.edit(func(m *model) error { return setFigure(&m.body, figure, value) })
	}
	return d.editState(stateName, func(_ *model, s *state) error { return setFigure(&s.body, figure, value) })
}

// SetLook is [Document.SetBody] for the brain's look.
func (d *Document) SetLook(figure, value string) (*Document, error) {
	return d.edit(func(m *model) error { return setFigure(&m.look, figure, value) })
}

func setFigure(settings *[]Setting, name, value string) error {
	if !isWord(name) || strings.EqualFold(name, "unset") {
		return fmt.Errorf("%q is not the name of a figure", name)
	}
	*settings = withoutSetting(*settings, name)
	value = strings.TrimSpace(value)
	if value != "" {
		*settings = append(slices.Clip(*settings), Setting{Name: name, Value: value})
	}
	return nil
}
