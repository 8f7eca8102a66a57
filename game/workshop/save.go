package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/cudgel/cudgel/ai/brain"
)

// Disk is a host whose files can be written. Paths are slash-separated.
type Disk interface {
	// Locate returns a path that does not depend on the working folder.
	Locate(path string) string

	// Replace writes over a file in one step.
	Replace(path string, data []byte) error

	// Create writes a new file. If there is one already, the error is [fs.ErrExist].
	Create(path string, data []byte) error
}

// Why Save has written nothing. SaveAs helps with both, and [Brain.Reload] with the second.
var (
	ErrNeedsName      = errors.New("this brain has no file of its own yet; give it a name")
	ErrChangedOutside = errors.New("another program has changed the file; save under another name, or load the file again")
)

// CanSave reports whether there are files to save to. If not, Save and SaveAs are downloads.
func (w *Workshop) CanSave() bool {
	_, ok := w.host.(Disk)
	return ok
}

func (b *Brain) hasFile() bool { return b.shown().access == writable && !b.shown().builtin() }

// Unsaved reports whether the text differs from its file or its built-in brain.
// With no disk, that is any change to the level: a dropped file cannot be read again.
func (b *Brain) Unsaved() bool {
	if !b.shop.CanSave() {
		return b.Changed()
	}
	return b.differsFromFile()
}

func (b *Brain) differsFromFile() bool {
	saved, known := b.onDisk[b.present.ref]
	return !known || !bytes.Equal(saved, b.present.text)
}

// Save writes the text to the brain's own file, and says in a sentence where that is.
func (b *Brain) Save() (where string, err error) {
	disk, ok := b.shop.host.(Disk)
	switch {
	case !ok:
		return b.Export(YAML)
	case !b.hasFile():
		return "", ErrNeedsName
	}
	ref, text, write := b.Name(), b.Text(), disk.Replace
	now, err := b.shop.host.ReadFile(ref)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		write = disk.Create
	case err != nil:
		return "", err
	case !bytes.Equal(now, b.onDisk[ref]) && !bytes.Equal(now, text):
		return "", ErrChangedOutside
	}
	if err := write(ref, text); err != nil {
		return "", err
	}
	b.onDisk[ref] = text
	b.shop.noteWork()
	return "Saved " + disk.Locate(ref) + ".", nil
}

// SaveAs writes the text to a new file, which is the brain from then on. That lies
// beside the brain's own file or, if it has none, in the working folder. It never
// replaces a file: then the error is [fs.ErrExist].
func (b *Brain) SaveAs(name string) (where string, err error) {
	name, err = fileName(name)
	if err != nil {
		return "", err
	}
	disk, ok := b.shop.host.(Disk)
	if !ok {
		return b.keep(name, b.Text())
	}
	old := b.shown().version
	if b.hasFile() {
		name = brain.Beside(old.ref, name)
	}
	saved := version{ref: disk.Locate(name), text: old.text, access: writable}
	if err := b.checkAncestors(saved); err != nil {
		return "", err
	}
	if err := disk.Create(saved.ref, saved.text); err != nil {
		return "", err
	}
	for i, v := range b.history.versions { // so that undo stays in the new file
		if v.ref == old.ref {
			b.history.versions[i] = saved.with(v.text)
		}
	}
	b.onDisk[saved.ref] = saved.text
	b.replace(saved)
	return "Saved " + saved.ref + ".", nil
}

// checkAncestors refuses to save a brain that would then lose what it extends.
func (b *Brain) checkAncestors(saved version) error {
	parent := b.parentFile()
	if parent == "" || b.shop.read(b.role, saved).document.Err() == nil {
		return nil
	}
	return fmt.Errorf("this brain extends %q, which is not beside %s; put that file there first", path.Base(parent), saved.ref)
}

// parentFile returns the file that the text extends, or "" for a built-in brain or none.
func (b *Brain) parentFile() string {
	file := b.shown().document.File()
	if file == nil || len(file.Lineage) < 2 || isBuiltin(file.Lineage[1]) {
		return ""
	}
	return file.Lineage[1]
}
