import { describeEnding } from './ending.js';

const NOTES = {
  failed: 'The search failed to run. Restart to try again, or use a newer browser.',
  lost: 'You can no longer win from here. Undo, or restart.',
  noPar: 'No play can eat all of this spam, so the level has no par.',
  thinking: 'The policy is still searching.',
  repositioning: 'These moves eat nothing, but get the body out of the way.',
};
const NO_HINT = {
  solving: 'Looking for a hint…',
  failed: 'The search for a hint failed to run. Try again.',
  none: 'The solver has no hint, but there may be a way.',
};
const NO_PAR = { solving: '…', impossible: 'none', 'gave-up': 'unknown', failed: 'failed' };

/** The game's state in a word or two, and a note that explains it. */
export function describe(game, isPaused) {
  const [status, note = ''] = wordsFor(game, isPaused);
  return { status, note: game.hint ? describeHint(game) : note, par: describePar(game.par) };
}

function wordsFor(game, isPaused) {
  const usual = isPaused ? 'paused' : 'playing';
  if (game.hasFailed) return ['failed', NOTES.failed];
  const hasNoPar = game.par?.outcome === 'impossible';
  // These two endings are only the policy's, and would hold out hope to a player who has lost.
  const canGoOn = game.isRunning || ['no-direct-path', 'gave-up'].includes(game.ending?.cause);
  if (canGoOn && game.isLost && !hasNoPar) return ['lost', NOTES.lost];
  if (!game.isRunning) return describeEnding(game);
  if (game.isThinking) return ['thinking…', NOTES.thinking];
  if (game.plan?.repositioning) return [isPaused ? usual : 'repositioning', NOTES.repositioning];
  return [usual, hasNoPar ? NOTES.noPar : ''];
}

function describeHint({ hint, head }) {
  if (typeof hint === 'string') return NO_HINT[hint];
  return `Hint: ${hint.head === head ? '' : 'swap heads, then '}go ${hint.direction}.`;
}

function describePar(par) {
  if (!par) return '–';
  const { outcome, least, most } = par;
  return NO_PAR[outcome] ?? (least === most ? least : `${least}–${most}`);
}
