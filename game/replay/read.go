package replay

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// MaxBytes is the size of the largest recording.
const MaxBytes = 32 << 20

// Parsing takes hundreds of bytes a value, so they are counted first.
const maxValues = 1_000_000

// checkSize counts the marks that can begin a YAML value, wherever they stand.
func checkSize(data []byte) error {
	if len(data) > MaxBytes {
		return fmt.Errorf("too large for a recording: the limit is %d MB, the level included", MaxBytes>>20)
	}
	marks := 0
	for _, mark := range []byte("-,:?[{") {
		marks += bytes.Count(data, []byte{mark})
	}
	if marks > maxValues {
		return errors.New("too large for a recording: the limit is a million lines and values")
	}
	return nil
}

// Parse reads a recording or a script. The error is a [problem.List].
func Parse(name string, data []byte) (*Recording, error) {
	var problems problem.List
	if err := checkSize(data); err != nil {
		return nil, problem.From(err, problem.Place{File: name})
	}
	root, ok := yamlread.Parse(name, data, &problems)
	switch {
	case !ok && filekind.StartsAsRecording(data):
		problems[0].Message = "the recording is damaged or cut short: " + problems[0].Message
		return nil, problems
	case !ok:
		return nil, problems
	case filekind.OfYAML(root) != filekind.Recording:
		root.Errorf(`not a recording or a script: those have keys such as "level" and "inputs"`)
		return nil, problems
	}
	// A newer format may have other keys, and its version is the thing to report.
	version := int32(Version)
	for _, pair := range root.Pairs() {
		if strings.EqualFold(pair.Key.Text(), "version") {
			version = yamlread.Read(pair.Value, readVersion)
		}
	}
	if version == 0 {
		return nil, problems
	}

	fields := root.Fields(filekind.RecordingKeys()...)
	rec := &Recording{Name: name, Files: fields["files"].Files()}
	rec.readSetup(fields)
	if v, ok := fields["pin"]; ok {
		rec.Pin = readPin(v)
	}
	for _, v := range fields["edits"].List() {
		rec.readEdit(v)
	}
	rec.readInputs(fields["inputs"])
	for _, v := range fields["hashes"].List() {
		rec.Hashes = append(rec.Hashes, yamlread.Read(v, rec.readCheck))
	}
	if length, ok := fields["length"]; ok {
		rec.checkLength(length)
	} else if rec.Hashes != nil {
		fields["hashes"].Errorf(`a recording with hashes needs its "length"; to make it a script, remove both`)
	}
	if version == 1 {
		rec.migrateVersion1()
	}
	return rec, problems.Err()
}

func readVersion(text string) (int32, error) {
	version, err := whole(1, math.MaxInt32)(text)
	if version > Version {
		return 0, fmt.Errorf("this is a version %d recording, and this game reads up to version %d; open it with a newer Cudgel", version, Version)
	}
	return version, err
}

func whole(least, most int32) func(string) (int32, error) {
	return func(text string) (int32, error) {
		n, err := yamlread.Whole(text)
		if err != nil {
			return 0, err
		}
		if n < float64(least) || n > float64(most) {
			return 0, fmt.Errorf("%s is out of range; it lies between %d and %d", text, least, most)
		}
		return int32(n), nil
	}
}

// ParseSeed reads a seed.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a seed; write a whole number from 0 up, such as 7", text)
	}
	return seed, nil
}

func (rec *Recording) readSetup(fields map[string]yamlread.Value) {
	// A script's paths start from its own folder. A recording's are only labels
	// for the files that it holds.
	from := rec.Name
	if !fields["files"].IsEmpty() {
		from = ""
	}
	ref := fields["level"].Text()
	if ref != "" {
		rec.Setup.Level = level.Resolve(ref, from)
	}
	ref = fields["brain"].Text()
	if ref != "" {
		rec.Setup.Brain = guard.Source(nil).Resolve(ref, from)
	}
	if v, ok := fields["mode"]; ok {
		rec.Setup.Mode = new(yamlread.Read(v, fsm.ParseMode))
	}
	if v, ok := fields["seed"]; ok {
		rec.Setup.Seed = new(yamlread.Read(v, ParseSeed))
	}
}

func readPin(v yamlread.Value) *world.Pin {
	fields := v.Fields("role", "except")
	pin := &world.Pin{Role: fields["role"].Text()}
	for _, figure := range fields["except"].List() {
		pin.Except = append(pin.Except, figure.Text())
	}
	return pin
}

func (rec *Recording) readCheck(text string) (Check, error) {
	tick, hash, _ := strings.Cut(text, " ")
	n, tickErr := whole(0, MaxTicks)(tick)
	sum, hashErr := strconv.ParseUint(hash, 16, 64)
	if tickErr != nil || hashErr != nil || len(hash) != 16 {
		return Check{}, errors.New("this is not a tick and a hash; the recording is damaged or cut short")
	}
	last := len(rec.Hashes) - 1
	if last >= 0 && n <= rec.Hashes[last].Tick {
		return Check{}, errors.New("the hashes are out of order; the recording was edited")
	}
	return Check{n, sum}, nil
}

func (rec *Recording) checkLength(v yamlread.Value) {
	length, last := yamlread.Read(v, whole(0, MaxTicks)), len(rec.Hashes)-1
	switch {
	case int(length) != len(rec.Inputs):
		v.Errorf("the recording is cut short or was edited: its length is %d ticks, but its inputs make %d", length, len(rec.Inputs))
	case last < 0 || rec.Hashes[last].Tick != length:
		v.Errorf(`the recording is cut short or was edited: it lacks the hash of its last tick, %d; to make it a script, remove "length" and "hashes"`, length)
	case len(rec.Edits) > 0 && rec.Edits[len(rec.Edits)-1].Tick > length:
		v.Errorf("the recording was edited: its length is %d ticks, but it has an edit after that", length)
	}
}
