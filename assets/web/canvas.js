// What Ebitengine needs from the page round it: the events that its canvas would
// miss or should not take, and stand-ins for calls that would stop the game.
'use strict';

function isShortcut(event) {
  const modifier = ['Control', 'Alt', 'Meta'].includes(event.key);
  return !modifier && (event.ctrlKey || event.altKey || event.metaKey) || ['F5', 'F6', 'F12'].includes(event.code);
}

function adaptCanvas() {
  const capture = { capture: true };

  // The canvas swallows every key, and hears none unless it has the focus.
  addEventListener('keydown', (event) => {
    if (event.target === gameCanvas() && isShortcut(event)) event.stopPropagation();
    if (event.target === document.body && !isShortcut(event) && !gameIsCovered()) {
      focusGame();
      if (gameCanvas()?.dispatchEvent(new KeyboardEvent(event.type, event)) === false) event.preventDefault();
    }
  }, capture);

  // It lets go of its keys when it loses the focus, which a hidden tab may not report.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) gameCanvas()?.dispatchEvent(new Event('blur'));
  });

  // It would hold on to a finger that a system gesture has taken away.
  addEventListener('touchcancel', ({ target, touches, targetTouches, changedTouches }) => {
    if (target === gameCanvas()) target.dispatchEvent(Object.assign(new Event('touchend'), { touches, targetTouches, changedTouches }));
  });

  // It would crash on a file that is on no disk, such as an image dragged from another page.
  addEventListener('drop', (event) => {
    const items = [...event.dataTransfer?.items ?? []];
    if (!items.some((item) => item.kind === 'file' && !item.webkitGetAsEntry())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    toast('That is not a file on this computer. Drop a map, a brain or a recording from a folder.');
  }, capture);

  // A file dropped beside it would make the browser leave the game.
  for (const type of ['dragover', 'drop']) {
    addEventListener(type, (event) => {
      if (!event.isTrusted || event.target === gameCanvas() || !event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      gameCanvas()?.dispatchEvent(new DragEvent(type, { dataTransfer: event.dataTransfer }));
    });
  }

  // It asks for gamepads each frame, and would crash where the host forbids them.
  if (attempt(() => navigator.getGamepads()).error) navigator.getGamepads = () => [];

  // It would fill the screen without the page's messages, and crash where there is no such call, as on an iPhone.
  HTMLCanvasElement.prototype.requestFullscreen = () => {
    if (navigator.userActivation?.isActive === false) return; // the saved setting, which a page may not apply unasked
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    else toast('This browser does not allow fullscreen here.');
  };
}
