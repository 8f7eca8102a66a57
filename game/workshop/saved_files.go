package workshop

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/cudgel/cudgel/game/files"
)

// savedText is a JSON string or, for bytes that are not UTF-8, an object with base64.
type savedText []byte

type binary struct {
	Base64 []byte `json:"base64"`
}

func (t savedText) MarshalJSON() ([]byte, error) {
	if utf8.Valid(t) {
		return json.Marshal(string(t))
	}
	return json.Marshal(binary{t})
}

func (t *savedText) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*t = savedText(text)
		return nil
	}
	var b binary
	err := json.Unmarshal(data, &b)
	*t = b.Base64
	return err
}

// SavedFiles is a set of files as JSON holds it.
type SavedFiles map[string]savedText

// SaveFiles returns a set, ready for JSON.
func SaveFiles(set files.Set) SavedFiles {
	saved := SavedFiles{}
	for path, data := range set {
		saved[path] = data
	}
	return saved
}

// Set undoes SaveFiles.
func (s SavedFiles) Set() files.Set {
	set := files.Set{}
	for path, data := range s {
		set[path] = data
	}
	return set
}
