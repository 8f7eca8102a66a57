// What Ebitengine's canvas needs from the page round it: the focus, and the
// events that it would miss or should not take.
'use strict';

const framed = window.self !== window.top;
const gameCanvas = () => document.querySelector('canvas');
const focusGame = () => gameCanvas()?.focus({ preventScroll: true });

// A game in a frame leaves the focus with the page round it until it is clicked.
function takeFocus(button) {
  const clickTime = 200; // ms
  const askForClick = () => {
    button.hidden = !framed || document.hasFocus();
    if (button.hidden && !document.activeElement?.closest('#editor')) focusGame();
  };
  askForClick();
  if (!framed) return;
  addEventListener('blur', askForClick);
  addEventListener('focus', () => setTimeout(askForClick, clickTime)); // so that the click which brought it misses the game
  button.addEventListener('click', () => {
    button.hidden = true;
    focusGame();
  });
}

function adaptCanvas({ toast }) {
  const capture = { capture: true };

  // The canvas swallows every key, and hears none unless it has the focus.
  addEventListener('keydown', (event) => {
    const modifier = ['Control', 'Alt', 'Meta'].includes(event.key);
    const shortcut = !modifier && (event.ctrlKey || event.altKey || event.metaKey) || ['F5', 'F6', 'F12'].includes(event.code);
    if (event.target === gameCanvas() && shortcut) event.stopPropagation();
    if (event.target === document.body && !shortcut) {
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

  // A file dropped beside it would make the browser leave the game.
  for (const type of ['dragover', 'drop']) {
    addEventListener(type, (event) => {
      if (!event.isTrusted || event.target === gameCanvas() || !event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      gameCanvas()?.dispatchEvent(new DragEvent(type, { dataTransfer: event.dataTransfer }));
    });
  }

  // It would fill the screen without the editor, and crash where there is no such call, as on an iPhone.
  HTMLCanvasElement.prototype.requestFullscreen = () => {
    if (navigator.userActivation?.isActive === false) return; // the saved setting, which a page may not apply unasked
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    else toast('This browser does not allow fullscreen here.');
  };
}
