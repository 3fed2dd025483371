// Grades a student's moves: node examples/grade-moves.mjs [moves]
// URDL moves the front head and urdl the back. Any move that begins a shortest path is right, and
// where there is no path, any move that begins a shortest repositioning.
import { bestMoves, DescWorld, formatMoves, parseMoves } from 'desc-sim';

const [answer = 'RDRURDDDLLLL'] = process.argv.slice(2);
const letters = [...answer.replace(/\s/g, '')];
const world = new DescWorld(`
  >@..$
  .#...
  ..#..
  $...$
`);
console.log(`${world}\n`);

let right = 0;
for (const letter of letters) {
  const accepted = [...formatMoves(bestMoves(world.grid, world.desc, { reposition: true }))];
  if (!/[URDL]/i.test(letter) || !world.move(parseMoves(letter)[0])) {
    console.log(`${world.steps + 1}. ${letter} is not a legal move, so grading stops`);
    break;
  }
  if (accepted.includes(letter)) right++;
  const verdict = accepted.includes(letter)
    ? 'is right'
    : `is wrong (best: ${accepted.join(' or ') || 'none'})`;
  console.log(`${world.steps}. ${letter} ${verdict}`);
}
console.log(`\n${right} of ${letters.length} moves are right, and ${world.eaten} spam eaten.`);
