package tiled

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cudgel/cudgel/ai/problem"
)

const (
	notAMap  = "this is not a Tiled map; save one from Tiled as .tmx or .tmj"
	cutShort = "the file is cut short; save it again from Tiled"
	damaged  = "the file is damaged: %s; save it again from Tiled"
)

// decode reads a file in either format. Its errors are worded for a map.
func decode(data []byte, at problem.Place) (*document, error) {
	data, err := asUTF8(data)
	if err != nil {
		return nil, at.Errorf(damaged, err)
	}
	content := bytes.TrimSpace(data)
	switch {
	case len(content) == 0:
		return nil, at.Errorf("the file is empty; save the map again from Tiled")
	case (content[0] == '<' || content[0] == '{') && parts(content) > MaxParts:
		return nil, at.Errorf("too large: the limit is %d layers, objects and properties in all", MaxParts)
	case content[0] == '<':
		return decodeXML(data, at)
	case content[0] == '{':
		return decodeJSON(data, at)
	}
	return nil, at.Errorf(notAMap)
}

func asUTF8(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// parts counts before decoding, since each takes far more memory than text.
func parts(content []byte) int {
	count := func(text string) int { return bytes.Count(content, []byte(text)) }
	if !bytes.HasPrefix(content, []byte("<")) {
		return count("{")
	}
	return count("<") - count("</") - count("<tile ") - count("<tile/")
}
