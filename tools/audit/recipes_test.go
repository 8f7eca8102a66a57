package audit

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/level"
)

func TestTheRecipesQuoteTheRealFiles(t *testing.T) {
	linkOrQuote := regexp.MustCompile("(?s)\\]\\(\\.\\./([\\w/]+\\.yaml)\\)|```yaml\n(- .*?)```")
	path, quoted := "", map[string]bool{}
	for _, match := range linkOrQuote.FindAllStringSubmatch(read(t, "docs/recipes.md"), -1) {
		if match[1] != "" {
			path = match[1]
		}
		for rule := range strings.Lines(match[2]) {
			quoted[path] = true
			if !strings.Contains(read(t, path), rule) {
				t.Errorf("%s has no line %s", path, rule)
			}
		}
	}
	for _, recipe := range level.Recipes() {
		if !quoted[fmt.Sprintf("ai/guard/brains/recipes/%s.yaml", recipe.Brain)] {
			t.Errorf("%s is not quoted", recipe.Brain)
		}
	}
}
