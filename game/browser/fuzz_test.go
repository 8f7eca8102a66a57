package browser

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/workshop"
	"github.com/cudgel/cudgel/game/world"
)

// tab is a page whose storage is in memory.
type tab struct{ stored files.Set }

func (t tab) Keys() ([]string, error)                 { return slices.Collect(maps.Keys(t.stored)), nil }
func (t tab) Read(key string) ([]byte, error)         { return t.stored.Read(key) }
func (tab) ReadFile(string) ([]byte, error)           { return nil, fs.ErrNotExist }
func (tab) Keep(string, []byte) (string, error)       { return "", nil }
func (tab) CopyLink(string, fsm.Dice, string, string) {}

func (t tab) Write(key string, data []byte) error {
	t.stored[key] = data
	return nil
}

func (t tab) Remove(key string) error {
	delete(t.stored, key)
	return nil
}

// noStore is for a save that is forgotten at once.
type noStore struct{ save.Store }

func (noStore) Read() ([]byte, error) { return nil, fs.ErrNotExist }
func (noStore) Write([]byte) error    { return nil }

// open does what the game does with an address, and then what a player might.
func (t tab) open(test *testing.T, address Address) {
	start, err := address.Start(t)
	if err != nil {
		test.Fatal(err)
	}
	if start.Lesson != nil {
		study(*start.Lesson)
		return
	}
	var s *session.Session
	shop := workshop.New(t, t, func() *session.Session { return s })
	play := func(run *replay.Run) {
		s = session.New(run)
		for range 10 {
			s.Frame(world.Wait, false)
			shop.EndFrame()
		}
	}
	if start.Visit != nil {
		play(shop.Visit(start.Tape.Stage, start.Visit, start.Tape.Dice))
	} else {
		play(shop.Open(start.Tape.Stage, workshop.Chosen, start.Tape.Dice))
	}
	_ = shop.CopyLink()
	for _, role := range shop.Roles() {
		b := shop.Brain(role)
		_ = b.Problems()
		_, _ = b.Export(workshop.Mermaid)
		b.Undo()
		b.Redo()
	}
	play(shop.Start(start.Tape.Dice))
	play(shop.StartOver(start.Tape.Dice))
}

func study(request school.Request) {
	saved, _ := save.Open(noStore{})
	lesson := school.Open(request, saved)
	for range 3 {
		lesson.Frame()
		lesson.Viewing.Frame(false)
	}
	_ = lesson.Words()
	_, _ = lesson.Link()
	lesson.Undo()
	lesson.Close()
}

const fuzzedMap = `"<map width='9' height='9' tilewidth='1' tileheight='1'><objectgroup><object type='player' x='2.5' y='4.5'/>` +
	`<object type='soldier' x='7.5' y='7.5'><properties><property name='brain' value='x.yaml'/></properties></object></objectgroup></map>"`

// The ways in which a text can come to the page.
const (
	asFragment uint8 = iota
	asWork
	asLesson
	asDraft
	asReloadedDraft
	ways
)

func FuzzLink(f *testing.F) {
	f.Add(asFragment, `soldier=states%3A+{A%3A+stand}&(level)sandbox={kind:+level,+states:+{A}}`)
	f.Add(asWork, `{"version":2,"level":"sandbox","brains":[{"role":"soldier","ref":"soldier","text":"extends: p.yaml","files":{"p.yaml":"vars: {n: 0}\nstates: {A: {states: {B: stand}}}"}},`+
		`{"role":"(level)","ref":"l.yaml","text":"{kind: level, states: {A}}"}],"soldiers":[{"role":"lurker","route":[[3,3],[4,3]],"facing":90},{"remove":1}]}`)
	f.Add(asWork, `{"version":2,"level":"m.tmx","files":{"x.yaml":"states: {A: stand}","m.tmx":`+fuzzedMap+`},"brains":[{"role":"x.yaml","ref":"x.yaml","text":{"base64":"ZXh0ZW5kczogc29sZGllcg=="}}]}`)
	f.Add(asDraft, `{"version":2,"level":"sandbox","brain":"","borrowed":true,"saved":"2027-01-01T00:00:00Z","brains":[{"role":"soldier","ref":"a.yaml","text":"[","access":2,"on_disk":"[",`+
		`"running":{"ref":"a.yaml","text":"extends: veteran\nremove: Chase","access":1}}]}`)
	f.Add(asReloadedDraft, `{"version":2,"level":"yard","brain":"veteran","brains":[{"role":"veteran","ref":"veteran","text":"states: {A}"},{"role":"lurker","ref":"","text":""}]}`)
	f.Add(asLesson, `{"trial":"t.yaml","files":{"t.yaml":"{kind: trial, level: m.tmx, compare: true, cases: {inputs: go 4 4, expect: {does: stand, within: 1s}}}",`+
		`"x.yaml":"states: {A: stand}","m.tmx":`+fuzzedMap+`},"brain":{"name":"b.yaml","text":"extends: p.yaml","parents":{"p.yaml":"states: {A: rest}"}}}`)
	f.Add(asLesson, `{"brain":{"name":"soldier","text":"states: ["}}`)
	slow := regexp.MustCompile(`(?i)horde`)
	f.Fuzz(func(t *testing.T, way uint8, text string) {
		way %= ways
		if slow.MatchString(text) || way != asFragment && !json.Valid([]byte(text)) {
			return // what is no JSON is refused as a whole, which other tests show
		}
		page, address := tab{files.Set{}}, Address{Level: "sandbox"}
		switch way {
		case asFragment:
			address.Fragment = text
		case asWork:
			address.Fragment, _ = workshop.Pack("work-2.", json.RawMessage(text))
		case asLesson:
			address.Lesson = "1"
			address.Fragment, _ = workshop.Pack("lesson-1.", json.RawMessage(text))
		case asReloadedDraft:
			address.Before = &Before{Draft: "work.1"}
			fallthrough
		case asDraft:
			page.stored["work.1"] = []byte(text)
		}
		page.open(t, address)
	})
}
