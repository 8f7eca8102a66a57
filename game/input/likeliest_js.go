package input

import "syscall/js"

// likeliestDevice guesses before any has been used, so that a phone is not asked
// to press a key.
func likeliestDevice() Device {
	page := js.Global()
	if page.Get("matchMedia").Truthy() && page.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return Touch
	}
	return Keyboard
}
