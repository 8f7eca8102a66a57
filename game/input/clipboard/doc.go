// Package clipboard reads and writes the text on a desktop's clipboard.
package clipboard
