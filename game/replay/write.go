package replay

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// Version is that of the recording format.
const Version = 2

type savedRecording struct {
	Version int                  `yaml:"version"`
	Length  int                  `yaml:"length"`
	Level   string               `yaml:"level"`
	Brain   string               `yaml:"brain,omitempty"`
	Mode    string               `yaml:"mode"`
	Seed    uint64               `yaml:"seed"`
	Pin     *world.Pin           `yaml:"pin,omitempty,flow"`
	Files   map[string]savedText `yaml:"files,omitempty"`
	Edits   []savedEdit          `yaml:"edits,omitempty"`
	Inputs  []string             `yaml:"inputs"`
	Hashes  []string             `yaml:"hashes"` // last, so that any cut takes the final one
}

type savedEdit struct {
	Tick    int32                `yaml:"tick"`
	Role    string               `yaml:"role,omitempty"`
	Brain   string               `yaml:"brain,omitempty"`
	Files   map[string]savedText `yaml:"files,omitempty"`
	Rule    string               `yaml:"rule,omitempty"`
	Chance  *float64             `yaml:"chance,omitempty"`
	Weights []float64            `yaml:"weights,omitempty,flow"`
	Route   [][2]float64         `yaml:"route,omitempty,flow"`
	Facing  float64              `yaml:"facing,omitempty"`
	Remove  int                  `yaml:"remove,omitempty"`
	Send    string               `yaml:"send,omitempty"`
	Rewire  *savedRewiring       `yaml:"rewire,omitempty,flow"`

	Continues bool `yaml:"continues,omitempty"`
}

type savedRewiring struct {
	Soldier int    `yaml:"soldier,omitempty"` // from 1; none is the level
	Rule    string `yaml:"rule"`
	Head    string `yaml:"head,omitempty"`
	To      string `yaml:"to,omitempty"`
	When    string `yaml:"when,omitempty"`
}

type savedText string

// MarshalYAML quotes a file that starts with white space, which the encoder
// would write as a block that does not read back. A large file goes as base64,
// or a map's commas would count as values.
func (t savedText) MarshalYAML() (any, error) {
	const large = 64 << 10 // bytes
	if len(t) > large {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!binary", Value: base64.StdEncoding.EncodeToString([]byte(t))}, nil
	}
	if t != "" && t[0] <= ' ' && utf8.ValidString(string(t)) {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(t)}, nil
	}
	return string(t), nil
}

func savedFiles(set files.Set) map[string]savedText {
	saved := map[string]savedText{}
	for path, data := range set {
		saved[path] = savedText(data)
	}
	return saved
}

// Marshal returns the file of a recording that was made by a run.
func (rec *Recording) Marshal() ([]byte, error) {
	dice := rec.Setup.Dice(1)
	saved := savedRecording{
		Version: Version, Length: len(rec.Inputs), Level: rec.Setup.Level, Brain: rec.Setup.Brain,
		Mode: dice.Mode.String(), Seed: dice.Seed, Pin: rec.Pin, Files: savedFiles(rec.Files),
	}
	for _, e := range rec.Edits {
		edit := savedEdit{Tick: e.Tick, Role: e.Role, Brain: e.Brain, Files: savedFiles(e.Files), Rule: e.Rule, Weights: e.Weights, Facing: e.Facing, Remove: e.Remove, Send: e.Send, Continues: e.Continues}
		if e.Rule != "" && e.Weights == nil {
			edit.Chance = &e.Chance
		}
		if r := e.Rewire; r != nil {
			edit.Rewire = &savedRewiring{max(int(r.Who)+1, 0), r.Rule, r.Head, r.To, r.When}
		}
		for _, p := range e.Route {
			edit.Route = append(edit.Route, [2]float64{p.X, p.Y})
		}
		saved.Edits = append(saved.Edits, edit)
	}
	from := 0
	for i, in := range rec.Inputs {
		if i+1 == len(rec.Inputs) || rec.Inputs[i+1] != in {
			saved.Inputs, from = append(saved.Inputs, fmt.Sprintf("%d %v", i+1-from, in)), i+1
		}
	}
	for _, check := range rec.Hashes {
		saved.Hashes = append(saved.Hashes, fmt.Sprintf("%d %016x", check.Tick, check.Hash))
	}

	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(saved), encoder.Close()); err != nil {
		return nil, err
	}
	if err := checkSize(out.Bytes()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// CheckRecordable says so if the stage's files leave no room in a recording for a long run.
func CheckRecordable(stage *stages.Stage) error {
	const room = 1 << 20 // bytes, which is some hours of play
	data, err := (&Recording{Files: stage.Files}).Marshal()
	if err != nil || len(data) > MaxBytes-room {
		return fmt.Errorf("the level is too large: a recording holds %d MB, its level included; in Tiled, a compressed Tile Layer Format makes a map much smaller", MaxBytes>>20)
	}
	return nil
}

// Replaces reports whether the recording is worth writing over an older one. It
// is not if nothing is done in it while something is in the older, or if the
// older holds all of it, as when that is being played back or has been rewound.
func (rec *Recording) Replaces(old *Recording) bool {
	if rec.Idle() && !old.Idle() {
		return false
	}
	sameStart := rec.Setup.Level == old.Setup.Level && rec.Setup.Brain == old.Setup.Brain && rec.Setup.Dice(1) == old.Setup.Dice(1) &&
		maps.EqualFunc(rec.Files, old.Files, bytes.Equal)
	return !sameStart || !slices.Equal(rec.Inputs, old.Inputs[:min(len(rec.Inputs), len(old.Inputs))]) ||
		!slices.EqualFunc(rec.Edits, old.Edits[:min(len(rec.Edits), len(old.Edits))], Edit.equal)
}
