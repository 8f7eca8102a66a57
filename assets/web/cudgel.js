// Loads the game, and is the page's half of game/browser. Whatever comes from a
// link or a file goes into the page as text, never as markup.
'use strict';

(() => {
  const byId = (id) => document.getElementById(id);
  const wasmBytes = Number(document.currentScript.dataset.bytes);
  const asked = new URLSearchParams([...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]));
  const saveKey = 'cudgel.save';
  let status = null;
  let failed = false;
  let toastTimer = 0;

  // Storage and the address can be denied, as in a sandboxed frame.
  function attempt(action) {
    try {
      return { value: action() ?? null };
    } catch (error) {
      return { error: error.message || String(error) };
    }
  }

  function focusGame() {
    document.querySelector('canvas')?.focus();
  }

  function toast(text, seconds) {
    Object.assign(byId('toast'), { textContent: text, hidden: false });
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => { byId('toast').hidden = true; }, seconds * 1000);
  }

  function address(parameters) {
    const url = new URL(location.href);
    url.search = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
    return url;
  }

  function askForClick() {
    byId('click').hidden = window.self === window.top || document.hasFocus();
  }

  function started() {
    byId('cover').hidden = true;
    focusGame();
    askForClick();
    addEventListener('blur', askForClick);
    addEventListener('focus', () => setTimeout(askForClick, 200)); // after the click that brought the focus
    byId('click').addEventListener('click', () => {
      byId('click').hidden = true;
      focusGame();
    });
    // The game lets go of its keys when its canvas loses focus, which a hidden tab may not report.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) document.querySelector('canvas').dispatchEvent(new Event('blur'));
    });
  }

  const editor = makeEditor({ attempt, focusGame, edit: (...args) => cudgel.edit(...args), copyLink: () => cudgel.copyLink() });

  const cudgel = window.cudgel = {
    parameter: (name) => asked.get(name),
    readSave: () => attempt(() => localStorage.getItem(saveKey)),
    writeSave: (text) => attempt(() => localStorage.setItem(saveKey, text)),
    toggleEditor: editor.toggle,
    showBrains: (brains, fresh) => setTimeout(editor.show, 0, brains, fresh), // once the game can answer

    show(title, level, mode, seed, scene) {
      if (!status && !failed) requestAnimationFrame(started);
      if (status?.level !== level || status?.mode !== mode) {
        const mute = asked.has('mute') && '1';
        attempt(() => history.replaceState(null, '', address({ level, mode, seed: asked.get('seed'), mute })));
      }
      status = { level, mode, seed };
      document.title = title;
      byId('scene').textContent = scene;
    },

    async copyLink() {
      const url = address(status);
      url.hash = editor.fragment();
      try {
        await navigator.clipboard.writeText(url.href);
        toast(status.level ? 'Link copied.' : 'Link copied. It does not hold the level: send that file too.', 4);
      } catch {
        attempt(() => history.replaceState(null, '', url));
        prompt('Copy this link:', url.href);
      }
    },

    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60000, href);
    },

    fail(reason) {
      if (failed) return;
      failed = true;
      byId('cover').hidden = false;
      byId('progress').hidden = true;
      byId('message').textContent = `Cudgel cannot run: ${reason}`;
    },
  };

  async function fetchGame() {
    if (location.protocol === 'file:') throw new Error('a browser will not load it from a folder. Serve the folder over HTTP, as "make serve" does.');
    const response = await fetch('cudgel.wasm');
    if (!response.ok) throw new Error(`cudgel.wasm could not be loaded (HTTP ${response.status}).`);
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, stream) {
        byId('progress').value = (received += chunk.length) / wasmBytes;
        stream.enqueue(chunk);
      },
    }));
    return new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }); // whatever the server called it
  }

  async function load() {
    if (!window.WebAssembly) throw new Error('this browser has no WebAssembly.');
    if (!window.Go) throw new Error('wasm_exec.js could not be loaded.');
    const game = fetchGame();
    if (!document.createElement('canvas').getContext('webgl2')) {
      game.catch(() => {});
      throw new Error('this browser has no WebGL 2. Turn on hardware acceleration, or try another browser.');
    }
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(game, go.importObject).catch((error) => {
      throw /^cudgel|^a browser/.test(error.message) ? error : new Error(`cudgel.wasm failed to load (${error.message}). Try reloading the page.`);
    });
    await go.run(instance);
    throw new Error('the game has stopped. Reload the page to start it again.');
  }

  load().catch((error) => cudgel.fail(error.message));
})();
