//go:build windows || darwin

package clipboard

import "github.com/atotto/clipboard"

// Read returns the clipboard's text.
func Read() (string, error) { return clipboard.ReadAll() }

// Write puts a text on the clipboard.
func Write(text string) error { return clipboard.WriteAll(text) }
