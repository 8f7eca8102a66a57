// Loads the game, and is the page's half of game/browser. Whatever comes from a
// link or a file goes into the page as text, never as markup.
'use strict';

(() => {
  const byId = (id) => document.getElementById(id);
  const wasmBytes = Number(document.currentScript.dataset.bytes);
  const asked = new URLSearchParams([...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]));
  const firstFragment = location.hash;
  let shown = ''; // what the address was last made from
  const failed = () => byId('cover').className === 'failed'; // index.html may have said so first

  function address(parameters) {
    const url = new URL(location.href);
    url.search = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
    return url;
  }

  // The history's state belongs to this tab alone, and lasts over a reload.
  function present(title, scene, parameters, fragment, state) {
    if (!shown) requestAnimationFrame(started);
    const now = JSON.stringify([parameters, fragment, state]);
    if (now !== shown) {
      const url = address({ ...parameters, mute: window.cudgel.mute && '1' });
      url.hash = fragment;
      attempt(() => history.replaceState({ cudgel: state }, '', url));
    }
    shown = now;
    document.title = title;
    byId('scene').textContent = scene;
  }

  function started() {
    if (failed()) return;
    byId('cover').hidden = true;
    if (framed) shareFocus(byId('click')); else focusGame();
  }

  if (failed()) return;
  adaptCanvas();

  // A second link that differs only after its # loads no new page by itself.
  addEventListener('hashchange', () => location.reload());

  const cudgel = window.cudgel = {
    framed,
    mute: asked.has('mute'),
    address: JSON.stringify({
      level: asked.get('level'), mode: asked.get('mode'), seed: asked.get('seed'), lesson: asked.get('lesson'),
      fragment: location.hash.slice(1), before: history.state?.cudgel,
    }),

    show(title, scene, { level, mode, seed }, draft, linked) {
      present(title, scene, { level, mode, seed: asked.get('seed') }, linked ? firstFragment : '', { seed, draft, linked });
    },

    showLesson(title, scene, lesson, fragment) {
      present(title, scene, { lesson }, fragment, {});
    },

    // The game draws its own messages. This copy is for screen readers and the console.
    report(text) {
      const most = 5;
      console.warn(text);
      byId('notices').append(Object.assign(document.createElement('p'), { textContent: text }));
      if (byId('notices').childElementCount > most) byId('notices').firstChild.remove();
    },

    async copyLink({ level, mode, seed, lesson }, fragment, remark) {
      const url = address({ level, mode, seed, lesson });
      url.hash = fragment;
      try {
        await navigator.clipboard.writeText(url.href);
        toast(`Link copied. ${remark}`);
      } catch {
        showToCopy(`Copy this link. ${remark}`, url.href);
      }
    },

    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60000, href);
      // A frame may forbid downloads, and the browser does not tell the page so.
      if (framed) toast('No file came?', { label: 'Show the text', take: () => showToCopy(`Copy this text, and save it as ${name}.`, new TextDecoder().decode(bytes)) });
    },

    fail(reason) {
      if (failed()) return;
      byId('cover').hidden = false;
      byId('cover').className = 'failed';
      byId('progress').hidden = true;
      byId('message').textContent = `Cudgel cannot run: ${reason}`;
    },
  };

  async function compileGame(imports) {
    const response = await fetch('cudgel.wasm');
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, stream) {
        byId('progress').value = (received += chunk.length) / wasmBytes;
        stream.enqueue(chunk);
      },
      flush() { byId('message').textContent = 'Starting…'; },
    }));
    const game = new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }); // whatever the server called it
    return (await WebAssembly.instantiateStreaming(game, imports)).instance;
  }

  async function load() {
    if (location.protocol === 'file:') throw new Error('a browser will not load it from a folder. Serve the folder over HTTP, as "make serve" does.');
    if (!window.WebAssembly) throw new Error('this browser has no WebAssembly.');
    if (!window.Go) throw new Error('wasm_exec.js failed to load. Try reloading the page.');
    if (!document.createElement('canvas').getContext('webgl2')) {
      throw new Error('this browser has no WebGL 2. Turn on hardware acceleration, or try another browser.');
    }
    const go = new Go();
    const instance = await compileGame(go.importObject).catch((error) => {
      const cause = error instanceof WebAssembly.CompileError ? 'the file is damaged, or this browser is too old' : error.message;
      throw new Error(`cudgel.wasm failed to load (${cause}). Try reloading the page.`);
    });
    await go.run(instance);
    throw new Error('the game has stopped. Reload the page to start it again.');
  }

  load().catch((error) => cudgel.fail(error.message));
})();
