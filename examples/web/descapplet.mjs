import { DescWorld, SAMPLE_LEVELS } from 'desc-sim';
import { drawWorld } from './draw-world.mjs';
import { arrowOf, byId, moveCursor, onLevelFile, showMessage } from './input.mjs';
import { Surface } from './surface.mjs';

const board = byId('board');
const samples = byId('sample');
const surface = new Surface(board, redraw);
const openedFile = new Option('', 'file');

let level;
let world;
let cursor;
let paused = false;
let stale = true;

const options = () => ({ policy: byId('policy').value, respawn: byId('respawn').checked });
const stepsPerSecond = () => Math.round(2 ** (byId('speed').value / 2));
const tool = () => document.querySelector('[name=tool]:checked').value;

function redraw() {
  stale = true;
}

function start(newLevel) {
  world = new DescWorld(newLevel, options());
  level = newLevel;
  cursor = undefined;
  const { width, height } = world.grid;
  surface.fit(world.grid, Math.min(44, 784 / width, 520 / height));
  showMessage('');
  redraw();
}

function setPaused(value) {
  paused = value;
  byId('pause').textContent = paused ? 'Play' : 'Pause';
}

function render() {
  const plan = world.plan();
  const status = plan?.repositioning ? 'repositioning' : world.status;
  const texts = {
    status,
    steps: world.steps,
    length: world.desc.length,
    rate: `${stepsPerSecond()} steps a second`,
  };
  for (const [id, text] of Object.entries(texts)) {
    // A screen reader would announce the status on every write.
    if (byId(id).textContent !== `${text}`) byId(id).textContent = text;
  }
  drawWorld(surface, world, plan, cursor);
  stale = false;
}

let lastTime = 0;
let stepsDue = 0;
function tick(time) {
  // A tab that was hidden does not race to catch up.
  const seconds = Math.min(0.1, (time - lastTime) / 1000);
  lastTime = time;
  if (!paused && world.status === 'running') stepsDue += seconds * stepsPerSecond();
  if (stepsDue >= 1) {
    world.run({ maxSteps: Math.floor(stepsDue) });
    stepsDue %= 1;
    redraw();
  }
  if (stale) render();
  requestAnimationFrame(tick);
}

function on(target, type, act) {
  target.addEventListener(type, (event) => {
    act(event);
    redraw();
  });
}

on(byId('pause'), 'click', () => setPaused(!paused));
on(byId('restart'), 'click', () => start(level));
on(byId('step'), 'click', () => {
  setPaused(true);
  world.step();
});
on(byId('speed'), 'input', redraw);
on(samples, 'change', () => {
  openedFile.remove();
  start(SAMPLE_LEVELS[samples.value]);
  setPaused(false);
});
for (const id of ['policy', 'respawn']) {
  on(byId(id), 'change', () => {
    world = world.clone(options());
  });
}
onLevelFile((opened, name) => {
  start(opened);
  setPaused(false);
  samples.add(Object.assign(openedFile, { text: name, selected: true }));
});

on(board, 'click', (event) => world[event.shiftKey ? 'addWall' : tool()](surface.squareAt(event)));
for (const button of byId('pad').children) on(button, 'click', () => world.nudge(button.value));
on(board, 'blur', () => {
  cursor = undefined;
});

// A menu or a slider keeps the arrow keys only if the user came to it by keyboard.
let cameByKeyboard = false;
on(document, 'pointerdown', () => {
  cameByKeyboard = false;
});
on(document, 'keydown', (event) => {
  const { key, target, shiftKey } = event;
  const direction = arrowOf(event);
  if (key === 'Tab') cameByKeyboard = true;
  if (key === 'Enter' && cursor) world[shiftKey ? 'addWall' : tool()](cursor);
  if (!direction || (cameByKeyboard && target.matches('select, [type=range], [type=radio]')))
    return;
  event.preventDefault();
  if (shiftKey && target === board)
    cursor = moveCursor(cursor ?? world.desc.front, direction, world.grid);
  else world.nudge(direction);
});

for (const name of Object.keys(SAMPLE_LEVELS)) {
  samples.add(new Option(name.replace(/[A-Z]/g, ' $&').toLowerCase(), name));
}
start(SAMPLE_LEVELS[samples.value]);
requestAnimationFrame(tick);
