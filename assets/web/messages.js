// What the page itself tells the player. It never uses the browser's own
// dialogs, which a frame may forbid, and which cut long texts.
'use strict';

// A toast may have an offer: a button's label, and what the button does.
const toast = (() => {
  const [box, words, button] = ['toast', 'toast-words', 'toast-offer'].map((id) => document.getElementById(id));
  const readingTime = 4000, choosingTime = 12000; // ms
  const shortText = 60; // letters
  let timer = 0;
  const hide = () => { box.hidden = true; };

  return (text, offer) => {
    words.textContent = text;
    button.hidden = !offer;
    button.textContent = offer?.label;
    button.onclick = () => {
      hide();
      offer.take();
    };
    box.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(hide, offer || text.length > shortText ? choosingTime : readingTime);
  };
})();

// showToCopy shows a text whole and selected, for when it cannot be handed over.
const showToCopy = (() => {
  const [dialog, label, field, button] = ['copy', 'copy-label', 'copy-text', 'copy-close'].map((id) => document.getElementById(id));
  button.addEventListener('click', () => dialog.close());

  return (instruction, text) => {
    label.textContent = instruction;
    field.value = text;
    dialog.showModal();
    field.select();
    field.scrollTop = 0;
  };
})();
