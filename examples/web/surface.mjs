/** A canvas that shows a grid. Each frame is composed off screen and shown whole. */
export class Surface {
  #canvas;
  #frame = document.createElement('canvas');
  #tiles = document.createElement('canvas');
  #grid;

  /**
   * Calls `onResize` when the canvas needs a new frame: after a change of layout, zoom or screen.
   */
  constructor(canvas, onResize) {
    this.#canvas = canvas;
    new ResizeObserver(onResize).observe(canvas);
    addEventListener('resize', onResize);
  }

  /** `squareSize` is in CSS pixels. A narrow page may shrink it. */
  fit(grid, squareSize) {
    this.#grid = grid;
    this.#canvas.style.width = `${grid.width * squareSize}px`;
    this.#canvas.style.aspectRatio = `${grid.width} / ${grid.height}`;
  }

  /** The square under a pointer, which may be off the grid. */
  squareAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.#grid.width),
      y: Math.floor(((clientY - top) / height) * this.#grid.height),
    };
  }

  /**
   * Fills each square with the [red, green, blue] of `colorAt(x, y)`. Then `decorate` draws on top,
   * in units of squares, with whole numbers at their centers.
   */
  show(colorAt, decorate) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const pixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
    const size = { width: pixels(width), height: pixels(height) };
    const pen = Object.assign(this.#frame, size).getContext('2d');
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#paintTiles(colorAt), 0, 0, size.width, size.height);
    pen.scale(size.width / this.#grid.width, size.height / this.#grid.height);
    pen.translate(0.5, 0.5);
    pen.lineCap = pen.lineJoin = 'round';
    decorate(pen);

    const canvas = this.#canvas;
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    canvas.getContext('2d').drawImage(this.#frame, 0, 0);
  }

  /** One pixel a square, which stays quick on the largest maps. */
  #paintTiles(colorAt) {
    const { width, height } = this.#grid;
    const image = new ImageData(width, height);
    image.data.fill(255);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) image.data.set(colorAt(x, y), 4 * (y * width + x));
    }
    Object.assign(this.#tiles, { width, height }).getContext('2d').putImageData(image, 0, 0);
    return this.#tiles;
  }
}

/** A square with rounded corners, which is a disk when `corner` is its `radius`. */
export function blob(pen, { x, y }, { radius, corner = radius, fill, stroke, lineWidth = 0.08 }) {
  pen.beginPath();
  pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
  if (fill) pen.fill();
  if (stroke) pen.stroke();
}

export function drawCursor(pen, cursor) {
  if (cursor) blob(pen, cursor, { radius: 0.55, corner: 0.1, stroke: '#1b2433', lineWidth: 0.16 });
}
