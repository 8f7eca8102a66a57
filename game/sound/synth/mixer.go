package synth

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	frameBytes = 8
	mostVoices = 40
	ceiling    = 0.95
)

// Mixer is an endless stream of samples. It is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	voices  []voice
	tension Tension
	volume  float64
	level   float64 // follows the volume smoothly, since a jump would click
	beat    int
	untilIt int // frames before the next beat
	started uint32
	buffer  [256][2]float64
}

// Play sounds a cue, at a gain from 0 to 1 and a pan from -1, left, to 1.
func (m *Mixer) Play(cue Cue, gain, pan float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, t := range cues[cue] {
		m.start(t, gain, pan)
	}
}

func (m *Mixer) start(t tone, gain, pan float64) {
	m.started++
	if len(m.voices) < mostVoices {
		m.voices = append(m.voices, voice{
			tone: t, wait: int(t.delay * SampleRate), random: m.started * 0x9e3779b9,
			left: gain * min(1-pan, 1), right: gain * min(1+pan, 1),
		})
	}
}

// Set changes the volume, a factor from 0 up, and the music.
func (m *Mixer) Set(volume float64, tension Tension) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume, m.tension = volume, tension
}

// Read fills p with whole frames of little-endian float32s.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	out := p[:0]
	for left := len(p) / frameBytes; left > 0; {
		if m.untilIt == 0 {
			score(m.beat, m.tension, func(t tone) { m.start(t, 1, 0) })
			m.beat, m.untilIt = m.beat+1, beatFrames
		}
		frames := m.buffer[:min(left, m.untilIt, len(m.buffer))]
		clear(frames)
		for i := range m.voices {
			m.voices[i].addTo(frames)
		}
		for _, frame := range frames {
			m.level += (m.volume - m.level) / 500
			for _, sample := range frame {
				sample *= m.level
				sample *= ceiling / math.Sqrt(1+sample*sample) // bends a pile of sounds instead of clipping it
				out = binary.LittleEndian.AppendUint32(out, math.Float32bits(float32(sample)))
			}
		}
		left, m.untilIt = left-len(frames), m.untilIt-len(frames)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.finished() })
	return len(out), nil
}
