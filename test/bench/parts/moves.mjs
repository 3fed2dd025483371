import { DescWorld, randomLevel } from 'desc-sim';
import { pickAction, playBareRandom, toPlain } from '../bare-game.mjs';
import { nextState, race, ratios, table, withSpread } from '../measure.mjs';

const COUNT = 1_000_000;
const level = randomLevel({ width: 50, height: 30, walls: 0.1, spam: 15 });

function play() {
  const world = new DescWorld(level);
  const mask = new Uint8Array(8);
  for (let made = 0, state = 1; made < COUNT; made++) {
    state = nextState(state);
    world.move(pickAction(world.actionMask(mask), state));
  }
  return [world.desc.front.x, world.eaten];
}

const [ours, bare] = race([play, () => playBareRandom(toPlain(level), COUNT)], { rounds: 21 });
const perMove = (times) =>
  withSpread(
    times.map((ms) => (ms * 1e6) / COUNT),
    ' ns',
  );
table('`actionMask` and `move(index)`', 'A bare loop', 'Slower by')(
  perMove(ours),
  perMove(bare),
  withSpread(ratios(ours, bare), '×'),
);
