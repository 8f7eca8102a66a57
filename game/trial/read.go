package trial

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// Limits of one trial.
const (
	MaxBytes = 1 << 20
	MaxCases = 100
	MaxSeeds = 100_000 // of a case
)

// blankBrain is what a student begins with, if the trial does not say.
const blankBrain = "name: Guard\nstates:\n  Idle: {}\n"

type reader struct {
	*Trial
	file     string
	read     files.Reader
	problems problem.List

	// Cases share stages. One that could not be loaded is nil.
	stages map[string]*stages.Stage // by level
	pinned map[testedRole]*stages.Stage
}

type testedRole struct{ level, role string }

type fields = map[string]yamlread.Value

func (r *reader) readTrial() {
	root, ok := r.parse()
	if !ok {
		return
	}
	top := root.Fields("kind", "name", "text", "hint", "level", "role", "start", "builds_on", "par", "allow", "compare", "cases")
	if !strings.EqualFold(top["kind"].Text(), string(filekind.Trial)) {
		cmp.Or(top["kind"], root).Errorf(`a trial needs the line "kind: trial"`)
	}
	r.Allow = readLimits(top["allow"])
	r.readLesson(top)
	cases := top["cases"].List()
	switch {
	case len(cases) == 0:
		root.Errorf(`a trial needs "cases", and at least one in it`)
	case len(cases) > MaxCases:
		top["cases"].Errorf("too many cases: the limit is %d", MaxCases)
	default:
		r.stages, r.pinned = map[string]*stages.Stage{}, map[testedRole]*stages.Stage{}
		for _, v := range cases {
			r.readCase(v, top)
		}
	}
}

func (r *reader) parse() (root yamlread.Value, ok bool) {
	at := problem.Place{File: r.file}
	data, err := r.read(r.file)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path.Ext(r.file) == "":
		r.problems.Add(problem.Place{}.Errorf("%s", problem.Unknown("file or lesson", r.file, Lessons())))
	case err != nil:
		r.problems.Add(problem.From(err, at)...)
	case len(data) > MaxBytes:
		r.problems.Add(at.Errorf("too large for a trial: the limit is %d MB", MaxBytes>>20))
	case filekind.HasLevelExtension(r.file):
		r.problems.Add(at.Errorf(`this is a level, not a trial; a trial is a YAML file that names it under "level"`))
	default:
		r.Files[r.file] = data
		root, ok = yamlread.Parse(r.file, data, &r.problems)
	}
	if ok && filekind.OfYAML(root) != filekind.Trial {
		root.Errorf(`this is not a trial: a trial has the line "kind: trial", and "cases"`)
		return root, false
	}
	return root, ok
}

func (r *reader) readLesson(top fields) {
	r.Name = cmp.Or(top["name"].Text(), strings.TrimSuffix(path.Base(r.file), path.Ext(r.file)))
	r.Text, r.Par = top["text"].Text(), readSize(top["par"].Fields(sizeKeys...))
	for _, hint := range top["hint"].List() {
		r.Hints = append(r.Hints, hint.Text())
	}
	r.Compare = optional(top["compare"], yamlread.Bool, false)
	r.BuildsOn = optional(top["builds_on"], oneOf("lesson", Lessons()), "")
	r.Start = Brain{brain.Beside(r.file, "guard.yaml"), []byte(blankBrain)}
	v := top["start"]
	if !v.IsEmpty() {
		r.readStart(v)
	}
}

func (r *reader) readStart(v yamlread.Value) {
	ref := guard.Source(nil).Resolve(v.Text(), r.file)
	r.problems.Add(problem.From(r.loadStart(ref), v.Place())...)
}

func (r *reader) loadStart(ref string) error {
	edit, file, err := readBrain(ref, r.read)
	if err != nil {
		return err
	}
	role, err := world.NewRole("", file)
	if err != nil {
		return err
	}
	if err := r.Allow.check(file, role.Brain.Table); err != nil {
		return err
	}
	maps.Copy(r.Files, edit.Files)
	r.Start = Brain{ref, file.Text}
	return nil
}

// readBrain returns a brain, and the edit that brings it into a run.
func readBrain(ref string, read files.Reader) (replay.Edit, *brain.File, error) {
	seen := files.Set{}
	file, err := guard.Source(seen.Keep(read)).Load(ref)
	if err != nil {
		return replay.Edit{}, nil, err
	}
	return replay.Edit{Brain: ref, Files: seen.Only(file.Lineage)}, file, nil
}
