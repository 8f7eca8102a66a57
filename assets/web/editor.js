// The brain editor: a text beside the game that is checked and run as it is typed.
'use strict';

function makeEditor({ attempt, focusGame, edit, copyLink }) {
  const [panel, picker, text, gutter, verdict, list] =
    ['editor', 'role', 'text', 'gutter', 'verdict', 'problems'].map((id) => document.getElementById(id));
  const typingPause = 350; // ms
  const draftKey = (brain) => `cudgel.draft.${brain.key}`;

  // A brain from a link is run, but replaces no stored draft until it is typed in.
  const linked = new URLSearchParams(location.hash.slice(1));
  let brains = []; // each with role, key, original, text and problems
  let timer = 0;

  const current = () => brains.find((brain) => brain.role === picker.value);
  const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

  function drawGutter() {
    const problems = current()?.problems.filter((problem) => !problem.file) ?? [];
    gutter.replaceChildren(...text.value.split('\n').slice(0, 5000).map((_, i) =>
      element('div', problems.find((problem) => problem.line === i + 1)?.severity ?? '', i + 1)));
    gutter.scrollTop = text.scrollTop;
  }

  function goTo({ line, column }) {
    const at = text.value.split('\n').slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0) + Math.max(column - 1, 0);
    text.focus();
    text.setSelectionRange(at, at);
    text.scrollTop = (line - 4) * parseFloat(getComputedStyle(text).lineHeight);
  }

  function drawProblems() {
    const brain = current();
    const broken = brain?.problems.some((problem) => problem.severity === 'error');
    verdict.className = broken ? 'error' : '';
    if (!brain) verdict.textContent = 'Start a level, and its brains appear here.';
    else if (broken) verdict.textContent = 'The old brain runs on until this is mended.';
    else if (brain.text === brain.original) verdict.textContent = 'Edit it, and the game follows. Esc goes back to the game.';
    else verdict.textContent = 'Your brain is running. Esc goes back to the game.';
    list.replaceChildren(...(brain?.problems ?? []).map((problem) => {
      const where = [problem.file, problem.line && `line ${problem.line}`].filter(Boolean).join(', ');
      const item = element('li', problem.severity, where ? `${where}: ${problem.message}` : problem.message);
      if (problem.line && !problem.file) item.addEventListener('click', () => goTo(problem));
      return item;
    }));
    drawGutter();
  }

  function select() {
    text.value = current()?.text ?? '';
    text.disabled = !current();
    drawProblems();
  }

  function run(brain) {
    edit(brain.role, brain.text, (problems) => {
      brain.problems = problems;
      drawProblems();
    });
  }

  function change(value) {
    const brain = current();
    if (!brain) return;
    brain.text = value;
    attempt(() => (value === brain.original ? localStorage.removeItem(draftKey(brain)) : localStorage.setItem(draftKey(brain), value)));
    if (linked.has(brain.key)) { // or a reload would bring the link's brain back
      linked.delete(brain.key);
      attempt(() => history.replaceState(null, '', Object.assign(new URL(location.href), { hash: linked })));
    }
    drawGutter();
    clearTimeout(timer);
    timer = setTimeout(run, typingPause, brain);
  }

  function setOpen(open) {
    panel.hidden = !open;
    document.body.classList.toggle('editing', open);
    dispatchEvent(new Event('resize'));
  }

  function toggle() {
    setOpen(panel.hidden);
    // Later, so that the key which opened the editor is not typed into it.
    if (panel.hidden) focusGame(); else setTimeout(() => text.focus(), 200);
  }

  // A fresh level gets the drafts of its brains, with the editor open to say so.
  function show(shown, fresh) {
    const before = brains;
    brains = shown.map(({ Role: role, Key: key, Text: running }) => {
      const known = !fresh && before.find((brain) => brain.key === key && [brain.text, brain.original].includes(running));
      return known || { role, key, original: running, text: running, problems: [] };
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
  text.addEventListener('scroll', () => { gutter.scrollTop = text.scrollTop; });
  panel.addEventListener('keyup', (event) => { if (event.key === 'Escape') focusGame(); });
  picker.addEventListener('change', select);
  document.getElementById('link').addEventListener('click', copyLink);
  document.getElementById('close').addEventListener('click', toggle);
  document.getElementById('reset').addEventListener('click', () => {
    if (!current() || current().text === current().original || !confirm('Discard your changes to this brain?')) return;
    change(current().original);
    select();
  });
  select();

  const fragment = () => new URLSearchParams(brains.filter((brain) => brain.text !== brain.original).map((brain) => [brain.key, brain.text]));
  return { toggle, show, fragment };
}
