//go:build !js

package input

// watchTyping has nothing to do, since a desktop always tells its layout.
func (*layout) watchTyping() {}
