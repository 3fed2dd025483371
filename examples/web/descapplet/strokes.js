import { chosenTool } from '../common/dom.js';

/** Shift makes any tool add walls. */
export const toolOf = ({ shiftKey }) => (shiftKey ? 'addWall' : chosenTool());

/** Walls are added and erased by strokes. Spam takes a click, so a finger can still scroll. */
export function connectStrokes(board, surface, editor) {
  /** `{ pointerId, tool, last }` for the latest press. */
  let stroke;
  const isStroke = ({ pointerId }) => pointerId === stroke?.pointerId && editor.isUnderWay;

  board.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    stroke = { pointerId: event.pointerId, tool: toolOf(event), last: surface.squareAt(event) };
    if (stroke.tool === 'addSpam') return;
    // The capture brings us the release, even outside the board.
    board.setPointerCapture(event.pointerId);
    editor.paint(stroke.tool, [stroke.last]);
  });
  board.addEventListener('pointermove', (event) => {
    if (!isStroke(event)) return;
    const squares = [...(event.getCoalescedEvents?.() ?? []), event].flatMap((move) => {
      const from = stroke.last;
      stroke.last = surface.squareAt(move);
      return lineAfter(from, stroke.last);
    });
    editor.paint(stroke.tool, squares);
  });
  board.addEventListener('lostpointercapture', (event) => isStroke(event) && editor.finish());
  board.addEventListener('click', (event) => {
    if (stroke?.tool !== 'addSpam') return;
    editor.paint('addSpam', [surface.squareAt(event)]);
    editor.finish();
  });
}

/** The squares that lead from one point to another, side to side, without the first. */
function lineAfter(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.abs(across) + Math.abs(down);
  return Array.from({ length }, (_, at) => {
    // Of the steps so far, this many went across. The others went down.
    const sideways = Math.round(((at + 1) * Math.abs(across)) / length);
    return {
      x: from.x + Math.sign(across) * sideways,
      y: from.y + Math.sign(down) * (at + 1 - sideways),
    };
  });
}
