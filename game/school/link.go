package school

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/workshop"
)

const linkPrefix = "lesson-1."

// A Link is what a page's address says of a lesson.
type Link struct {
	Lesson   string // the number of a built-in one, or ""
	Fragment string // what follows the "#": any other trial, and a brain
}

// packed is the fragment of a link.
type packed struct {
	Trial string              `json:"trial,omitempty"`
	Files workshop.SavedFiles `json:"files,omitempty"`
	Brain save.Brain          `json:"brain,omitzero"`
}

// Link returns a link to the lesson with the present brain. One that is unchanged is
// left out, so that whoever opens the link goes on with his own work.
func (l *Lesson) Link() (Link, error) {
	if l.present.Equal(startOf(l.Trial)) {
		return link(l.Trial, save.Brain{})
	}
	return link(l.Trial, l.present.Brain)
}

// Address returns the link that opens the lesson as it was opened, for a reload.
func (l *Lesson) Address() (Link, error) { return link(l.Trial, l.lent) }

func link(t *trial.Trial, b save.Brain) (link Link, err error) {
	contents := packed{Brain: b}
	if Number(t) > 0 {
		link.Lesson = strconv.Itoa(Number(t))
	} else {
		contents.Trial, contents.Files = t.Ref, workshop.SaveFiles(t.Files)
	}
	if contents.Trial != "" || !b.IsZero() {
		link.Fragment, err = workshop.Pack(linkPrefix, contents)
	}
	return link, err
}

// IsLesson reports whether the link asks for a lesson at all.
func (k Link) IsLesson() bool { return k.Lesson != "" || strings.HasPrefix(k.Fragment, "lesson-") }

// Request loads what the link asks for, from the link alone.
func (k Link) Request() (request Request, err error) {
	var contents packed
	switch {
	case strings.HasPrefix(k.Fragment, linkPrefix):
		err = workshop.Unpack(linkPrefix, k.Fragment, &contents)
	case strings.HasPrefix(k.Fragment, "lesson-"):
		err = errors.New("it is damaged, or was made by a newer Cudgel")
	}
	if err != nil {
		return request, err
	}
	request.Brain = contents.Brain
	if contents.Trial != "" {
		request.Trial, err = trial.Load(contents.Trial, contents.Files.Set().Read)
		return request, err
	}
	number, err := strconv.Atoi(k.Lesson)
	if err != nil {
		return request, fmt.Errorf("%q is not the number of a lesson; write one such as lesson=3", k.Lesson)
	}
	request.Trial, err = Builtin(number)
	return request, err
}
