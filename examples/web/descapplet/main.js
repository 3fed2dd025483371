import { DescWorld } from 'desc-sim';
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
import { arrowOf, isUndo, keyOf } from '../common/keys.js';
import { showNotice } from '../common/message.js';
import { onLevelFile } from '../common/open/open-file.js';
import { moveCursor } from '../common/squares.js';
import { Surface } from '../common/surface.js';
import { adapt } from './adapt.js';
import { drawWorld } from './draw-world.js';
import { Game } from './game.js';
import { LevelMenu } from './level-menu.js';
import { describe } from './status.js';

const MAX_SQUARE_SIZE = 72;
const LEFT_OUT = 'The DESC starts on that square, so Restart and the link leave this edit out.';

const board = byId('board');
const surface = new Surface(board, redraw);
const menu = new LevelMenu(byId('sample'));
const address = new Address(['policy', 'speed', 'respawn', 'searched', 'paused']);
const game = new Game(redraw);

let cursor;
let isStale = true;

const isPaused = () => byId('paused').checked;
const options = () => ({ policy: byId('policy').value, respawn: byId('respawn').checked });
const stepsPerSecond = () => Math.round(2 ** (byId('speed').value / 2));

function redraw() {
  isStale = true;
}

function fitBoard() {
  cursor = undefined;
  const { grid } = game.world;
  surface.fit(grid, Math.min(784, MAX_SQUARE_SIZE * grid.width), 520);
  redraw();
}

function start(level) {
  game.start(level, options());
  fitBoard();
}

function startChosen() {
  address.keep();
  start(menu.chosen);
}

function edit({ shiftKey }, square) {
  const { level } = game;
  const { chosenName, isOnOwnLevel } = menu;
  if (game.edit(shiftKey ? 'addWall' : chosenTool(), square)) showNotice(LEFT_OUT);
  if (game.level === level) return;
  menu.showEdited(game.level);
  if (isOnOwnLevel) return;
  showNotice(`Restart and the link now keep your edit. The Grid menu still has “${chosenName}”.`);
}

function setPaused(value) {
  if (value === isPaused()) return;
  game.dropStepsDue();
  byId('paused').checked = value;
  address.save(game.level);
}

function render() {
  setTexts({
    ...describe(game, isPaused()),
    steps: game.world.steps,
    length: game.world.desc.length,
    rate: `${counted(stepsPerSecond(), 'step')} a second`,
    pause: isPaused() ? 'Play' : 'Pause',
  });
  setEnabled({ step: game.isRunning, undo: game.canUndo, hint: game.canHint });
  if (!isStale) return;
  const showsSearch = byId('searched').checked;
  byId('searched-key').hidden = !showsSearch;
  drawWorld(surface, game, { cursor: board.matches(':focus') && cursor, showsSearch });
  isStale = false;
}

/** After each thing that the user does, the board and the address follow the game. */
function on(target, type, act) {
  target.addEventListener(type, (event) => {
    const { level } = game;
    act(event);
    if (game.level !== level || type === 'change') address.save(game.level);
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
    if (!game.canUndo) return;
    setPaused(true);
    const { level, hasBegun } = game;
    game.undo();
    if (game.level !== level) menu.showEdited(game.level);
    if (!hasBegun) fitBoard();
  },
  restart: () => start(game.level),
  hint() {
    if (!game.canHint) return;
    setPaused(true);
    game.askForHint();
  },
  swap: () => game.swapHeads(),
};
for (const [id, act] of Object.entries(BUTTONS)) on(byId(id), 'click', act);
for (const button of byId('pad').children) on(button, 'click', () => game.nudge(button.value));
on(byId('sample'), 'change', startChosen);
for (const id of ['policy', 'respawn']) on(byId(id), 'change', () => game.setOptions(options()));
for (const id of ['speed', 'searched']) on(byId(id), 'change', redraw);
on(board, 'click', (event) => edit(event, surface.squareAt(event)));
for (const type of ['focus', 'blur']) on(board, type, redraw);

// A menu or a slider keeps its keys only if the user came to it by keyboard.
let cameByKeyboard = false;
on(document, 'pointerdown', () => {
  cameByKeyboard = false;
});
on(document, 'keydown', (event) => {
  if (isDialogOpen()) return;
  const { key, target, shiftKey } = event;
  if (key === 'Tab') cameByKeyboard = true;
  if (key === 'Enter' && target === board && cursor) edit(event, cursor);
  if (isUndo(event)) BUTTONS.undo();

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

onLevelFile({
  adapt,
  draw: (preview, level) => drawWorld(preview, { world: new DescWorld(level) }),
  open(level, name) {
    menu.add(name, level);
    startChosen();
    address.save(level);
  },
});
address.follow((linked = menu.first) => {
  const { level, notes } = adapt(linked);
  if (!menu.select(level)) menu.add('linked level', level);
  start(menu.chosen);
  for (const note of notes) showNotice(note);
});
everyFrame((seconds) => {
  if (isDialogOpen()) game.dropStepsDue();
  else if (isPaused()) game.watchForLoss();
  else if (!game.isBehind) game.play(seconds * stepsPerSecond());
  render();
});
