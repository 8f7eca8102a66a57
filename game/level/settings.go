package level

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/tiled"
)

const longestPar = 24 * time.Hour // as no run is longer

// readSettings reads the map's own properties. A bad value is only a warning,
// since maps for other games use such names too.
func (r *reader) readSettings(properties tiled.Properties) {
	at := r.at(0)
	known := []string{"script", "next", "title", "theme", "medals", "par", "sandbox", "friendly_fire", "dark", "picks"}
	r.eachProperty(properties, append(known, wiringProperties...), "the map", at, func(p tiled.Property) (err error) {
		name, value := p.Name, p.Value
		switch name {
		case "script":
			r.Script = Use{r.locate(p, Scripts(nil).Resolve), at}
		case "next":
			r.Next = r.locate(p, Resolve)
		case "title":
			r.Title = value
		case "theme":
			r.Theme = Theme(max(problem.Find(value, Themes()), 0))
			if problem.Find(value, Themes()) < 0 {
				err = errors.New(problem.Unknown("theme", value, Themes()))
			}
		case "medals":
			err = r.readMedals(value)
		case "par":
			r.Par, err = yamlread.Duration(value)
		case "friendly_fire":
			r.FriendlyFire, err = yamlread.Bool(value)
		case "dark":
			r.Dark, err = yamlread.Bool(value)
		case "sandbox":
			r.Sandbox, err = yamlread.Bool(value)
		case "picks":
			r.Picks, err = readPicks(value)
		default:
			r.setMapWiring(p, at)
		}
		if err != nil {
			r.problems.Add(at.Warnf("the map's %s: %v", name, err))
		}
		return nil
	})
	r.Par = min(r.Par, longestPar)
	if r.Par > 0 {
		r.Medals = append(r.Medals, Quick)
	}
}

func (r *reader) readMedals(list string) error {
	known := []string{string(Unseen), string(Bloodless)}
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		i := problem.Find(name, known)
		if i < 0 {
			return errors.New(problem.Unknown("medal", name, known))
		}
		if medal := Medal(known[i]); !slices.Contains(r.Medals, medal) {
			r.Medals = append(r.Medals, medal)
		}
	}
	return nil
}
