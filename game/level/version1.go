package level

import (
	"io/fs"
	"strings"

	"github.com/cudgel/cudgel/assets"
)

// Version1 ends the name of a level as recordings of version 1 know it, as in
// "sandbox@1" or "mine.tmx@1".
const Version1 = "@1"

// sinceVersion1 are the properties and classes that meant nothing in version 1.
var sinceVersion1 = []string{"side", "friendly_fire", "reserve", "dark", "picks", "riveted", "offers", "armoured", "opens", "strength", "lever", "plate", "altar"}

// builtinMap returns the path of a built-in level's map among the assets.
func builtinMap(ref string) string {
	name, old := strings.CutSuffix(ref, Version1)
	if _, err := fs.Stat(assets.Levels(), "v1/"+name+".tmx"); old && err == nil {
		return "v1/" + name + ".tmx"
	}
	return name + ".tmx"
}

// HasChanged reports whether a built-in level's map is not as it was in version 1.
func HasChanged(ref string) bool { return builtinMap(ref+Version1) != builtinMap(ref) }
