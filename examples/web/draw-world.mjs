import { Square } from 'desc-sim';
import { blob, drawCursor } from './surface.mjs';

const WALL = [54, 68, 92];
const GROUND = [
  [248, 246, 240],
  [240, 237, 228],
];
const INK = '#1b2433';
const HEADS = {
  front: { look: { radius: 0.42, fill: '#0a4f3f', stroke: INK }, eyes: '#fff' },
  back: { look: { radius: 0.38, corner: 0.12, fill: '#ffd45e', stroke: INK }, eyes: INK },
};

export function drawWorld(surface, world, plan, cursor) {
  const { grid, desc } = world;
  const squares = grid.toBytes();
  const colorAt = (x, y) =>
    squares[y * grid.width + x] === Square.Wall ? WALL : GROUND[(x + y) % 2];
  surface.show(colorAt, (pen) => {
    const cells = desc.toArray();
    drawLine(pen, cells, '#128a6e', 0.6);
    if (plan) drawPlan(pen, plan, desc);
    for (const spam of grid.pointsOf(Square.Spam)) {
      blob(pen, spam, { radius: 0.25, fill: '#f29bb2', stroke: '#8f2747' });
    }
    drawHead(pen, HEADS.front, cells[0], cells[1]);
    drawHead(pen, HEADS.back, cells.at(-1), cells.at(-2));
    blob(pen, desc[desc.dominant], { radius: 0.6, stroke: '#f06a00', lineWidth: 0.13 });
    drawCursor(pen, cursor);
  });
}

/** Joins each point to the one before, where they touch: a plan may pass from head to head. */
function drawLine(pen, points, strokeStyle, lineWidth) {
  pen.beginPath();
  for (const [at, { x, y }] of points.entries()) {
    const last = points[at - 1];
    if (!last || Math.abs(last.x - x) + Math.abs(last.y - y) !== 1) pen.moveTo(x, y);
    pen.lineTo(x, y);
  }
  Object.assign(pen, { strokeStyle, lineWidth }).stroke();
}

function drawPlan(pen, { moves, squares, repositioning }, desc) {
  pen.save();
  const points = [desc[moves[0].head], ...squares];
  if (repositioning) pen.setLineDash([0, 0.5]);
  drawLine(pen, points, repositioning ? '#7b3fe4' : '#d1352b', repositioning ? 0.3 : 0.18);
  pen.restore();
}

function drawHead(pen, { look, eyes }, at, neck) {
  const [dx, dy] = [at.x - neck.x, at.y - neck.y];
  blob(pen, at, look);
  for (const side of [-0.17, 0.17]) {
    const eye = { x: at.x + 0.16 * dx + side * dy, y: at.y + 0.16 * dy + side * dx };
    blob(pen, eye, { radius: 0.08, fill: eyes });
  }
}
