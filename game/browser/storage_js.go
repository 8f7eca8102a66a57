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
	return stored(s.Call("read"))
}

func stored(answer js.Value) ([]byte, error) {
	value, err := outcome(answer)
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

// shelf is the drafts in the same place.
type shelf struct{ js.Value }

func (s shelf) Keys() (keys []string, err error) {
	list, err := outcome(s.Call("keys"))
	if err != nil {
		return nil, err
	}
	for i := range list.Length() {
		keys = append(keys, list.Index(i).String())
	}
	return keys, nil
}

func (s shelf) Read(key string) ([]byte, error) { return stored(s.Call("read", key)) }

func (s shelf) Write(key string, data []byte) error {
	_, err := outcome(s.Call("write", key, string(data)))
	return err
}

func (s shelf) Remove(key string) error {
	_, err := outcome(s.Call("remove", key))
	return err
}

func outcome(answer js.Value) (js.Value, error) {
	failure := answer.Get("error")
	if failure.Truthy() {
		return js.Null(), errors.New(failure.String())
	}
	return answer.Get("value"), nil
}
