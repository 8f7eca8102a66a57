// Times XState on the nested soldier of nested.go. It reads each agent's event in each
// tick from standard input, and prints the nanoseconds that one event takes, by the
// quicker of XState's two ways.
import { readFileSync } from 'node:fs';
import { createActor, createMachine, initialTransition, transition } from 'xstate';

const { events, end } = JSON.parse(readFileSync(0, 'utf8'));
const ticks = events.map((types) => types.map((type) => ({ type })));

const machine = createMachine({
  initial: 'Alive',
  states: {
    Alive: {
      initial: 'Calm',
      states: {
        Calm: {
          initial: 'Walk',
          on: { sees: 'Combat.Chase' },
          states: { Walk: { on: { arrived: 'Turn' } }, Turn: { on: { facing: 'Walk' } } },
        },
        Combat: {
          initial: 'Chase',
          on: { lost: 'Calm.Turn' },
          states: { Chase: { on: { reach: 'Fight' } }, Fight: { on: { away: 'Chase' } } },
        },
      },
    },
  },
});

const ways = [
  { start: () => createActor(machine).start(), send: (actor, event) => (actor.send(event), actor), snapshot: (actor) => actor.getSnapshot() },
  { start: () => initialTransition(machine)[0], send: (state, event) => transition(machine, state, event)[0], snapshot: (state) => state },
];

function time(way) {
  const agents = end.map(way.start);
  const warmUp = Math.floor(ticks.length / 3);
  let began;
  ticks.forEach((tick, n) => {
    if (n === warmUp) began = process.hrtime.bigint();
    for (let i = 0; i < tick.length; i++) agents[i] = way.send(agents[i], tick[i]);
  });
  const cost = Number(process.hrtime.bigint() - began) / ((ticks.length - warmUp) * end.length);
  agents.forEach((agent, i) => {
    if (Object.values(way.snapshot(agent).value.Alive)[0] !== end[i]) throw new Error(`agent ${i} ended in the wrong state`);
  });
  return cost;
}

console.log(Math.min(...ways.map(time)));
