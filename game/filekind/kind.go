// Package filekind tells whether a file is a level, a brain, a trial or a recording, and
// which of several dropped files to open.
package filekind

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// Kind is what a file is meant as, whether or not it is sound.
type Kind string

// The kinds of file.
const (
	Level     Kind = "level"
	Brain     Kind = "brain"
	Recording Kind = "recording"
	Trial     Kind = "trial"
	Unknown   Kind = "unknown"
)

// ErrUnknown is the message for a file of no known kind.
var ErrUnknown = errors.New("not a file that the game reads: a level is .tmx or .tmj, and a brain, a trial or a recording is .yaml")

var (
	levelExtensions = []string{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"}
	yamlExtensions  = []string{".yaml", ".yml"}
)

// Of tells what a file that was dropped or named is meant as.
func Of(name string, data []byte) Kind {
	switch {
	case HasLevelExtension(name):
		return Level
	case len(data) <= brain.MaxBytes:
		if root, ok := yamlread.Parse(name, data, new(problem.List)); ok && OfYAML(root) != Unknown {
			return OfYAML(root)
		}
	}
	// It is large or broken, and the likelier reader will say which.
	isYAML := hasExtension(name, yamlExtensions...)
	switch {
	case StartsAsRecording(data) || isYAML && len(data) > brain.MaxBytes:
		return Recording
	case isYAML && bytes.Contains(bytes.ToLower(data), []byte("kind: trial")):
		return Trial
	case isYAML:
		return Brain
	}
	return Unknown
}

// HasLevelExtension reports whether a file is named like one of Tiled's.
func HasLevelExtension(name string) bool { return hasExtension(name, levelExtensions...) }

// RecordingKeys returns the keys at the top of a recording or a script.
func RecordingKeys() []string {
	return []string{"version", "length", "level", "brain", "mode", "seed", "pin", "files", "edits", "inputs", "hashes"}
}

// StartsAsRecording reports whether a file begins as the game's own recordings do.
func StartsAsRecording(data []byte) bool { return bytes.HasPrefix(data, []byte("version: ")) }

// OfYAML goes by whose keys the file has more of, misspelt ones included.
func OfYAML(root yamlread.Value) Kind {
	if isTrial(root) {
		return Trial
	}
	var brainKeys, recordingKeys int
	known := slices.Concat(RecordingKeys(), brain.Keys())
	for _, key := range root.Keys() {
		meant, _ := problem.Closest(key, known)
		switch {
		case meant == "states" || meant == "extends":
			return Brain
		case slices.Contains(RecordingKeys(), meant):
			recordingKeys++
		case meant != "":
			brainKeys++
		}
	}
	switch {
	case brainKeys > recordingKeys:
		return Brain
	case recordingKeys > 0:
		return Recording
	}
	return Unknown
}

// isTrial goes by "cases" too, so that a trial which lacks its kind is told so.
func isTrial(root yamlread.Value) bool {
	return problem.Find("cases", root.Keys()) >= 0 || strings.EqualFold(root.Peek("kind"), string(Trial))
}
