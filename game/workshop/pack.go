package workshop

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

var (
	errLinkTooLong = errors.New("this is too much for a link")
	errLong        = errors.New("it is too long")
)

// Pack makes a link's fragment of a value that can be JSON. The prefix says what it is.
func Pack(prefix string, value any) (string, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	if len(text) > MaxLinkUnpacked {
		return "", errLinkTooLong
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // fails only for an unknown level
	_, _ = packer.Write(text)                                       // to memory
	_ = packer.Close()
	fragment := prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxLink {
		return "", errLinkTooLong
	}
	return fragment, nil
}

// Unpack undoes Pack.
func Unpack(prefix, fragment string, value any) error {
	if len(fragment) > MaxLink {
		return errLong
	}
	packed := strings.NewReader(strings.TrimPrefix(fragment, prefix))
	unpacker := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, packed))
	text, err := io.ReadAll(io.LimitReader(unpacker, MaxLinkUnpacked+1))
	if len(text) > MaxLinkUnpacked {
		return fmt.Errorf("it holds too much: the limit is %d MB", MaxLinkUnpacked>>20)
	}
	if err != nil || json.Unmarshal(text, value) != nil {
		return errors.New("it is damaged or cut short; copy all of it")
	}
	return nil
}
