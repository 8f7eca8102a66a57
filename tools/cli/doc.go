// Package cli tests the commands of the built program, by the scripts in testdata
// and by the examples in the manual.
package cli
