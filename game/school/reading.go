package school

import (
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/world"
)

// ReadBrain reads a brain's file, with all that it extends. It need not be sound.
func ReadBrain(ref string, read files.Reader) (save.Brain, error) {
	found := files.Set{}
	source := level.Brains(found.Keep(read))
	text, err := source.Text(ref)
	if err != nil {
		return save.Brain{}, problem.From(err, problem.Place{File: ref})
	}
	b := save.Brain{Name: ref, Text: string(yamlread.AsUTF8(text)), Parents: map[string]string{}}
	if problem.Find(ref, source.Names()) >= 0 { // that name would stand for the built-in text
		b.Name = strings.ToLower(ref) + ".yaml"
	}
	source.Open(b.Name, text)
	for path, data := range found {
		if path != b.Name {
			b.Parents[path] = string(yamlread.AsUTF8(data))
		}
	}
	return b, nil
}

func startOf(t *trial.Trial) save.Brain {
	b, _ := ReadBrain(t.Start.Ref, t.ReadStart) // it was read when the trial was loaded
	return b
}

// A reading is a brain that has been read, and held to a trial's limits.
type reading struct {
	save.Brain
	document *brain.Document
	problems problem.List

	// If it has no errors:
	candidate *trial.Candidate
	meaning   world.Meaning
	size      trial.Size
}

func read(t *trial.Trial, b save.Brain) reading {
	own := files.Set{}
	for path, text := range b.Parents {
		own[path] = []byte(text)
	}
	own[b.Name] = []byte(b.Text)
	r := reading{Brain: b, document: level.Brains(own.Read).Open(b.Name, own[b.Name])}
	candidate, err := t.Admit(b.Name, own.Read)
	if err != nil {
		r.problems = problem.From(err, problem.Place{File: b.Name})
		return r
	}
	r.candidate, r.meaning = candidate, world.MeaningOf(r.document.File())
	r.problems, r.size = candidate.Warnings, candidate.Size
	return r
}
