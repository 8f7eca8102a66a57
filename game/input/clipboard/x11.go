//go:build !windows && !darwin && !js

package clipboard

import (
	"io"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// X11 stores no clipboard. The program that copied keeps the text, and writes
// it to a property of the window that asks. The libraries without cgo leave
// that to xclip, which most computers do not have.

// A client is a connection to the X server, with a window that never shows.
type client struct {
	conn   *xgb.Conn
	window xproto.Window

	clipboard, utf8, targets, inParts xproto.Atom
}

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on servers that need no password

func connect() (*client, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	c := &client{conn: conn}
	err = c.prepare()
	if err != nil {
		conn.Close()
		return nil, err
	}
	return c, nil
}

func (c *client) prepare() (err error) {
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &c.clipboard, "UTF8_STRING": &c.utf8, "TARGETS": &c.targets, "INCR": &c.inParts} {
		reply, err := xproto.InternAtom(c.conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	c.window, err = xproto.NewWindowId(c.conn)
	if err != nil {
		return err
	}
	root := xproto.Setup(c.conn).DefaultScreen(c.conn).Root
	return xproto.CreateWindowChecked(c.conn, 0, c.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

// nextEvent returns nil once the connection is closed. It passes over errors,
// which come from windows that have closed since they asked.
func (c *client) nextEvent() xgb.Event {
	for {
		event, err := c.conn.WaitForEvent()
		if err == nil {
			return event
		}
	}
}
