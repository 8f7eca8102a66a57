package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// From https://webassembly.github.io/spec/core/binary/modules.html. Its numbers
// are LEB128, which encoding/binary calls Uvarint.
const (
	header       = "\x00asm\x01\x00\x00\x00"
	dataSection  = 11
	addressStart = "\x00\x41" // a segment for memory 0, then i32.const
	addressEnd   = "\x0b"
)

var errFormat = errors.New("it is not wasm as Go's linker writes it")

// joinData returns the module with all its data in one segment.
func joinData(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	if !skip(in, header) {
		return nil, errFormat
	}
	out := []byte(header)
	for in.Len() > 0 {
		id := in.Next(1)[0]
		section, err := readVector(in)
		if err != nil {
			return nil, err
		}
		if id == dataSection {
			memory, err := readMemory(bytes.NewBuffer(section))
			if err != nil {
				return nil, err
			}
			const oneSegmentAtZero = "\x01" + addressStart + "\x00" + addressEnd
			section = appendVector([]byte(oneSegmentAtZero), memory)
		}
		out = appendVector(append(out, id), section)
	}
	return out, nil
}

// readMemory returns what a data section puts in memory, from address 0.
func readMemory(in *bytes.Buffer) (memory []byte, err error) {
	segments, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, err
	}
	for range segments {
		if !skip(in, addressStart) {
			return nil, errFormat
		}
		address, err := binary.ReadUvarint(in)
		if err != nil || !skip(in, addressEnd) {
			return nil, errFormat
		}
		data, err := readVector(in)
		if err != nil {
			return nil, err
		}
		missing := max(int(address)+len(data)-len(memory), 0)
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// skip reads past the bytes that must come next, and reports whether they did.
func skip(in *bytes.Buffer, want string) bool {
	return string(in.Next(len(want))) == want
}

// readVector reads a length, and then that many bytes.
func readVector(in *bytes.Buffer) ([]byte, error) {
	length, err := binary.ReadUvarint(in)
	if err != nil || length > uint64(in.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return in.Next(int(length)), nil
}

func appendVector(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
