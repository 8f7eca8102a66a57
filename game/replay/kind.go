package replay

import (
	"bytes"
	"errors"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/form"
	"github.com/cudgel/cudgel/ai/problem"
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

var (
	levelExtensions = []string{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}
	yamlExtensions  = []string{".yaml", ".yml"}
)

// KindOf tells what a file that was dropped or named is meant as.
func KindOf(name string, data []byte) FileKind {
	switch {
	case hasExtension(name, levelExtensions...):
		return LevelFile
	case len(data) <= brain.MaxBytes:
		if root, ok := form.Parse(name, data, new(problem.List)); ok && kindOfYAML(root) != UnknownFile {
			return kindOfYAML(root)
		}
	}
	// It is large or broken, and the likelier reader will say which.
	switch isYAML := hasExtension(name, yamlExtensions...); {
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
