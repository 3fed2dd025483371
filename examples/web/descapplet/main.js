import { DescWorld, SAMPLE_LEVELS } from 'desc-sim';
import { Address } from '../common/address.js';
import {
  byId,
  chosenTool,
  counted,
  everyFrame,
  isDialogOpen,
  setEnabled,
  setTexts,
} from '../common/dom.js';
import { arrowOf, keyOf, undoOrRedo } from '../common/keys.js';
import { onLevelFile } from '../common/open/open-file.js';
import { connectControls } from '../common/shelf/controls.js';
import { Shelf } from '../common/shelf/shelf.js';
import { Store } from '../common/shelf/store.js';
import { moveCursor } from '../common/squares.js';
import { Surface } from '../common/surface.js';
import { adapt } from './adapt.js';
import { drawWorld } from './draw-world.js';
import { Editor } from './editor.js';
import { Game } from './game.js';
import { describe } from './status.js';
import { connectStrokes, toolOf } from './strokes.js';

const MAX_SQUARE_SIZE = 72;
const SAMPLES = Object.entries(SAMPLE_LEVELS).map(([id, text]) => ({
  id,
  name: id.replace(/[A-Z]/g, ' $&').toLowerCase(),
  level: new DescWorld(text).toLevel(),
}));

const board = byId('board');
const surface = new Surface(board, redraw);
const shelf = new Shelf(new Store('descapplet', adapt), SAMPLES);
const address = new Address(shelf, adapt, ['policy', 'speed', 'respawn', 'searched', 'paused']);
const game = new Game(redraw);
const editor = new Editor(game, shelf, restart);

let cursor;
let isStale = true;

const isPaused = () => byId('paused').checked;
const options = () => ({ policy: byId('policy').value, respawn: byId('respawn').checked });
const stepsPerSecond = () => Math.round(2 ** (byId('speed').value / 2));

function redraw() {
  isStale = true;
}

function restart() {
  const { level } = shelf.current;
  game.start(level, options());
  cursor = undefined;
  surface.fit(level.grid, Math.min(784, MAX_SQUARE_SIZE * level.grid.width), 520);
  redraw();
}

function setPaused(value) {
  if (value === isPaused()) return;
  game.dropStepsDue();
  byId('paused').checked = value;
  address.save();
}

function render() {
  setTexts({
    ...describe(game, isPaused()),
    steps: game.world.steps,
    length: game.world.desc.length,
    rate: `${counted(stepsPerSecond(), 'step')} a second`,
    pause: isPaused() ? 'Play' : 'Pause',
  });
  setEnabled({ step: game.isRunning, hint: game.canHint });
  setEnabled({ undo: editor.canUndo, redo: editor.canRedo });
  board.classList.toggle('takes-strokes', chosenTool() !== 'addSpam');
  if (!isStale) return;
  const showsSearch = byId('searched').checked;
  byId('searched-key').hidden = !showsSearch;
  drawWorld(surface, game, { cursor: board.matches(':focus') && cursor, showsSearch });
  isStale = false;
}

/** After each thing that the user does, the board follows the game, and the address a setting. */
function on(target, type, act) {
  target.addEventListener(type, (event) => {
    act(event);
    if (type === 'change') address.save();
    redraw();
  });
}

const BUTTONS = {
  pause: () => setPaused(!isPaused()),
  step() {
    if (!game.isRunning) return;
    setPaused(true);
    game.play(1);
  },
  undo() {
    if (!editor.canUndo) return;
    setPaused(true);
    editor.undo();
  },
  redo() {
    if (!editor.canRedo) return;
    setPaused(true);
    editor.redo();
  },
  restart,
  hint() {
    if (!game.canHint) return;
    setPaused(true);
    game.askForHint();
  },
  swap: () => game.swapHeads(),
};
for (const [id, act] of Object.entries(BUTTONS)) on(byId(id), 'click', act);
for (const button of byId('pad').children) on(button, 'click', () => game.nudge(button.value));
for (const id of ['policy', 'respawn']) on(byId(id), 'change', () => game.setOptions(options()));
for (const id of ['speed', 'searched']) on(byId(id), 'change', redraw);
for (const type of ['focus', 'blur']) on(board, type, redraw);
// A second finger may press a button in the middle of a stroke.
document.addEventListener('click', () => editor.finish(), true);

/** Whether Control+Z went down in mid-game. Held, it then stops short of what was drawn before. */
let isRewinding = false;
function travelByKey(event) {
  const way = undoOrRedo(event);
  if (!event.repeat) isRewinding = way === 'undo' && game.world.steps > 0;
  if (!isRewinding || game.world.steps > 0) BUTTONS[way]?.();
}

// A menu or a slider keeps its keys only if the user came to it by keyboard.
let cameByKeyboard = false;
on(document, 'pointerdown', () => {
  cameByKeyboard = false;
});
on(document, 'keydown', (event) => {
  if (isDialogOpen() || editor.isUnderWay) return;
  const { key, target, shiftKey } = event;
  if (key === 'Tab') cameByKeyboard = true;
  if (key === 'Enter' && target === board && cursor) {
    editor.paint(toolOf(event), [cursor]);
    editor.finish();
  }
  travelByKey(event);

  const direction = arrowOf(event);
  const shortcut = { s: BUTTONS.swap, h: BUTTONS.hint }[keyOf(event)];
  const keepsKey = direction ? 'select, [type=range], [type=radio]' : 'select';
  if (!(direction || shortcut) || (cameByKeyboard && target.matches(keepsKey))) return;
  event.preventDefault();
  if (shortcut) return shortcut();
  if (!shiftKey || target !== board) return game.nudge(direction);
  cursor = moveCursor(cursor ?? game.world.desc.front, direction, game.world.grid);
  surface.reveal();
});

shelf.addEventListener('open', restart);
connectStrokes(board, surface, editor);
connectControls(shelf);
onLevelFile({
  adapt,
  draw: (preview, level) => drawWorld(preview, { world: new DescWorld(level) }),
  open: (level, name) => shelf.add(name, level),
});
address.follow();
everyFrame((seconds) => {
  if (isDialogOpen() || editor.isUnderWay) game.dropStepsDue();
  else if (isPaused()) game.watchForLoss();
  else if (!game.isBehind) game.play(seconds * stepsPerSecond());
  render();
});
