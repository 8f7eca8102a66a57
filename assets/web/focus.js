// Who has the keyboard: the game, or the page round its frame. The game pauses
// whenever it does not.
'use strict';

const framed = window.self !== window.top;
const gameCanvas = () => document.querySelector('canvas');
const focusGame = () => gameCanvas()?.focus({ preventScroll: true });
const gameIsCovered = () => document.querySelector('#click:not([hidden]), dialog[open]') !== null;

// Ebitengine asks this each frame.
const pageHasFocus = document.hasFocus.bind(document);
document.hasFocus = () => pageHasFocus() && !gameIsCovered();

// A game in a frame waits behind a button until it is asked for. The Tab key
// stops at that button and not at the canvas, so that it can pass the game by.
function shareFocus(button) {
  const clickTime = 200; // ms
  const leastInSight = 0.25; // of the game's area
  const heldKeys = new Set();
  let waiting = false; // for the button, even when the frame has the focus

  function update() {
    button.hidden = pageHasFocus() && !waiting;
    if (button.hidden && !document.activeElement?.closest('#toast, dialog')) focusGame();
  }

  function setWaiting(wait) {
    waiting = wait;
    update();
  }

  gameCanvas().tabIndex = -1;
  gameCanvas().ariaLabel = 'Cudgel. Shift+Tab leaves the game.';
  update();
  addEventListener('focus', () => setTimeout(update, clickTime)); // so that the click which brought it misses the game
  addEventListener('blur', () => {
    heldKeys.clear();
    update();
  });
  addEventListener('focusin', ({ target }) => setWaiting(target === button));
  button.addEventListener('click', () => {
    focusGame();
    waiting = false;
    button.hidden = true; // even if this browser gives a frame no focus for a tap
  });

  // With other keys held, Shift+Tab is a running player who opens the inspector.
  addEventListener('keyup', (event) => heldKeys.delete(event.code), { capture: true });
  addEventListener('keydown', (event) => {
    if (event.target !== gameCanvas() || isShortcut(event) || event.key === 'Shift') return;
    if (event.code !== 'Tab') {
      heldKeys.add(event.code);
    } else if (event.shiftKey && heldKeys.size === 0) {
      event.preventDefault();
      event.stopPropagation();
      setWaiting(true);
      button.focus();
    }
  }, { capture: true });

  new IntersectionObserver((changes) => {
    if (changes.at(-1).intersectionRatio >= leastInSight) return;
    document.activeElement?.blur();
    if (pageHasFocus()) parent.focus(); // so that keys scroll the page
    setWaiting(true);
  }, { threshold: [0, leastInSight] }).observe(document.documentElement);
}
