package main

import (
	"log"
	"slices"
	"time"
)

func check(err error) {
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// nanoseconds returns the time that a call takes for each of its n parts.
func nanoseconds(n int, call func()) float64 {
	start := time.Now()
	call()
	return float64(time.Since(start)) / float64(n)
}

// race has the runners take turns, so that a noisy moment hits them alike, and
// returns the median result of each.
func race(rounds int, runners ...func() float64) []float64 {
	results := make([][]float64, len(runners))
	for range rounds {
		for i, run := range runners {
			results[i] = append(results[i], run())
		}
	}
	medians := make([]float64, len(runners))
	for i := range results {
		medians[i] = median(results[i])
	}
	return medians
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
