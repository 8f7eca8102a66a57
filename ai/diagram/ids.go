package diagram

import (
	"fmt"
	"regexp"

	"github.com/cudgel/cudgel/ai/fsm"
)

var (
	plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

	// keyword matches what means something to DOT or to Mermaid, which finds
	// "direction" even at the end of a longer word.
	keyword = regexp.MustCompile(`(?i)direction$|^(node|edge|(di|sub)?graph|strict|` +
		`state(diagram)?|note|end|as|class(def)?|style|scale|hide|default|click|href|acc(title|descr)|root(_start|_end)?|constructor)$`)
)

// ids names each state in Mermaid and DOT. No plain name begins like a
// generated id, so the two never clash.
type ids []string

// target names the end of an edge. Each state has its own stand-in for the previous one.
func (id ids) target(e edge) string {
	if e.to == fsm.Previous {
		return fmt.Sprint("_previous", e.from)
	}
	return id[e.to]
}

func (g Graph) ids() ids {
	ids := make(ids, len(g.Table.States))
	for i, state := range g.Table.States {
		ids[i] = state.Name
		if !plainName.MatchString(state.Name) || keyword.MatchString(state.Name) {
			ids[i] = fmt.Sprintf("_%d", i)
		}
	}
	return ids
}
