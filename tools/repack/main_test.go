package main

import (
	"bytes"
	"strings"
	"testing"
)

// sample is a module with one import, two functions and two segments of data.
func sample() *module {
	const (
		first  = "\x01\x10\x7e" + "\x42\x10" + "\x10\x02" + "\x10\x00" + "\x0b"        // 16 locals; i64.const 16; call 2; call 0
		second = "\x00" + "\x10\x01" + "\x44\x10\x01\x10\x01\x10\x01\x10\x01" + "\x0b" // call 1; a float that looks like calls
	)
	return &module{sections: []*section{
		{customSection, []byte("\x01x")},
		{importSection, []byte("\x01\x02go\x01f\x00\x00")},
		{functionSection, []byte("\x02\x05\x06")},
		{exportSection, []byte("\x02" + "\x03run\x00\x01" + "\x03mem\x02\x01")},
		{elementSection, []byte("\x01\x00\x41\x80\x20\x0b\x02" + "\x01\x02")},
		{codeSection, []byte("\x02" + "\x0a" + first + "\x0d" + second)},
		{dataSection, []byte("\x02" + "\x00\x41\x82\x01\x0b\x03far" + "\x00\x41\x02\x0b\x04near")},
	}}
}

func TestDataIsJoinedAndFunctionsAreSortedAndRenumbered(t *testing.T) {
	const (
		first  = "\x01\x10\x7e" + "\x42\x10" + "\x10\x01" + "\x10\x00" + "\x0b"
		second = "\x00" + "\x10\x02" + "\x44\x10\x01\x10\x01\x10\x01\x10\x01" + "\x0b"
	)
	want := sample()
	for id, body := range map[byte]string{
		functionSection: "\x02\x06\x05",
		exportSection:   "\x02" + "\x03run\x00\x02" + "\x03mem\x02\x01",
		elementSection:  "\x01\x00\x41\x80\x20\x0b\x02" + "\x02\x01",
		codeSection:     "\x02" + "\x0d" + second + "\x0a" + first,
		dataSection:     "\x01\x00\x41\x00\x0b\x85\x01" + "\x00\x00near" + strings.Repeat("\x00", 124) + "far",
	} {
		want.section(id).body = []byte(body)
	}
	for name, m := range map[string]*module{"from the linker": sample(), "repacked already": want} {
		got, err := repack(m.bytes())
		if err != nil || !bytes.Equal(got, want.bytes()) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	file := sample().bytes()
	for length := range file {
		if _, err := repack(file[:length]); err == nil {
			t.Errorf("no error for the first %d bytes", length)
		}
	}
}

func TestWhatItCannotKeepRightIsRefused(t *testing.T) {
	for name, s := range map[string]section{
		"names of functions":        {customSection, []byte("\x04name")},
		"a tail call":               {codeSection, []byte("\x01\x04\x00\x12\x01\x0b")},
		"a segment with no address": {dataSection, []byte("\x01\x01\x01x")},
	} {
		m := sample()
		m.section(s.id).body = s.body
		if _, err := repack(m.bytes()); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
