// The brain editor: a text beside the game that is checked and run as it is typed.
'use strict';

function makeEditor({ attempt, edit, copyLink }) {
  const [panel, picker, text, rows, verdict, list, resetButton] =
    ['editor', 'role', 'text', 'rows', 'verdict', 'problems', 'reset'].map((id) => document.getElementById(id));
  const typingPause = 350; // ms
  const mostRows = 5000; // the last holds all the rest
  const byTouch = matchMedia('(pointer: coarse)');
  const draftKey = (brain) => `cudgel.draft.${brain.key}`;

  // A brain from a link is run, but replaces no stored draft until it is typed in.
  const linked = new URLSearchParams(location.hash.slice(1));
  let brains = []; // each with role, key and problems, and its original, running, typed and discarded text
  let timer = 0;

  const current = () => brains.find((brain) => brain.role === picker.value);
  const isBroken = (brain) => brain.problems.some((problem) => problem.severity === 'error');
  const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

  function drawRows() {
    const problems = current()?.problems.filter((problem) => !problem.file) ?? [];
    const lines = text.value.split('\n');
    if (lines.length > mostRows) lines.push(lines.splice(mostRows).join('\n'));
    rows.replaceChildren(...lines.map((line, i) => element('div', problems.find((problem) => problem.line === i + 1)?.severity ?? '', line)));
  }

  function showCaret() {
    rows.children[text.value.slice(0, text.selectionStart).split('\n').length - 1]?.scrollIntoView({ block: 'nearest' });
  }

  function goTo({ line, column }) {
    const at = text.value.split('\n').slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0) + Math.max(column - 1, 0);
    text.focus({ preventScroll: true });
    text.setSelectionRange(at, at);
    showCaret();
  }

  function drawProblems() {
    const brain = current();
    const broken = brain && isBroken(brain);
    const wayBack = byTouch.matches ? '' : ' Esc goes back to the game.';
    resetButton.textContent = brain?.discarded === undefined ? 'Reset' : 'Undo reset';
    verdict.className = broken ? 'error' : '';
    if (!brain) verdict.textContent = 'Start a level, and its brains appear here.';
    else if (broken) verdict.textContent = 'The old brain runs on until this is mended.';
    else if (brain.text === brain.original) verdict.textContent = `Edit it, and the game follows.${wayBack}`;
    else verdict.textContent = `Your brain is running.${wayBack}`;
    list.replaceChildren(...(brain?.problems ?? []).map((problem) => {
      const where = [problem.file, problem.line && `line ${problem.line}`].filter(Boolean).join(', ');
      const item = element('li', problem.severity, where ? `${where}: ${problem.message}` : problem.message);
      if (problem.line && !problem.file) item.addEventListener('click', () => goTo(problem));
      return item;
    }));
    drawRows();
    if (document.activeElement === text) showCaret(); // the list may have grown over it
  }

  function select() {
    const shown = current()?.text ?? '';
    if (text.value !== shown) {
      text.value = shown;
      text.setSelectionRange(0, 0);
    }
    text.disabled = !current();
    drawProblems();
  }

  function run(brain) {
    const sent = brain.text;
    edit(brain.role, sent, (problems) => {
      brain.problems = problems;
      if (!isBroken(brain)) brain.running = sent;
      drawProblems();
    });
  }

  function change(value) {
    const brain = current();
    if (!brain) return;
    brain.text = value;
    brain.discarded = undefined;
    attempt(() => (value === brain.original ? localStorage.removeItem(draftKey(brain)) : localStorage.setItem(draftKey(brain), value)));
    if (linked.has(brain.key)) { // or a reload would bring the link's brain back
      linked.delete(brain.key);
      attempt(() => history.replaceState(null, '', Object.assign(new URL(location.href), { hash: linked })));
    }
    drawRows();
    clearTimeout(timer);
    timer = setTimeout(run, typingPause, brain);
  }

  // A reset asks no question, because the same button undoes it.
  function resetOrUndo() {
    const brain = current();
    if (!brain) return;
    const typed = brain.text;
    if (brain.discarded !== undefined) {
      change(brain.discarded);
    } else if (typed !== brain.original) {
      change(brain.original);
      brain.discarded = typed;
    }
    select();
  }

  function setOpen(open) {
    panel.hidden = !open;
    document.body.classList.toggle('editing', open);
    dispatchEvent(new Event('resize'));
  }

  function toggle() {
    setOpen(panel.hidden);
    // Later, so that the key which opened the editor is not typed into it. On a phone, the focus would raise a keyboard over the game.
    if (panel.hidden) focusGame(); else if (!byTouch.matches) setTimeout(() => text.focus({ preventScroll: true }), 200);
  }

  // A fresh level gets the drafts of its brains, with the editor open to say so.
  function show(shown, fresh) {
    const before = brains;
    if (fresh) clearTimeout(timer); // its draft is run below, if this level has such a brain
    brains = shown.map(({ Role: role, Key: key, Text: running }) => {
      const known = fresh ? undefined : before.find((brain) => brain.key === key);
      if (known?.running === running) return known;
      // A dropped brain counts as an edit, so that Reset undoes it and a link holds it.
      return { role, key, original: known?.original ?? running, running, text: running, problems: [] };
    });
    let picked = picker.value;
    for (const brain of fresh ? brains : []) {
      brain.text = linked.get(brain.key) ?? attempt(() => localStorage.getItem(draftKey(brain))).value ?? brain.original;
      if (brain.text === brain.original) continue;
      picked = brain.role;
      run(brain);
      setOpen(true);
    }
    picker.replaceChildren(...brains.map((brain) => new Option(brain.role, brain.role, false, brain.role === picked)));
    select();
  }

  text.addEventListener('input', () => change(text.value));
  panel.addEventListener('keyup', (event) => { if (event.key === 'Escape') focusGame(); });
  picker.addEventListener('change', select);
  document.getElementById('link').addEventListener('click', copyLink);
  document.getElementById('close').addEventListener('click', toggle);
  resetButton.addEventListener('click', resetOrUndo);
  select();

  const fragment = () => new URLSearchParams(brains.filter((brain) => brain.text !== brain.original).map((brain) => [brain.key, brain.text]));
  return { toggle, show, fragment };
}
