package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The format is at https://webassembly.github.io/spec/core/binary/.
const (
	header = "\x00asm\x01\x00\x00\x00"

	customSection   = 0
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

var errFormat = errors.New("it is not wasm as Go's linker writes it with -s")

type section struct {
	id   byte
	body []byte
}

type module struct {
	sections []*section
	err      error // set by any of its readers
}

func readModule(file []byte) (*module, error) {
	m := &module{}
	in := m.read(file)
	in.expect(header)
	for in.more() {
		s := &section{in.next(1)[0], in.vector()}
		if s.id == customSection && bytes.HasPrefix(s.body, []byte("\x04name")) {
			return nil, errFormat // sorting would put the names on the wrong functions
		}
		m.sections = append(m.sections, s)
	}
	return m, m.err
}

func (m *module) section(id byte) *section {
	for _, s := range m.sections {
		if s.id == id {
			return s
		}
	}
	m.err = errFormat
	return &section{}
}

func (m *module) bytes() []byte {
	file := []byte(header)
	for _, s := range m.sections {
		file = appendVector(append(file, s.id), s.body)
	}
	return file
}

// A reader takes values from the front of some of a module's bytes.
type reader struct {
	module *module
	rest   []byte
}

func (m *module) read(data []byte) *reader { return &reader{m, data} }

func (r *reader) more() bool { return len(r.rest) > 0 && r.module.err == nil }

func (r *reader) next(n int) []byte {
	if n > len(r.rest) {
		r.module.err = errFormat
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) expect(want string) {
	if string(r.next(len(want))) != want {
		r.module.err = errFormat
	}
}

// number reads LEB128, which encoding/binary calls Uvarint.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.module.err = errFormat
		return 0
	}
	r.next(size)
	return int(n)
}

// vector reads a length, and then that many bytes.
func (r *reader) vector() []byte { return r.next(r.number()) }

// segmentStart reads the head of a segment of data or elements: where it goes.
func (r *reader) segmentStart() int {
	r.expect("\x00\x41") // in memory or table 0, at i32.const
	start := r.number()
	r.expect("\x0b") // end
	return start
}

// since returns what has been read since r.rest was mark.
func (r *reader) since(mark []byte) []byte { return mark[:len(mark)-len(r.rest)] }

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendVector(out, data []byte) []byte { return append(appendNumber(out, len(data)), data...) }
