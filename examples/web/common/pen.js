export const INK = '#1b2433';

/** Draws marks in units of squares, with whole numbers at their centers. */
export class Pen {
  #context;
  #grid;
  /** How many times larger than its square a mark is drawn. */
  #zoom;

  /** Where a square is only a few CSS pixels wide, marks are drawn as if it were 16. */
  constructor(context, grid, squareSize) {
    this.#context = Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
    this.#grid = grid;
    this.#zoom = squareSize < 5 ? 16 / squareSize : 1;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /**
   * A square with rounded corners, which is a disk when `corner` is its `radius`. `shift` moves it
   * off the center.
   */
  blob(at, { radius, corner = radius, fill, stroke, width = 0.08, shift = [0, 0] }) {
    const [context, zoom] = [this.#context, this.#zoom];
    // A mark that is larger than its square moves in from the edge, to be seen whole.
    const margin = (zoom - 1) / 2;
    const inside = (value, size) => Math.max(margin, Math.min(value, size - 1 - margin));
    const left = inside(at.x, this.#grid.width) + zoom * (shift[0] - radius);
    const top = inside(at.y, this.#grid.height) + zoom * (shift[1] - radius);
    const [right, bottom] = [left + 2 * zoom * radius, top + 2 * zoom * radius];
    // Older browsers have no `roundRect`, so this goes around the four corners.
    context.beginPath();
    context.moveTo((left + right) / 2, top);
    context.arcTo(right, top, right, bottom, zoom * corner);
    context.arcTo(right, bottom, left, bottom, zoom * corner);
    context.arcTo(left, bottom, left, top, zoom * corner);
    context.arcTo(left, top, right, top, zoom * corner);
    context.closePath();
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: zoom * width });
    if (fill) context.fill();
    if (stroke) context.stroke();
  }

  /** A line through the points, never too thin to see. */
  line(points, { stroke, width, dotted = false }) {
    const context = this.#context;
    const lineWidth = Math.max(width, 0.16 * this.#zoom);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.setLineDash(dotted ? [0, lineWidth / 0.6] : []);
    Object.assign(context, { strokeStyle: stroke, lineWidth }).stroke();
    context.setLineDash([]);
  }

  /** The keyboard's cursor. Its white edge shows on a wall. */
  cursor(at, fill) {
    this.blob(at, { radius: 0.55, corner: 0.1, stroke: '#fff', width: 0.3 });
    this.blob(at, { radius: 0.55, corner: 0.1, stroke: INK, width: 0.16, fill });
  }
}
