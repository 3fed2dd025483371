import { formatLevel, MazeMaker, randomMaze } from 'desc-sim';
import { Address } from '../common/address.js';
import {
  byId,
  chosenTool,
  element,
  everyFrame,
  isDialogOpen,
  setEnabled,
  setTexts,
} from '../common/dom.js';
import { isUndo } from '../common/keys.js';
import { writeLink } from '../common/link.js';
import { showMessage, showNotice } from '../common/message.js';
import { onLevelFile } from '../common/open/open-file.js';
import { Surface } from '../common/surface.js';
import { adapt as adaptForPlay } from '../descapplet/adapt.js';
import { adapt } from './adapt.js';
import { drawMaze } from './draw-maze.js';
import { Editor } from './editor.js';
import { Playback } from './playback.js';
import { describeHeld, describePath, describeTool, describeVisits } from './status.js';
import { Strokes } from './strokes.js';

const surface = new Surface(byId('field'), redraw);
const address = new Address(['search']);
const editor = new Editor(showAndShare);
const strokes = new Strokes(byId('field'), surface, editor, () => {
  if (editor.maze.mode) stopWatching();
  redraw();
});

/** The search that is being watched, if one is. */
let playback;
/** The maze as a link for DESCapplet, unless it is too large for one. */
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
  setEnabled({ step: !playback?.result, stop: playback, undo: editor.canUndo, play: link });
  if (!isStale) return;
  drawMaze(surface, maze, playback, strokes.cursor);
  isStale = false;
}

/** After any change to the maze, which ends the search over it. */
function showMaze() {
  stopWatching();
  // The exercise's field of 50×30 gets squares of 10 pixels.
  surface.fit(editor.maze.grid, 500, 500);
  link = writeLink(editor.maze.toLevel(), {});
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

function showAndShare() {
  showMaze();
  address.save(editor.maze.toLevel());
}

/** For an act that puts another maze on the page. Back then returns to the present maze. */
function replaceMaze(act) {
  address.keep();
  act();
  showAndShare();
}

/** Stays on this page, and says why, if DESCapplet could not play the maze. */
function checkPlay(event) {
  try {
    if (!link) throw new Error('it is too large for a link. Save it, and open the file there.');
    adaptForPlay(editor.maze.toLevel());
  } catch ({ message }) {
    event.preventDefault();
    showMessage(`DESCapplet cannot play this maze: ${message}`);
  }
}

function save() {
  const href = URL.createObjectURL(new Blob([`${formatLevel(editor.maze)}\n`]));
  element('a', { href, download: 'maze.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  undo() {
    if (!editor.canUndo) return;
    editor.undo();
    showAndShare();
  },
  clear: () => replaceMaze(() => editor.clear()),
  new: () => replaceMaze(() => editor.open()),
  random() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    replaceMaze(() => editor.open(randomMaze({ loops: 0.3, seed })));
  },
  save,
  play: checkPlay,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).addEventListener('click', act);
byId('search').addEventListener('change', showAndShare);
document.addEventListener('keydown', (event) => isUndo(event) && !isDialogOpen() && BUTTONS.undo());
onLevelFile({
  adapt,
  draw: (preview, level) => drawMaze(preview, MazeMaker.fromLevel(level)),
  open: (level) => replaceMaze(() => editor.open(level)),
});
address.follow((linked) => {
  const { level, notes = [] } = linked ? adapt(linked) : {};
  editor.open(level);
  showMaze();
  for (const note of notes) showNotice(note);
});

everyFrame((seconds) => {
  if (playback?.advance(seconds)) redraw();
  render();
});
