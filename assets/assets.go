// Package assets holds the files that are built into the game.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed levels/*.tmx levels/*.yaml levels/brains levels/v1 lessons/*.yaml lessons/*.tmx
var files embed.FS

//go:embed levels/brains
var levelSoldiers embed.FS

//go:embed recordings/*.yaml
var recordings embed.FS

// TitleRecording is the run that plays behind the title. The game links none of the other recordings.
//
//go:embed recordings/yard-deterministic.yaml
var TitleRecording []byte

// Levels holds NAME.tmx for each built-in level, NAME.yaml for its brain, and the
// files that it names. Its folder v1 holds the maps that have changed since version 1 of recordings.
func Levels() fs.FS { return folder(files, "levels") }

// LevelSoldiers holds brains/NAME.yaml for each soldier's brain that belongs to a built-in level.
func LevelSoldiers() fs.FS { return folder(levelSoldiers, "levels") }

// Recordings holds LEVEL-MODE.yaml: a win of each campaign level in each mode.
func Recordings() fs.FS { return folder(recordings, "recordings") }

// Lessons holds lesson-N.yaml, the trial of each of the school's lessons, and the files that they name.
func Lessons() fs.FS { return folder(files, "lessons") }

func folder(all fs.FS, name string) fs.FS {
	sub, _ := fs.Sub(all, name) // fails only for a malformed name
	return sub
}
