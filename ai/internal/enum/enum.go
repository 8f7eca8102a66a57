// Package enum names the values of enumerations.
package enum

import "fmt"

// Name returns the name of a value that counts from 0, or else its type and number.
func Name[E ~uint8](value E, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%T(%d)", value, uint8(value))
}
