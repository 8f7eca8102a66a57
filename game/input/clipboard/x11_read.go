//go:build !windows && !darwin && !js

package clipboard

import (
	"errors"
	"time"

	"github.com/jezek/xgb/xproto"
)

const (
	patience  = 2 * time.Second
	mostBytes = 16 << 20
)

var (
	errNoAnswer = errors.New("the program that has the clipboard does not answer")
	errTooLong  = errors.New("the text on the clipboard is longer than 16 MB")
)

// Read returns the clipboard's text.
func Read() (string, error) {
	c, err := connect()
	if err != nil {
		return "", err
	}
	defer c.conn.Close()
	defer time.AfterFunc(patience, c.conn.Close).Stop()
	xproto.ConvertSelection(c.conn, c.window, c.clipboard, c.utf8, c.clipboard, xproto.TimeCurrentTime)
	for {
		switch event := c.nextEvent().(type) {
		case nil:
			return "", errNoAnswer
		case xproto.SelectionNotifyEvent:
			if event.Property == xproto.AtomNone { // it is empty, or holds a picture
				return "", nil
			}
			return c.readAnswer()
		}
	}
}

func (c *client) readAnswer() (string, error) {
	answer, err := c.takeProperty()
	if err != nil {
		return "", err
	}
	if answer.Type == c.inParts {
		return c.readParts()
	}
	return string(answer.Value), nil
}

// readParts reads a long text, which ends with an empty part.
func (c *client) readParts() (string, error) {
	var text []byte
	for len(text) <= mostBytes {
		switch event := c.nextEvent().(type) {
		case nil:
			return "", errNoAnswer
		case xproto.PropertyNotifyEvent:
			if event.State != xproto.PropertyNewValue {
				continue
			}
			part, err := c.takeProperty()
			if err != nil || len(part.Value) == 0 {
				return string(text), err
			}
			text = append(text, part.Value...)
		}
	}
	return "", errTooLong
}

// takeProperty also deletes it, which asks for the next part.
func (c *client) takeProperty() (*xproto.GetPropertyReply, error) {
	const wordSize = 4
	reply, err := xproto.GetProperty(c.conn, true, c.window, c.clipboard, xproto.GetPropertyTypeAny, 0, mostBytes/wordSize).Reply()
	switch {
	case err != nil || reply == nil:
		return nil, errNoAnswer
	case reply.BytesAfter > 0:
		return nil, errTooLong
	}
	return reply, nil
}
