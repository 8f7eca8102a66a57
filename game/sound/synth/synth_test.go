package synth

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

const loudest = 1.6 // the volume at the top setting

// listen reads some seconds of both channels, in pieces of a given size.
func listen(m *Mixer, seconds float64, pieceBytes int) (left, right []float64) {
	piece := make([]byte, pieceBytes)
	for len(left) < int(seconds*SampleRate) {
		n, _ := m.Read(piece)
		for frame := range slices.Chunk(piece[:n], frameBytes) {
			left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
			right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame[4:]))))
		}
	}
	return left[:int(seconds*SampleRate)], right[:int(seconds*SampleRate)]
}

func warmMixer(tension Tension) *Mixer {
	m := &Mixer{level: loudest}
	m.Set(loudest, tension)
	return m
}

func peak(samples []float64) (most float64) {
	for _, s := range samples {
		most = max(most, math.Abs(s)) // NaN spreads
	}
	return most
}

func power(samples []float64) (sum float64) {
	for _, s := range samples {
		sum += s * s
	}
	return sum
}

func TestEveryCueIsHeardAndEndsWithoutClipping(t *testing.T) {
	for cue := range cueCount {
		m := warmMixer(Silent)
		m.Play(cue, 1, 0)
		samples, _ := listen(m, 2.5, 4096)
		mean := 0.0
		for _, s := range samples {
			mean += s / float64(len(samples))
		}
		p := peak(samples)
		if !(p > 0.03 && p < 0.85) || math.Abs(mean) > 0.005 || len(m.voices) > 0 {
			t.Errorf("cue %d: peak %.3f, offset %.4f, %d voices left", cue, p, mean, len(m.voices))
		}
	}
}

// A click is a jump from or to silence, so each tone is measured alone at its ends.
func TestNoToneClicks(t *testing.T) {
	tones := slices.Concat(cues[:]...)
	for beat := range 8 {
		score(beat, Hunted, func(t tone) { tones = append(tones, t) })
	}
	for _, tone := range tones {
		m := warmMixer(Silent)
		m.start(tone, 1, 0)
		samples, _ := listen(m, tone.delay+tone.length+0.01, 4096)
		start, end := int(tone.delay*SampleRate), int((tone.delay+tone.length)*SampleRate)
		const edge = 8 // frames
		first, last := peak(samples[:start+edge]), peak(samples[end-edge:])
		if !(first < peak(samples)/10 && last < 1e-4) {
			t.Errorf("%+v: starts at %.4f, peaks at %.4f and ends at %.4f", tone, first, peak(samples), last)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := warmMixer(Hunted)
	for range 100 {
		m.Play(Thud, 1, 0)
	}
	voices := len(m.voices)
	samples, _ := listen(m, 1, 4096)
	if !(peak(samples) > 0.9 && peak(samples) < 1) || voices != mostVoices {
		t.Errorf("peak %.3f with %d voices", peak(samples), voices)
	}
}

func TestAChangeOfVolumeIsAFade(t *testing.T) {
	m := warmMixer(Silent)
	m.start(tone{from: 100, to: 100, length: 9, gain: 0.5}, 1, 0)
	samples, _ := listen(m, 0.1025, frameBytes) // to a crest
	m.Set(0, Silent)
	after, _ := listen(m, 0.3, frameBytes)
	samples = append(samples, after...)
	for i := 1; i < len(samples); i++ {
		jump := math.Abs(samples[i] - samples[i-1])
		if jump > 0.02 {
			t.Fatalf("a jump of %.3f at frame %d", jump, i)
		}
	}
	end := peak(after[len(after)/2:])
	if end > 1e-4 {
		t.Errorf("still at %.4f", end)
	}
}

func TestTheStreamIsTheSameHoweverItIsRead(t *testing.T) {
	play := func(pieceBytes int) []float64 {
		m := warmMixer(Hunted)
		m.Play(Fall, 1, 0)
		samples, _ := listen(m, 1, pieceBytes)
		return samples
	}
	if !slices.Equal(play(4096), play(1003)) {
		t.Error("the seams between reads can be heard")
	}
}

func TestMusicGrowsWithTensionAndStaysQuiet(t *testing.T) {
	below := -1.0
	for tension := Silent; tension <= Hunted; tension++ {
		samples, _ := listen(warmMixer(tension), 64.0*beatFrames/SampleRate, 4096)
		if power(samples) <= below || peak(samples) > 0.6 || tension == Silent && peak(samples) > 0 {
			t.Errorf("tension %d: power %.1f after %.1f, peak %.2f", tension, power(samples), below, peak(samples))
		}
		below = power(samples)
	}
}

func TestPanMovesASoundToOneSide(t *testing.T) {
	m := warmMixer(Silent)
	m.Play(Blip, 1, 0.7)
	left, right := listen(m, 0.1, 4096)
	if power(left) == 0 || power(left) > power(right)/5 {
		t.Errorf("left %.3f, right %.3f", power(left), power(right))
	}
}

func TestNotesAreInTune(t *testing.T) {
	m := warmMixer(Silent)
	m.start(note(19, 0, 2, 0.2, 0), 1, 0) // the A above middle C
	samples, _ := listen(m, 1, 4096)
	cycles := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			cycles++
		}
	}
	if cycles < 439 || cycles > 441 {
		t.Errorf("%d Hz, want 440", cycles)
	}
}
