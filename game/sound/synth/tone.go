// Package synth makes the game's sounds and music from nothing, as they play.
// It needs no sound device.
package synth

import "math"

// SampleRate is in frames a second. A frame is two float32s: left and right.
const SampleRate = 44100

// A tone is one note or one burst of noise. It rises from silence and dies away
// to silence, so it cannot click.
type tone struct {
	from, to float64 // Hz, at its start and its end
	length   float64 // seconds
	gain     float64
	reed     float64 // the share of overtones
	hiss     float64 // the share of noise, filtered near the pitch
	attack   float64 // seconds, beyond the least
	delay    float64 // seconds
}

const leastAttack = 0.004 // seconds

// A voice is a tone that is sounding.
type voice struct {
	tone
	left, right float64
	wait, done  int // frames
	phase       float64
	noise       [2]float64
	random      uint32
}

func (v *voice) finished() bool { return v.done >= int(v.length*SampleRate) }

// addTo mixes the voice's next frames into a buffer.
func (v *voice) addTo(frames [][2]float64) {
	skip := min(v.wait, len(frames))
	v.wait -= skip
	perFrame, rise := 1/(v.length*SampleRate), 1/((v.attack+leastAttack)*SampleRate)
	for i := skip; i < len(frames) && !v.finished(); i++ {
		t := float64(v.done) * perFrame
		step := (v.to + (v.from-v.to)*(1-t)*(1-t)) / SampleRate
		v.phase += step
		if v.phase >= 1 {
			v.phase--
		}
		pure := sine(v.phase)
		sample := pure + v.reed*(1-t)*pure*(2-4*pure*pure)
		if v.hiss > 0 {
			sample += (v.filteredNoise(step) - sample) * v.hiss
		}
		sample *= v.gain * min(float64(v.done)*rise, 1) * (1 - t) * (1 - t) * (1 - t)
		frames[i][0] += sample * v.left
		frames[i][1] += sample * v.right
		v.done++
	}
}

// filteredNoise is white noise through two low-pass filters, at a level that does not
// depend on their cutoff.
func (v *voice) filteredNoise(cutoff float64) float64 {
	v.random = v.random*1664525 + 1013904223
	k := min(6*cutoff, 0.5)
	v.noise[0] += (float64(int32(v.random))/(1<<31) - v.noise[0]) * k
	v.noise[1] += (v.noise[0] - v.noise[1]) * k
	return v.noise[1] * 1.5 / math.Sqrt(k)
}

// sine is good to a thousandth, and far cheaper than math.Sin in a browser.
func sine(turns float64) float64 {
	x := 2*turns - 1
	y := 4 * x * (math.Abs(x) - 1)
	return y * (0.775 + 0.225*math.Abs(y))
}

// pitch returns the frequency so many semitones above the D below middle C.
func pitch(semitones int) float64 { return 146.83 * math.Exp2(float64(semitones)/12) }

func note(semitones int, delay, length, gain, reed float64) tone {
	return tone{from: pitch(semitones), to: pitch(semitones), length: length, gain: gain, reed: reed, delay: delay}
}
