// Cudgel is a stealth game in which you can read the guards' minds. This is its
// build for the browser.
package main

import "github.com/cudgel/cudgel/game/browser"

func main() { browser.Play() }
