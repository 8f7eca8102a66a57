package synth

// Cue is a sound effect.
type Cue uint8

// The cues.
const (
	Step Cue = iota
	Stomp
	Swish
	Thud
	Fall
	Sting
	Dream
	Coin
	Shout
	Shot
	Clack
	Jeer
	Boing
	Chime
	Gate
	Win
	Lose
	Blip
	Signal
	Kindle
	Snuff
	Lever
	PlateDown
	PlateUp
	Unlock
	Clang
	WindUp
	cueCount
)

var cues = [cueCount][]tone{
	Step:  {{from: 420, to: 200, length: 0.07, gain: 0.07, hiss: 0.85}},
	Stomp: {{from: 700, to: 250, length: 0.1, gain: 0.16, hiss: 0.9}, {from: 130, to: 70, length: 0.1, gain: 0.18}},
	Swish: {{from: 600, to: 2600, length: 0.2, gain: 0.3, hiss: 1, attack: 0.05}},
	Thud:  {{from: 210, to: 55, length: 0.26, gain: 0.6, reed: 0.2}, {from: 1800, to: 500, length: 0.08, gain: 0.3, hiss: 0.8}},
	Fall: {
		{from: 520, to: 150, length: 0.35, gain: 0.16, reed: 0.3},
		{from: 110, to: 45, length: 0.3, gain: 0.45, hiss: 0.35, delay: 0.22},
		{from: 1570, to: 1550, length: 0.25, gain: 0.07, reed: 0.4, delay: 0.36},
	},
	Sting:  {note(19, 0, 0.16, 0.22, 0.5), note(25, 0.07, 0.7, 0.22, 0.5), note(26, 0.07, 0.7, 0.14, 0.5), note(-5, 0, 0.6, 0.25, 0.4)},
	Dream:  {note(24, 0, 0.6, 0.1, 0), note(28, 0.11, 0.6, 0.09, 0), note(31, 0.22, 0.6, 0.08, 0), note(35, 0.33, 0.9, 0.07, 0)},
	Coin:   {note(45, 0, 0.7, 0.1, 0.1), note(50, 0.02, 0.6, 0.05, 0), note(43, 0.7, 0.2, 0.1, 0.2)},
	Shout:  {{from: 230, to: 340, length: 0.22, gain: 0.26, reed: 0.7, attack: 0.02}, {from: 400, to: 290, length: 0.6, gain: 0.28, reed: 0.7, attack: 0.03, delay: 0.15}},
	Shot:   {{from: 3000, to: 200, length: 0.45, gain: 0.45, hiss: 1}, {from: 150, to: 40, length: 0.3, gain: 0.45}},
	Clack:  {{from: 1500, to: 1100, length: 0.05, gain: 0.3, hiss: 0.4}, {from: 1700, to: 1300, length: 0.04, gain: 0.16, hiss: 0.4, delay: 0.11}},
	Jeer:   {note(19, 0, 0.22, 0.2, 0.7), note(16, 0.16, 0.2, 0.2, 0.7), note(21, 0.28, 0.16, 0.2, 0.7), note(19, 0.38, 0.24, 0.2, 0.7), note(16, 0.56, 0.36, 0.2, 0.7)},
	Boing:  {{from: 150, to: 560, length: 0.3, gain: 0.3, reed: 0.25}},
	Chime:  {note(31, 0, 0.25, 0.2, 0.1), note(36, 0.07, 0.3, 0.2, 0.1), note(43, 0.14, 0.6, 0.14, 0)},
	Gate:   {{from: 90, to: 170, length: 0.9, gain: 0.4, hiss: 0.6, reed: 0.5, attack: 0.1}, note(12, 0.5, 0.9, 0.16, 0.2), note(19, 0.62, 1.1, 0.16, 0.2)},
	Win:    {note(12, 0, 0.4, 0.2, 0.3), note(16, 0.12, 0.4, 0.2, 0.3), note(19, 0.24, 0.4, 0.2, 0.3), note(24, 0.36, 1.5, 0.22, 0.3), note(0, 0.36, 1.5, 0.2, 0.2)},
	Lose:   {note(7, 0.3, 0.5, 0.22, 0.6), note(6, 0.62, 0.5, 0.22, 0.6), {from: pitch(5), to: pitch(2), length: 1.4, gain: 0.24, reed: 0.6, delay: 0.94}},
	Signal: {note(31, 0, 0.9, 0.09, 0), note(38, 0, 0.6, 0.04, 0), note(31, 0.2, 0.9, 0.045, 0), note(31, 0.4, 1, 0.02, 0)},
	Kindle: {
		{from: 3200, to: 2400, length: 0.05, gain: 0.2, hiss: 0.9},
		{from: 260, to: 900, length: 0.5, gain: 0.26, hiss: 0.9, attack: 0.1, delay: 0.05},
		note(19, 0.14, 0.7, 0.06, 0),
	},
	Snuff: {{from: 900, to: 180, length: 0.16, gain: 0.3, hiss: 0.9, attack: 0.02}, {from: 5200, to: 3400, length: 0.55, gain: 0.08, hiss: 1, attack: 0.04, delay: 0.08}},
	Blip:  {note(26, 0, 0.07, 0.1, 0.1)},
	Lever: { // a ratchet, and the handle as it lands
		click(1100, 0, 0.2), click(1250, 0.04, 0.2), click(1400, 0.08, 0.2),
		{from: 190, to: 80, length: 0.22, gain: 0.4, reed: 0.4, delay: 0.13}, click(2100, 0.13, 0.2),
	},
	PlateDown: {{from: 520, to: 170, length: 0.16, gain: 0.2, hiss: 0.9, attack: 0.02}, {from: 150, to: 70, length: 0.22, gain: 0.34, delay: 0.08}, note(19, 0.1, 0.45, 0.09, 0.1)},
	PlateUp:   {{from: 200, to: 560, length: 0.16, gain: 0.18, hiss: 0.9, attack: 0.02}, click(900, 0.1, 0.16), note(14, 0.1, 0.3, 0.08, 0.1)},
	Unlock:    {click(2600, 0, 0.18), click(1900, 0.1, 0.22), {from: 330, to: 140, length: 0.14, gain: 0.3, reed: 0.5, delay: 0.19}, note(38, 0.2, 0.5, 0.1, 0)},
	Clang: { // overtones that are out of tune with one another, as those of metal are
		{from: 523, to: 515, length: 0.7, gain: 0.2, reed: 0.3}, {from: 1245, to: 1230, length: 0.55, gain: 0.15},
		{from: 2010, to: 1990, length: 0.4, gain: 0.1}, {from: 3370, to: 3340, length: 0.25, gain: 0.07}, click(3000, 0, 0.25),
	},
	WindUp: { // a spring is wound, and a music box plays
		click(1300, 0, 0.18), click(1500, 0.07, 0.18), click(1750, 0.13, 0.18), click(2050, 0.18, 0.18),
		note(31, 0.26, 0.4, 0.14, 0), note(35, 0.34, 0.4, 0.14, 0), note(38, 0.42, 0.4, 0.14, 0), note(45, 0.52, 0.9, 0.13, 0),
	},
}

// click is the short sound of a catch or a tooth.
func click(hertz, delay, gain float64) tone {
	return tone{from: hertz, to: 0.7 * hertz, length: 0.04, gain: gain, hiss: 0.5, delay: delay}
}
