package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

func decodeXML(data []byte, at problem.Place) (*document, error) {
	source := annotator{Decoder: xml.NewDecoder(bytes.NewReader(data))}
	// The text is UTF-8 by now, whatever its declaration says.
	source.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }

	var doc document
	err := xml.NewTokenDecoder(&source).Decode(&doc)
	doc.Kind = scalar(source.root)
	if err == nil {
		return &doc, nil
	}
	if source.root != "" && source.root != "map" {
		return nil, at.Errorf(notAMap)
	}
	at.Line, _ = source.InputPos()
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	if strings.HasSuffix(cause, "EOF") {
		return nil, at.Errorf(cutShort)
	}
	return nil, at.Errorf(damaged, cause)
}

// annotator gives elements their name and line as attributes, which struct
// tags can then pick up. No real attribute starts with an @.
type annotator struct {
	*xml.Decoder
	root string
}

func (a *annotator) Token() (xml.Token, error) {
	line, _ := a.InputPos()
	token, err := a.RawToken()
	start, ok := token.(xml.StartElement)
	if !ok {
		return token, err
	}
	if a.root == "" {
		a.root = start.Name.Local
	}
	switch start.Name.Local {
	case "map", "group", "layer", "objectgroup", "object":
		start.Attr = append(start.Attr,
			xml.Attr{Name: xml.Name{Local: "@element"}, Value: start.Name.Local},
			xml.Attr{Name: xml.Name{Local: "@line"}, Value: strconv.Itoa(line)})
	}
	return start, err
}

func (m *marker) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}
