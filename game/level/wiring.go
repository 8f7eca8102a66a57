package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/tiled"
)

// maxPicks is the most changes that a level can let the player make to its minds.
const maxPicks = 99

// AllRules stands for every rule among those that are riveted.
const AllRules = "all"

// Wiring says how the player may deal with one mind.
type Wiring struct {
	Riveted  []string // the rules that he cannot change
	Offers   []string // the conditions that he can put in the place of a rule's own
	Armoured bool     // his blows do not hurt this soldier
	At       problem.Place
}

// wiringProperties are a soldier's, an altar's, and the map's for all its soldiers.
var wiringProperties = []string{"riveted", "offers", "armoured"}

// IsRiveted reports whether the rule with a label cannot be changed.
func (w *Wiring) IsRiveted(label string) bool {
	return problem.Find(label, w.Riveted) >= 0 || problem.Find(AllRules, w.Riveted) >= 0
}

// WiringOf returns that of a soldier, by his index. One whom the player has placed has the map's.
func (l *Level) WiringOf(soldier int) *Wiring {
	if soldier < len(l.Soldiers) && l.Soldiers[soldier].wiring != nil {
		return l.Soldiers[soldier].wiring
	}
	return &l.Wiring
}

func (r *reader) setMapWiring(p tiled.Property, at problem.Place) {
	r.setWiring(&r.Wiring, p, at)
	if !p.Default {
		r.stated = append(r.stated, p.Name)
	}
}

// setOwnWiring gives a soldier a value in place of the map's. His class's default is weaker than the map.
func (r *reader) setOwnWiring(s *Soldier, p tiled.Property) {
	unticked := p.Name == "armoured" && p.Value == "false" // as Tiled starts every such member
	if p.Default && (unticked || slices.Contains(r.stated, p.Name)) {
		return
	}
	s.wiring = cmp.Or(s.wiring, new(r.Wiring))
	r.setWiring(s.wiring, p, s.At)
}

// setWiring only warns of a bad value, since a map for another game may use these names in its own way.
func (r *reader) setWiring(w *Wiring, p tiled.Property, at problem.Place) {
	w.At = at
	switch p.Name {
	case "riveted":
		w.Riveted = splitList(p.Value)
	case "offers":
		w.Offers = splitList(p.Value)
	case "armoured":
		armoured, err := yamlread.Bool(p.Value)
		if err != nil {
			r.problems.Add(at.Warnf("armoured: %v", err))
			return
		}
		w.Armoured = armoured
	}
}

// readAltar reads a place at which the level's own brain can be rewired.
func (r *reader) readAltar(o tiled.Object, region Region) {
	r.Altars = append(r.Altars, region)
	r.checkInReach("altar", region)
	r.eachProperty(o.Properties, wiringProperties, "", region.At, func(p tiled.Property) error {
		r.setWiring(&r.AltarWiring, p, region.At)
		return nil
	})
}

func readPicks(text string) (int, error) {
	picks, err := yamlread.Whole(text)
	if err == nil && (picks < 0 || picks > maxPicks) {
		return 0, fmt.Errorf("%s is out of range; it lies between 0 and %d", text, maxPicks)
	}
	return int(picks), err
}

// splitList reads names with commas or line ends between them. The word "none" is a list of none.
func splitList(text string) (items []string) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if item = strings.Join(strings.Fields(item), " "); item != "" && !strings.EqualFold(item, "none") {
			items = append(items, item)
		}
	}
	return items
}
