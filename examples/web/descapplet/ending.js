import { DIRECTIONS, neighbor, Square } from 'desc-sim';
import { counted, numeral } from '../common/dom.js';

/** The word and the note for a game that has ended. */
export function describeEnding(game) {
  const { world, ending, options } = game;
  if (world.status === 'cleared' && !options.respawn) return describeClearing(game);
  // The worker has yet to say why.
  if (!ending) return [world.status];
  const { cause, roomSize } = ending;
  const fill = describeFill(world.desc.length, roomSize);
  const hasFilled = options.respawn && world.eaten > 0;
  if (cause === 'cleared') return ['full', fill];
  if (cause === 'gave-up') {
    const note = 'The search got too long, but there may be a way. Try a nudge.';
    return ['gave up', hasFilled ? `${fill} ${note}` : note];
  }
  if (cause === 'no-direct-path') {
    return ['stuck', 'Neither head has a clear path to spam. Another policy can shift the body.'];
  }
  if (hasFilled) return ['ended', fill];
  if (cause === 'walled-off')
    return ['stuck', 'The spam that is left is walled off. Erase a wall.'];
  const isBoxedIn = cause === 'boxed-in';
  const reason = isBoxedIn ? 'Both heads are blocked.' : 'No moves at all can reach the spam.';
  const canErase = isBoxedIn ? hasWallByHead(world) : world.grid.count(Square.Wall) > 0;
  return ['stuck', `${reason} ${remedy(game.hasBegun, canErase)}`];
}

function describeClearing({ world: { steps }, hasJustEaten, hasBegun, par }) {
  if (!hasJustEaten) {
    return [
      'no spam',
      `${hasBegun ? 'No spam is left. ' : ''}Click or tap a square to add some spam.`,
    ];
  }
  const eaten = `All spam is eaten, in ${counted(steps, 'step')}.`;
  if (par?.outcome !== 'found') return ['cleared', eaten];
  if (steps === par.least) return ['cleared in par', `${eaten} That is par: it cannot be beaten.`];
  return ['cleared', `${eaten} ${describeExcess(steps, par)}`];
}

/** Par lies between `least` and `most`, the length of the solver's own clearing. */
function describeExcess(steps, { least, most }) {
  if (steps < most) return `That beats the solver's ${numeral(most)}.`;
  if (steps === most) return 'The solver found nothing shorter.';
  const range = least === most ? '' : ` to ${numeral(steps - least)}`;
  return `That is ${numeral(steps - most)}${range} over par.`;
}

function describeFill(length, roomSize) {
  const percent = Math.floor((100 * length) / roomSize);
  return `The DESC filled ${percent}% of its room: ${numeral(length)} of ${counted(roomSize, 'square')}.`;
}

function hasWallByHead({ grid, desc }) {
  return [desc.front, desc.back]
    .flatMap((head) => DIRECTIONS.map((direction) => neighbor(head, direction)))
    .some((point) => grid.contains(point) && grid.get(point) === Square.Wall);
}

function remedy(hasBegun, canErase) {
  if (hasBegun) return canErase ? 'Undo, or erase a wall.' : 'Undo, and try another way.';
  return canErase ? 'Erase a wall.' : 'Choose another grid.';
}
