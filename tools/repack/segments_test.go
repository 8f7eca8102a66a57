package main

import (
	"strings"
	"testing"
)

const (
	before = header + "\x05\x03\x01\x00\x01" // one page of memory
	after  = "\x00\x02\x01x"                 // a custom section

	// "far" at address 130, then "near" at address 2: the linker does not sort them.
	scattered = before + "\x0b\x13\x02" + "\x00\x41\x82\x01\x0b\x03far" + "\x00\x41\x02\x0b\x04near" + after
)

func TestSegmentsAreJoinedAndOtherSectionsAreKept(t *testing.T) {
	memory := "\x00\x00near" + strings.Repeat("\x00", 124) + "far"
	want := before + "\x0b\x8c\x01\x01" + "\x00\x41\x00\x0b\x85\x01" + memory + after
	for _, module := range []string{scattered, want} {
		got, err := joinData([]byte(module))
		if err != nil || string(got) != want {
			t.Errorf("%q gave %q, %v", module, got, err)
		}
	}
}

func TestWhatTheLinkerDoesNotWriteIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"not wasm":                  "<h1>Cudgel</h1>",
		"cut short":                 scattered[:len(scattered)-8],
		"a segment with no address": before + "\x0b\x04\x01\x01\x01x",
	} {
		if _, err := joinData([]byte(module)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
