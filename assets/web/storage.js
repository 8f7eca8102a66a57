// The saved game and the drafts, in localStorage. This is the page's half of game/browser's storage.
'use strict';

// Storage and the address can be denied, as in a sandboxed frame.
function attempt(action) {
  try {
    return { value: action() ?? null };
  } catch (error) {
    return { error: error.message || String(error) };
  }
}

window.saveStorage = (() => {
  const key = 'cudgel.save';

  function setAside() {
    let n = 1;
    while (localStorage.getItem(`${key}.damaged-${n}`) !== null) n++;
    localStorage.setItem(`${key}.damaged-${n}`, localStorage.getItem(key));
    localStorage.removeItem(key);
    return `${key}.damaged-${n}`;
  }

  return {
    read: () => attempt(() => localStorage.getItem(key)),
    write: (text) => attempt(() => localStorage.setItem(key, text)),
    setAside: () => attempt(setAside),
  };
})();

window.draftStorage = (() => {
  const prefix = 'cudgel.';
  return {
    keys: () => attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length))),
    read: (key) => attempt(() => localStorage.getItem(prefix + key)),
    write: (key, text) => attempt(() => localStorage.setItem(prefix + key, text)),
    remove: (key) => attempt(() => localStorage.removeItem(prefix + key)),
  };
})();
