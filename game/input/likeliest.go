//go:build !js

package input

func likeliestDevice() Device { return Keyboard }
