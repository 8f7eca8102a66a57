package tiled

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"
)

const (
	bytesPerCell = 4
	// Streaming encoders ask for a window of this many bytes however little
	// they write.
	usualZstdWindow = 8 << 20
)

// cellDecoder decodes the chunks of one layer. It reuses its readers, because
// each costs far more memory than a chunk does.
type cellDecoder struct {
	encoding, compression scalar
	cells                 int // in the whole layer

	buffer bufio.Reader
	gzip   gzip.Reader
	zlib   io.Reader
	zstd   *zstd.Decoder
}

func (d *cellDecoder) decode(node cellsNode, into *chunk) error {
	var err error
	switch {
	case len(node.XMLTiles) > 0:
		err = decodeElements(node, into)
	case d.encoding == "csv" || d.encoding == "":
		err = decodeCSV(node.Data, into)
	case d.encoding == "base64":
		err = d.decodeBase64(node.Data, into)
	default:
		err = fmt.Errorf("unknown encoding %.24q", d.encoding)
	}
	if err = cmp.Or(err, into.checkCount()); err != nil {
		return fmt.Errorf("%w; save the map again from Tiled", err)
	}
	return nil
}

func decodeElements(node cellsNode, into *chunk) error {
	var f figures
	for _, tile := range node.XMLTiles {
		if !into.add(uint32(f.gid(tile.GID))) {
			break
		}
	}
	return f.err
}

func decodeCSV(text []byte, into *chunk) error {
	for text = bytes.TrimSpace(text); len(text) > 0; {
		var field []byte
		field, text, _ = bytes.Cut(text, []byte{','})
		field = bytes.TrimSpace(field)
		gid, err := strconv.ParseUint(string(field), 10, 32)
		if err != nil {
			return fmt.Errorf("%.24q is not a tile's number", field)
		}
		if !into.add(uint32(gid)) {
			break
		}
	}
	return nil
}

// decodeBase64 streams, and stops at the first cell too many, so data that
// expands without end costs nothing.
func (d *cellDecoder) decodeBase64(text []byte, into *chunk) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return errors.New("its data is not base64")
	}
	cells, err := d.expand(bytes.NewReader(packed))
	if err != nil {
		return fmt.Errorf("its data cannot be unpacked: %w", err)
	}
	d.buffer.Reset(cells)
	for {
		cell, err := d.buffer.Peek(bytesPerCell)
		switch {
		case errors.Is(err, io.EOF) && len(cell) == 0:
			return nil
		case errors.Is(err, io.EOF):
			return errors.New("its data ends in the middle of a tile")
		case err != nil:
			return fmt.Errorf("its data cannot be unpacked: %w", err)
		case !into.add(binary.LittleEndian.Uint32(cell)):
			return nil
		}
		_, _ = d.buffer.Discard(bytesPerCell) // cannot fail after Peek
	}
}

func (d *cellDecoder) expand(packed io.Reader) (_ io.Reader, err error) {
	switch d.compression {
	case "":
		return packed, nil
	case "gzip":
		return &d.gzip, d.gzip.Reset(packed)
	case "zlib":
		if used, ok := d.zlib.(zlib.Resetter); ok {
			return d.zlib, used.Reset(packed, nil)
		}
		d.zlib, err = zlib.NewReader(packed)
		return d.zlib, err
	case "zstd":
		if d.zstd != nil {
			return d.zstd, d.zstd.Reset(packed)
		}
		// With a concurrency of 1 it starts no goroutine, and needs no closing.
		window := max(usualZstdWindow, 2*bytesPerCell*d.cells)
		d.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(uint64(window)))
		return d.zstd, err
	}
	return nil, fmt.Errorf("unknown compression %.24q", d.compression)
}
