// Package wire turns the simulation's state into bytes, and back.
//
// A type lists its fields once, in a function that takes a [Coder]. That one
// function both writes and reads them, so the two cannot disagree.
package wire

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
)

// Format is a kind of saved thing. Its bytes are a heading, the version, the
// fields, and a CRC-32 of all those.
type Format struct {
	Name    string
	Version byte
}

var errDamaged = errors.New("it is damaged or cut short")

func (f Format) heading() []byte { return []byte("cudgel " + f.Name + "\n") }

// Write returns the bytes of the fields that code lists.
func (f Format) Write(code func(*Coder)) []byte {
	c := Coder{data: append(f.heading(), f.Version)}
	code(&c)
	return binary.LittleEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data))
}

// Read fills the fields that code lists. After an error they hold nonsense.
func (f Format) Read(data []byte, code func(*Coder)) error {
	fields, err := f.open(data)
	if err == nil {
		c := Coder{data: fields, reading: true}
		code(&c)
		c.Require(len(c.data) == 0)
		err = c.err
	}
	if err != nil {
		return fmt.Errorf("cannot load the %s: %w", f.Name, err)
	}
	return nil
}

func (f Format) open(data []byte) (fields []byte, err error) {
	rest, found := bytes.CutPrefix(data, f.heading())
	if !found {
		return nil, fmt.Errorf("these bytes are not a saved %s, or their start is damaged", f.Name)
	}
	end := len(data) - crc32.Size
	if len(rest) <= crc32.Size || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, errDamaged
	}
	if version := rest[0]; version != f.Version {
		return nil, fmt.Errorf("it has version %d, and this release of the library reads version %d", version, f.Version)
	}
	return rest[1 : len(rest)-crc32.Size], nil
}

// Sum returns a fingerprint of the fields that code lists.
func Sum(code func(*Coder)) uint64 {
	var c Coder
	code(&c)
	sum := fnv.New64a()
	_, _ = sum.Write(c.data) // a hash never fails
	return sum.Sum64()
}

// ToText turns what MarshalBinary returns into what MarshalText does.
func ToText(data []byte, err error) ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// FromText hands the bytes that ToText was given to an UnmarshalBinary.
func (f Format) FromText(text []byte, unmarshal func([]byte) error) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("cannot load the %s: %w", f.Name, err)
	}
	return unmarshal(data)
}
