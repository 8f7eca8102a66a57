//go:build e2e && !js

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

const (
	builtSite = root + "/dist/web"
	subPath   = "/games/some where/cudgel/"
)

// serveSite serves what make web built, from a sub-path, and returns its
// address. Any of its files can be replaced.
func serveSite(t *testing.T, replaced map[string]http.HandlerFunc) string {
	t.Helper()
	if _, err := os.Stat(builtSite + "/cudgel.wasm"); err != nil {
		t.Fatalf("run make web first: %v", err)
	}
	files := http.FileServer(http.Dir(builtSite))
	server := httptest.NewServer(http.StripPrefix(subPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if replacement, ok := replaced[r.URL.Path]; ok {
			replacement(w, r)
		} else {
			files.ServeHTTP(w, r)
		}
	})))
	t.Cleanup(server.Close)
	return server.URL + subPath
}

// page is a tab in a Chromium of its own. An exception in it fails the test.
type page struct {
	t         *testing.T
	ctx       context.Context
	downloads string
	console   transcript
	closed    bool
	excused   string // an exception that the test causes on purpose
}

// findBrowser looks at what a variable names, and then for the usual names.
func findBrowser(t *testing.T, variable string, names ...string) string {
	t.Helper()
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("install %s, or name it in the %s variable", names[0], variable)
	return ""
}

func startChromium(t *testing.T, extra ...chromedp.ExecAllocatorOption) *page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t, "CHROMIUM", "chromium", "chromium-browser", "google-chrome")), chromedp.StartTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu", false), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	// The test's own context ends before its cleanups, which still need the browser.
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, extra...)...)
	ctx, _ := chromedp.NewContext(allocator)
	p := &page{t: t, ctx: ctx, downloads: t.TempDir()}
	t.Cleanup(stop)
	check(t, chromedp.Do(ctx))
	t.Cleanup(p.quit)

	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			fmt.Fprintf(&p.console, "[%s] %s\n", message.Type, message.Text)
		}
	}()
	callBrowser(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads})
	p.resize(640, 400) // software rendering pays by the pixel
	return p
}

// openPage starts the game in a new browser.
func openPage(t *testing.T, query string) *page {
	t.Helper()
	site := serveSite(t, nil)
	p := startChromium(t)
	p.play(site + query)
	return p
}

// quit closes the browser as a user would, so that it writes out its profile.
func (p *page) quit() {
	if p.closed {
		return
	}
	p.closed = true
	console := p.console.String()
	threw := slices.ContainsFunc(strings.Split(console, "\n"), func(line string) bool {
		return strings.HasPrefix(line, "[exception]") && line != "[exception] "+p.excused
	})
	if threw || strings.Contains(console, "panic") {
		p.t.Error("the page threw an exception, or the game panicked")
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if p.t.Failed() {
		p.t.Logf("the console:\n%s", console)
		if picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
			writeFile(p.t, filepath.Join(p.t.ArtifactDir(), "page.png"), string(picture))
		}
	}
	if err := chromedp.Cancel(ctx); err != nil {
		p.t.Logf("closing Chromium: %v", err)
	}
}

func act[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	check(p.t, err)
	return result
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return act(p, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

func callBrowser[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return act(p, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.CallBrowser(ctx, command, params)
	})
}

func eval[T any](p *page, script string) T {
	p.t.Helper()
	return act(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// gameDocument is the game's, whether or not it is in a frame.
const gameDocument = `(frames[0] ?? window).document`

func (p *page) awaitTrue(script string) {
	p.t.Helper()
	await(p.t, script, func() (bool, bool) {
		yes := eval[bool](p, script)
		return yes, yes
	})
}

func find(selector string) string { return fmt.Sprintf("%s.querySelector(%q)", gameDocument, selector) }

func (p *page) awaitVisible(selector string, visible bool) {
	p.t.Helper()
	p.awaitTrue(fmt.Sprintf("%s?.checkVisibility() === %t", find(selector), visible))
}

func (p *page) text(selector string) string {
	p.t.Helper()
	return eval[string](p, find(selector)+"?.textContent ?? ''")
}

func (p *page) awaitText(selector string, parts ...string) {
	p.t.Helper()
	awaitText(p.t, func() string { return p.text(selector) }, parts...)
}

func (p *page) visit(address string) {
	p.t.Helper()
	act(p, chromedp.Navigate("about:blank")) // or an address that differs only in its fragment would not load
	act(p, chromedp.Navigate(address))
}

func (p *page) play(address string) {
	p.t.Helper()
	p.visit(address)
	p.awaitVisible("#cover", false)
}

func (p *page) reload() {
	p.t.Helper()
	act(p, chromedp.Reload())
	p.awaitVisible("#cover", false)
}

func (p *page) address() string { return eval[string](p, "location.href") }
func (p *page) title() string   { return eval[string](p, gameDocument+".title") }
func (p *page) keptIn() string  { return p.downloads }
func (p *page) hold(k key)      { p.key(input.DispatchKeyEventTypeKeyDown, k) }
func (p *page) release(k key)   { p.key(input.DispatchKeyEventTypeKeyUp, k) }

func (p *page) key(kind input.DispatchKeyEventType, k key) {
	name := k.code
	if len(k.x11) == 1 {
		name = k.x11
	}
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: k.code, Key: name})
}

func (p *page) click(selector string) {
	p.t.Helper()
	act(p, chromedp.Click(chromedp.CSS(selector)))
}

// screen is a device's, in CSS pixels.
type screen struct {
	width, height int
	scale         float64
	touch         bool
}

func (p *page) resize(width, height int) { p.emulate(screen{width: width, height: height}) }

func (p *page) emulate(s screen) {
	call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(s.width), Height: int64(s.height), DeviceScaleFactor: cmp.Or(s.scale, 1), Mobile: s.touch,
	})
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: s.touch, MaxTouchPoints: 5})
}

// leave hides the page behind another tab.
func (p *page) leave() (back func()) {
	p.t.Helper()
	other := callBrowser(p, target.CreateTarget, target.CreateTargetParams{URL: "about:blank"}).TargetID
	p.awaitTrue("document.hidden")
	return func() {
		callBrowser(p, target.CloseTarget, target.CloseTargetParams{TargetID: other})
		callBrowser(p, target.ActivateTarget, target.ActivateTargetParams{TargetID: chromedp.FromContext(p.ctx).Target.TargetID})
		p.awaitTrue("!document.hidden && document.hasFocus()")
	}
}

// drop drags files from the desktop on to an element.
func (p *page) drop(selector string, paths ...string) {
	p.t.Helper()
	box := eval[struct{ X, Y float64 }](p, "(r => ({X: r.x + r.width/2, Y: r.y + r.height/2}))("+find(selector)+".getBoundingClientRect())")
	const copyOperation = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copyOperation}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: box.X, Y: box.Y, Data: data})
	}
}

// touch says where all the fingers now are, as x and y.
func (p *page) touch(kind input.DispatchTouchEventType, fingers ...[2]float64) {
	points := []*input.TouchPoint{}
	for _, at := range fingers {
		points = append(points, &input.TouchPoint{X: at[0], Y: at[1]})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}
