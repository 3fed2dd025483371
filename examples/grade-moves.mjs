// Grades a student's moves: node examples/grade-moves.mjs [moves]
// URDL moves the front head and urdl the back. Any move that begins a shortest path is right.
import { bestMoves, DescWorld, MOVES } from 'desc-sim';

const LETTERS = 'URDLurdl';
const letterOf = ({ head, direction }) =>
  LETTERS[MOVES.findIndex((move) => move.head === head && move.direction === direction)];

const [answer = 'RDRURDDDLLLL'] = process.argv.slice(2);
const world = new DescWorld(`
  >@..$
  .#...
  ..#..
  $...$
`);
console.log(`${world}\n`);

let right = 0;
for (const letter of answer) {
  const accepted = bestMoves(world.grid, world.desc).map(letterOf);
  const move = MOVES[LETTERS.indexOf(letter)];
  if (!move || !world.move(move)) {
    console.log(`${world.steps + 1}. ${letter} is not a legal move, so grading stops`);
    break;
  }
  if (accepted.includes(letter)) right++;
  const verdict = accepted.includes(letter)
    ? 'is right'
    : `is wrong (best: ${accepted.join(' or ') || 'none'})`;
  console.log(`${world.steps}. ${letter} ${verdict}`);
}
console.log(`\n${right} of ${answer.length} moves are right, and ${world.eaten} spam eaten.`);
