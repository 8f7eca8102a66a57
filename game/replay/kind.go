package replay

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/form"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// FileKind is what a file is meant as, whether or not it is sound.
type FileKind string

// The kinds of file.
const (
	LevelFile     FileKind = "level"
	BrainFile     FileKind = "brain"
	RecordingFile FileKind = "recording"
	UnknownFile   FileKind = "unknown"
)

// ErrUnknownFile is the message for an UnknownFile.
var ErrUnknownFile = errors.New("not a file that the game reads: a level is .tmx or .tmj, and a brain or a recording is .yaml")

// KindOf tells what a file that was dropped or named is meant as.
func KindOf(name string, data []byte) FileKind {
	extension := strings.ToLower(path.Ext(name))
	switch {
	case slices.Contains([]string{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}, extension):
		return LevelFile
	case bytes.HasPrefix(data, []byte("version: ")) || len(data) > brain.MaxBytes && (extension == ".yaml" || extension == ".yml"):
		return RecordingFile
	case len(data) > brain.MaxBytes:
		return UnknownFile
	}
	kind := UnknownFile
	if root, ok := form.Parse(name, data, new(problem.List)); ok {
		kind = kindOfYAML(root)
	}
	if kind == UnknownFile && (extension == ".yaml" || extension == ".yml") {
		return BrainFile // whose reader will say what is wrong with it
	}
	return kind
}

func kindOfYAML(root form.Value) FileKind {
	switch {
	case brain.IsBrain(root):
		return BrainFile
	case root.IsMap() && slices.ContainsFunc(root.Pairs(), func(p form.Pair) bool {
		_, near := problem.Closest(p.Key.Text(), recordingKeys)
		return near
	}):
		return RecordingFile
	}
	return UnknownFile
}

// Chief picks the one to open of several files that were dropped together: a
// recording, or else a map, or else a brain.
func Chief(names []string, read files.Reader) (chief string, kind FileKind, err error) {
	ranks := []FileKind{UnknownFile, BrainFile, LevelFile, RecordingFile}
	best := -1
	for _, name := range names {
		data, err := read(name)
		if err != nil {
			return "", UnknownFile, problem.From(err, problem.Place{File: name})
		}
		its := KindOf(name, data)
		rank := 2 * slices.Index(ranks, its)
		if extension := strings.ToLower(path.Ext(name)); extension == ".tmx" || extension == ".tmj" {
			rank++ // ahead of its tilesets and templates
		}
		if rank > best {
			chief, kind, best = name, its, rank
		}
	}
	if best <= 0 {
		return "", UnknownFile, problem.From(ErrUnknownFile, problem.Place{File: chief})
	}
	return chief, kind, nil
}
