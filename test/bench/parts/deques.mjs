import Denque from 'denque';
import { Deque, DLDeque } from 'desc-sim';
import { Yallist } from 'yallist';
import { race, ratios, table, withSpread } from '../measure.mjs';

const row = table('Ours', 'Peer', 'Work', 'Our time', "The peer's", 'Speed-up');
for (const [Ours, Peer] of [
  [Deque, Denque],
  [DLDeque, Yallist],
]) {
  // A copy of the work for each, so that no call site sees two classes.
  const [forUs, forPeer] = await Promise.all(
    [Ours, Peer].map(({ name }) => import(`../deque-work.mjs?${name}`)),
  );
  for (const work of Object.keys(forUs.WORK)) {
    const [ours, peer] = race(
      [() => forUs.WORK[work](new Ours()), () => forPeer.WORK[work](new Peer())],
      { rounds: 31 },
    );
    row(
      `\`${Ours.name}\``,
      Peer.name.toLowerCase(),
      work,
      withSpread(ours, ' ms'),
      withSpread(peer, ' ms'),
      withSpread(ratios(peer, ours), '×'),
    );
  }
}
