// Package e2e tests the built game from outside: the real window under Xvfb,
// the real page in Chromium and Firefox, and gamepads and touches through
// Ebitengine's virtual host. Run it with make e2e.
//
// It needs Xvfb, xdotool, setxkbmap, Mesa and both browsers, and fails without
// them. The CHROMIUM and FIREFOX variables name browsers that are not on the
// path. With -artifacts, a test in Chromium that fails leaves a screenshot.
//
// The game has no hooks for these tests. They know what a player could: the
// title, the page, the files that the game writes, and what cudgel sim makes of
// a saved run.
package e2e
