package input

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// watchTyping learns from the page's key events. Each has both the key's place
// and what it types, which Ebitengine reports apart.
func (l *layout) watchTyping() {
	page := js.Global()
	if !page.Get("document").Truthy() {
		return
	}
	l.language = page.Get("navigator").Get("language").String()
	afterAccent := false // which changes what the next key types
	page.Get("document").Call("querySelector", "canvas").Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		text := event.Get("key").String()
		modified := event.Get("shiftKey").Bool() || event.Call("getModifierState", "AltGraph").Bool()
		var key ebiten.Key
		err := key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key")))
		if err == nil && !modified && !afterAccent {
			l.learn(key, text)
		}
		afterAccent = text == "Dead"
		return nil
	}))
}
