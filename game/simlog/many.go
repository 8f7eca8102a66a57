package simlog

import (
	"bufio"
	"bytes"
	"io"
	"runtime"

	"github.com/cudgel/cudgel/game/replay"
)

// A run that is ahead of the one being written holds this much text, and then waits.
const (
	chunkBytes = 16 << 10
	mostChunks = 256
)

// chunks hands on what is written to it.
type chunks chan []byte

func (c chunks) Write(data []byte) (int, error) {
	c <- bytes.Clone(data)
	return len(data), nil
}

// RunMany plays a tape under consecutive seeds on every core, and writes the runs
// in order. It calls done after each.
func (l Log) RunMany(out io.Writer, tape *replay.Tape, runs int, done func()) (totals Totals) {
	type job struct {
		text   chunks
		totals Totals
	}
	jobs := make(chan *job, runtime.GOMAXPROCS(0))
	go func() {
		defer close(jobs)
		for i := range runs {
			j := &job{text: make(chunks, mostChunks)}
			jobs <- j
			go func() {
				defer close(j.text)
				text := bufio.NewWriterSize(j.text, chunkBytes)
				j.totals = l.Run(text, tape.Play(tape.Dice.Seed+uint64(i)))
				_ = text.Flush() // chunks cannot fail
			}()
		}
	}()
	for j := range jobs {
		for chunk := range j.text {
			_, _ = out.Write(chunk) // as in Run
		}
		totals.Add(j.totals)
		done()
	}
	return totals
}
