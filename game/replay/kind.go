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
	case len(data) <= brain.MaxBytes:
		if root, ok := form.Parse(name, data, new(problem.List)); ok && kindOfYAML(root) != UnknownFile {
			return kindOfYAML(root)
		}
	}
	// It is large or broken, and the likelier reader will say which.
	switch isYAML := extension == ".yaml" || extension == ".yml"; {
	case startsAsRecording(data) || isYAML && len(data) > brain.MaxBytes:
		return RecordingFile
	case isYAML:
		return BrainFile
	}
	return UnknownFile
}

func startsAsRecording(data []byte) bool { return bytes.HasPrefix(data, []byte("version: ")) }

// kindOfYAML goes by whose keys the file has more of, slips included.
func kindOfYAML(root form.Value) FileKind {
	var brainy, taped int
	known := slices.Concat(recordingKeys, brain.Keys())
	for _, key := range root.Keys() {
		switch meant, _ := problem.Closest(key, known); {
		case meant == "states" || meant == "extends":
			return BrainFile
		case slices.Contains(recordingKeys, meant):
			taped++
		case meant != "":
			brainy++
		}
	}
	switch {
	case brainy > taped:
		return BrainFile
	case taped > 0:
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
