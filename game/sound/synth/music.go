package synth

// Tension is how alarmed the soldiers are, which the music follows.
type Tension uint8

// The tensions.
const (
	Silent Tension = iota
	Calm
	Wary
	Hunted
)

// beatFrames is an eighth note, at 112 to the minute.
const beatFrames = SampleRate * 30 / 112

const rest = -99

// A tune that tiptoes round D minor: eight bars of eight eighths, over a root
// for each bar. Both are in semitones from D.
var (
	roots = [...]int{0, 0, -4, -5, 0, 0, -7, -5}
	tune  = [...][8]int{
		{12, rest, 15, rest, 19, rest, 18, 19},
		{rest, rest, 15, rest, 12, rest, rest, rest},
		{12, rest, 15, rest, 20, rest, 19, 20},
		{19, rest, rest, 14, 11, rest, rest, rest},
		{12, rest, 15, rest, 19, rest, 22, 24},
		{rest, 22, 19, rest, 15, rest, rest, rest},
		{17, rest, 20, rest, 17, 15, 14, rest},
		{14, rest, 11, rest, 7, rest, rest, rest},
	}
)

// score plays the tones of one beat. Each tension adds a layer to the one below.
func score(beat int, tension Tension, play func(tone)) {
	bar, eighth := beat/8%len(tune), beat%8
	root := roots[bar]
	if tension >= Calm {
		breathing := tension == Calm && beat/(8*len(tune))%2 == 1 && eighth != 0 // every other time round
		n := tune[bar][eighth]
		if n != rest && !breathing {
			play(note(n, 0, 0.55, 0.05, 0.2))
		}
		if eighth%4 == 0 {
			play(note(root-12+7*eighth/4, 0, 1.1, 0.09, 0.25))
		}
	}
	if tension >= Wary {
		play(tone{from: 5000, to: 4000, length: 0.04, gain: 0.014 + 0.012*float64(eighth%2), hiss: 1})
		if eighth%2 == 1 {
			play(note(root+7, 0, 0.25, 0.035, 0.4))
		}
	}
	if tension >= Hunted {
		const sixteenth = 0.5 * beatFrames / SampleRate
		play(note(root, 0, 0.16, 0.07, 0.6))
		play(note(root+eighth%2, sixteenth, 0.14, 0.05, 0.6))
		if eighth%4 == 2 {
			play(tone{from: 2200, to: 900, length: 0.14, gain: 0.07, hiss: 1})
		} else if eighth%4 != 1 {
			play(tone{from: 130, to: 50, length: 0.2, gain: 0.16})
		}
	}
}
