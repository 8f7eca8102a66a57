//go:build e2e && !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// openFirefox shows an address in a real window, with a new profile. Downloads
// go to the home folder, where the desktop game keeps its runs.
func openFirefox(t *testing.T, address string) *window {
	t.Helper()
	// Whatever Firefox asks of the internet ends at this proxy.
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	port := proxy.Listener.Addr().(*net.TCPAddr).Port

	h := newHome(t)
	var settings strings.Builder
	for name, value := range map[string]any{
		"network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": "127.0.0.1", "network.proxy.http_port": port,
		"network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
		"network.dns.disabled": true, "network.connectivity-service.enabled": false, "network.captive-portal-service.enabled": false,

		"browser.download.folderList": 2, "browser.download.dir": h,

		// Nothing may open over the game.
		"browser.download.alwaysOpenPanel": false, "browser.download.panel.shown": true,
		"browser.aboutwelcome.enabled": false, "browser.preonboarding.enabled": false, "termsofuse.bypassNotification": true,
		"datareporting.policy.dataSubmissionEnabled": false, "browser.startup.homepage_override.mstone": "ignore",

		"webgl.force-enabled": true, // on Mesa's software renderer
	} {
		text, err := json.Marshal(value)
		check(t, err)
		fmt.Fprintf(&settings, "user_pref(%q, %s);\n", name, text)
	}
	writeFile(t, h.path("profile/user.js"), settings.String())

	w := openWindowOf(t, h, findBrowser(t, "FIREFOX", "firefox-esr", "firefox"), "--no-remote", "--profile", h.path("profile"), address)
	t.Cleanup(func() { // asked to end, it takes its other processes with it
		_ = w.cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		<-w.ended
	})
	return w
}

func TestFirefoxPlaysAndSavesARunThatTheDesktopVerifies(t *testing.T) {
	w := openFirefox(t, serveSite(t, nil))
	awaitText(t, w.title, "A stealth game")
	tap(w, keyEnter)
	awaitText(t, w.title, "The Yard", "Deterministic")
	walkRight(t, w)
	tap(w, keyTwo)
	awaitText(t, w.title, "Randomized")
	awaitTicks(t, w)

	// Firefox does not tell the layout. On a French one, M is the key beside L.
	if out, err := exec.Command("setxkbmap", "-display", w.display.name, "fr").CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap: %v\n%s", err, out)
	}
	tap(w, keyMode)
	awaitText(t, w.title, "Deterministic")
}
