//go:build !windows && !darwin && !js

package clipboard

import (
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Write puts a text on the clipboard, until the program ends.
func Write(text string) error {
	c, err := connect()
	if err != nil {
		return err
	}
	err = xproto.SetSelectionOwnerChecked(c.conn, c.window, c.clipboard, xproto.TimeCurrentTime).Check()
	if err != nil {
		c.conn.Close()
		return err
	}
	go c.offer([]byte(text))
	return nil
}

// offer answers whoever asks for the text, until something else is copied.
func (c *client) offer(text []byte) {
	defer c.conn.Close()
	for {
		switch event := c.nextEvent().(type) {
		case nil, xproto.SelectionClearEvent:
			return
		case xproto.SelectionRequestEvent:
			c.answer(event, text)
		}
	}
}

func (c *client) answer(ask xproto.SelectionRequestEvent, text []byte) {
	const requestBytes = 200_000 // one request can carry little more
	switch ask.Target {
	case c.targets:
		formats := make([]byte, 8)
		xgb.Put32(formats, uint32(c.targets))
		xgb.Put32(formats[4:], uint32(c.utf8))
		xproto.ChangeProperty(c.conn, xproto.PropModeReplace, ask.Requestor, ask.Property, xproto.AtomAtom, 32, 2, formats)
	case c.utf8:
		mode := byte(xproto.PropModeReplace)
		for part := range slices.Chunk(text, requestBytes) {
			xproto.ChangeProperty(c.conn, mode, ask.Requestor, ask.Property, c.utf8, 8, uint32(len(part)), part)
			mode = xproto.PropModeAppend
		}
	default:
		ask.Property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{Time: ask.Time, Requestor: ask.Requestor, Selection: ask.Selection, Target: ask.Target, Property: ask.Property}
	xproto.SendEvent(c.conn, false, ask.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}
