package browser

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// storage is the browser's localStorage, through storage.js. That answers with
// a value or an error, since a refusal is thrown.
type storage struct{ js.Value }

func (storage) String() string { return "this browser's storage" }

func (s storage) Read() ([]byte, error) {
	value, err := outcome(s.Call("read"))
	if err == nil && value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), err
}

func (s storage) Write(data []byte) error {
	_, err := outcome(s.Call("write", string(data)))
	return err
}

func (s storage) SetAside() (string, error) {
	key, err := outcome(s.Call("setAside"))
	return key.String(), err
}

func outcome(answer js.Value) (js.Value, error) {
	failure := answer.Get("error")
	if failure.Truthy() {
		return js.Null(), errors.New(failure.String())
	}
	return answer.Get("value"), nil
}
