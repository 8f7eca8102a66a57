package guard

import (
	"embed"
	"io/fs"
	"math"
	"os"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Brain is a kind of soldier: a machine, a body and a look. Any number of
// soldiers and squads can share one.
type Brain struct {
	*fsm.Machine[Guard]
	Body Body
	Look Look
	Side string // if empty, DefaultSide

	// StateBodies change his figures while he is in a state, or in one inside it. Optional.
	StateBodies map[fsm.StateID]func(*Body)
}

// bodyIn returns a body with the figures that a state and its parents give it.
func (b *Brain) bodyIn(state fsm.StateID, body Body) Body {
	for _, id := range b.Path(state) {
		if change := b.StateBodies[id]; change != nil {
			change(&body)
		}
	}
	return body
}

// interests are what a brain cares about, so that its soldiers are spared the rest.
type interests struct {
	asks           fsm.Facts // by any of the rules
	seeksComrades  bool      // he keeps in mind where they are
	sociable       bool      // he senses those of his own side
	enoughComrades int       // more than any rule asks about
}

func (b *Brain) interests() interests {
	in := interests{seeksComrades: b.Uses(knowsComrade) || b.Uses(runToComrade)}
	for state := range b.States {
		in.asks |= b.Needs(fsm.StateID(state))
	}
	for i := range b.Rules {
		for _, term := range b.Rules[i].Terms {
			if term.Sense == comradesSense {
				in.enoughComrades = max(in.enoughComrades, int(min(max(term.Figure, 0), math.MaxInt16))+1)
			}
		}
	}
	in.sociable = in.seeksComrades || in.enoughComrades > 0 || b.Uses(retaliate)
	return in
}

// NewBrain compiles a machine defined in Go, with the default body and look.
func NewBrain(def fsm.Definition, vocabulary fsm.Vocabulary[Guard]) (*Brain, error) {
	return Compile(&brain.File{Definition: def, Kind: brain.Soldier}, vocabulary)
}

// LoadBrain reads a built-in brain, such as "soldier", or a YAML file.
func LoadBrain(nameOrPath string, vocabulary fsm.Vocabulary[Guard]) (*Brain, error) {
	file, err := Source(os.ReadFile).Load(nameOrPath)
	if err != nil {
		return nil, err
	}
	return Compile(file, vocabulary)
}

// ParseBrain reads a brain from YAML text, which may extend a built-in one.
func ParseBrain(text string, vocabulary fsm.Vocabulary[Guard]) (*Brain, error) {
	file, err := Source(nil).Parse("brain", []byte(text))
	if err != nil {
		return nil, err
	}
	return Compile(file, vocabulary)
}

//go:embed brains/*.yaml brains/recipes/*.yaml
var builtin embed.FS

// Source finds the built-in brains, and any others through readFile.
func Source(readFile func(path string) ([]byte, error)) brain.Source {
	return brain.Source{Builtin: []fs.FS{folder("brains"), folder("brains/recipes")}, ReadFile: readFile}
}

// Classics returns the names of the built-in brains that are not recipes. They
// need no area and no signal from their level.
func Classics() []string { return brain.Source{Builtin: []fs.FS{folder("brains")}}.Names() }

func folder(name string) fs.FS {
	sub, _ := fs.Sub(builtin, name) // fails only for a malformed name
	return sub
}

// Compile turns a brain file into a brain. The error is a [problem.List].
func Compile(file *brain.File, vocabulary fsm.Vocabulary[Guard]) (*Brain, error) {
	if file.Kind != brain.Soldier {
		return nil, problem.List{file.Places.Of("kind", "").Errorf("this is a level's brain, and a soldier cannot use it")}
	}
	b := &Brain{Body: DefaultBody(), Look: defaultLook(), Side: file.Side}
	problems := append(brain.Apply(file.Body, b.Body.Set), brain.Apply(file.Look, b.Look.set)...)
	for _, settings := range file.StateBodies {
		problems.Add(brain.Apply(settings, new(Body).Set)...)
	}
	for _, rule := range file.Rules {
		if rule.Reveal {
			problems.Add(rule.Places.Of("reveal", "").Errorf(`only a level can "reveal" the player; a soldier's signal tells what he knows`))
		}
	}
	if len(vocabulary.Events) > 0 {
		problems.Add(problem.Place{}.Errorf(`soldiers take no Events; use Squad.Send, and "when: signal NAME"`))
	}
	mind := *file
	mind.Body, mind.StateBodies, mind.Look, mind.Side = nil, nil, nil, ""
	var err error
	b.Machine, err = brain.Compile(&mind, tiedToSquad(vocabulary), problems...)
	if err != nil {
		return nil, err
	}
	for name, settings := range file.StateBodies {
		if b.StateBodies == nil {
			b.StateBodies = map[fsm.StateID]func(*Body){}
		}
		state, _ := b.Lookup(name)
		b.StateBodies[state] = func(body *Body) { _ = brain.Apply(settings, body.Set) } // they were tried above
	}
	return b, nil
}
