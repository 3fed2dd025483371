import { MazeMaker, randomMaze, Square } from 'desc-sim';
import { Address } from '../common/address.js';
import { byId, chosenTool, everyFrame, isDialogOpen, setEnabled, setTexts } from '../common/dom.js';
import { undoOrRedo } from '../common/keys.js';
import { writeLink } from '../common/link.js';
import { showMessage } from '../common/message.js';
import { onLevelFile } from '../common/open/open-file.js';
import { connectControls } from '../common/shelf/controls.js';
import { Shelf } from '../common/shelf/shelf.js';
import { Store } from '../common/shelf/store.js';
import { Surface } from '../common/surface.js';
import { adapt as adaptForPlay } from '../descapplet/adapt.js';
import { adapt } from './adapt.js';
import { drawMaze } from './draw-maze.js';
import { Editor } from './editor.js';
import { Playback } from './playback.js';
import { describeHeld, describePath, describeTool, describeVisits } from './status.js';
import { Strokes } from './strokes.js';

const NEW_FIELD = { id: 'field', name: 'new field', level: new MazeMaker().toLevel() };

const surface = new Surface(byId('field'), redraw);
const shelf = new Shelf(new Store('maze-maker', adapt), [NEW_FIELD]);
const address = new Address(shelf, adapt, ['search']);
const editor = new Editor(shelf);
const strokes = new Strokes(byId('field'), surface, editor, () => {
  if (editor.maze.mode) stopWatching();
  redraw();
});

/** The search that is being watched, if one is. */
let playback;
/** The level that the page last showed, and its link for DESCapplet unless it is too large. */
let shown;
let link;
let isStale = true;

const isUnderWay = () => playback !== undefined && !playback.result && !playback.hasFailed;

function redraw() {
  isStale = true;
}

function render() {
  const { maze } = editor;
  setTexts({
    length: describePath(editor, playback),
    note: describeTool(chosenTool(), maze, strokes.cursor),
    visits: describeVisits(playback),
    held: describeHeld(playback),
    watch: isUnderWay() && !playback.isPaused ? 'Pause' : 'Watch',
  });
  setEnabled({ step: !playback?.result, stop: playback, play: link });
  setEnabled({ undo: shelf.canUndo, redo: shelf.canRedo });
  if (!isStale) return;
  drawMaze(surface, maze, playback, strokes.cursor);
  isStale = false;
}

/** A change to the maze ends the search over it. */
function showMaze() {
  const { level } = shelf.current;
  if (level === shown) return;
  shown = level;
  stopWatching();
  // The exercise's field of 50×30 gets squares of 10 pixels.
  surface.fit(level.grid, 500, 500);
  link = writeLink(level, {});
  if (link) byId('play').href = `index.html${link}`;
  else byId('play').removeAttribute('href');
}

function startWatching() {
  playback = new Playback(editor.maze, byId('search').value, redraw);
}

function stopWatching() {
  playback?.cancel();
  playback = undefined;
  redraw();
}

/** `way` is `'undo'` or `'redo'`. */
function travel(way) {
  editor.release();
  if (!(way === 'undo' ? shelf.canUndo : shelf.canRedo)) return;
  shelf[way]();
  editor.load();
}

/** Stays on this page, and says why, if DESCapplet could not play the maze. */
function checkPlay(event) {
  try {
    if (!link) throw new Error('it is too large for a link. Save it, and open the file there.');
    const { level } = adaptForPlay(editor.maze.toLevel());
    if (level.grid.count(Square.Spam) === 0)
      throw new Error('only the finish is open beside the start, so the DESC would cover it.');
  } catch ({ message }) {
    event.preventDefault();
    showMessage(`DESCapplet cannot play this maze: ${message}`);
  }
}

const BUTTONS = {
  watch() {
    if (isUnderWay()) playback.isPaused = !playback.isPaused;
    else startWatching();
    redraw();
  },
  step() {
    if (!playback || playback.hasFailed) startWatching();
    playback.step();
    redraw();
  },
  stop: stopWatching,
  undo: () => travel('undo'),
  redo: () => travel('redo'),
  clear() {
    editor.clear();
    stopWatching();
  },
  new: () => shelf.open(NEW_FIELD),
  random() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    shelf.visit('random maze', randomMaze({ loops: 0.3, seed }));
  },
  play: checkPlay,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).addEventListener('click', act);
byId('search').addEventListener('change', () => {
  stopWatching();
  address.save();
});
document.addEventListener('keydown', (event) => isDialogOpen() || BUTTONS[undoOrRedo(event)]?.());
shelf.addEventListener('open', () => {
  editor.load();
  stopWatching();
});
shelf.addEventListener('change', showMaze);
connectControls(shelf);
onLevelFile({
  adapt,
  draw: (preview, level) => drawMaze(preview, MazeMaker.fromLevel(level)),
  open: (level, name) => shelf.add(name, level),
});
address.follow();

everyFrame((seconds) => {
  if (playback?.advance(seconds)) redraw();
  render();
});
