import { counted } from '../common/dom.js';

const PEN_NOTES = {
  draw: 'The pen is down, and draws. Space lifts it.',
  erase: 'The pen is down, and erases. Space lifts it.',
  up: 'The pen is up. Space puts it down.',
};

export function describePath({ maze, isSolved }, playback) {
  if (playback) return describeSearch(playback);
  // A stroke may cut the path, whose length is then known only at the release.
  if (maze.mode) return maze.mode === 'draw' ? 'Drawing…' : 'Erasing…';
  if (!isSolved) return 'Draw a wall to see the path.';
  const { path } = maze;
  return path
    ? `The shortest path takes ${counted(path.length - 1, 'step')}.`
    : 'There is no path.';
}

function describeSearch({ result, isReady, isPaused, hasFailed }) {
  if (hasFailed) return 'The search failed to run. Try again, or use a newer browser.';
  if (!isReady) return 'Preparing the search…';
  if (!result) return isPaused ? 'The search is paused.' : 'Searching…';
  if (result.path) return `It found a path of ${counted(result.path.length - 1, 'step')}.`;
  return result.outcome === 'impossible' ? 'It proved that there is no path.' : 'It gave up.';
}

export function describeVisits(playback) {
  if (!playback) return 'No visits yet';
  const { visits, limit } = playback;
  return counted(visits, 'visit') + (limit === undefined ? '' : `, depth limit ${limit}`);
}

export function describeHeld(playback) {
  return playback?.visits ? `Most held at once: ${counted(playback.mostHeld, 'state')}` : '';
}

/** Many files give their markers as coordinates, so a marker's tool shows those of its square. */
export function describeTool(tool, maze, cursor) {
  if (tool === 'walls') return cursor ? PEN_NOTES[maze.mode ?? 'up'] : '';
  const { x, y } = cursor ?? maze[tool];
  return `${cursor ? `Put the ${tool} at` : `The ${tool} is at`} row ${y}, column ${x}, counting from 0.`;
}
