package save

import "maps"

// Lesson is the player's work on a lesson of the school.
type Lesson struct {
	Brain  Brain `json:"brain,omitzero"`  // as he left it
	Passed Brain `json:"passed,omitzero"` // the last that passed
	AtPar  bool  `json:"at_par,omitempty"`

	// AddedState means that he has added a state here, and need not be shown how.
	AddedState bool `json:"added_state,omitempty"`
}

// Brain is a brain's text, with all that is needed to read it.
type Brain struct {
	Name    string            `json:"name"` // the path that it is read as
	Text    string            `json:"text"`
	Parents map[string]string `json:"parents,omitempty"` // the files that it extends, by path
}

// IsZero reports whether there is no brain.
func (b Brain) IsZero() bool { return b.Name == "" }

// Equal reports whether two brains are the same to the letter.
func (b Brain) Equal(other Brain) bool {
	return b.Name == other.Name && b.Text == other.Text && maps.Equal(b.Parents, other.Parents)
}
