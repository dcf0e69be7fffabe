// Draws the board: labels on a canvas, by the game's painter, and marks on an overlay above it.
// The painter defines LEGEND, SPEED, FIRST_INDEX, paint(pen, label, size), describe(label, size)
// and HERO: null, or the label and name of a cell that is worth keeping in sight.

const FIT = 0; // the zoom at which the whole board shows, however small its cells are
const MIN_CELL = 22; // pixels, at a zoom of 100%: three digits are easy to read
const MAX_CELL = 84;
const MIN_TEXT = 10;
const MIN_CELL_WITH_TEXT = 14; // below it the user has zoomed out for the whole picture
const MAX_CANVAS = 8000; // device pixels on a side; browsers draw nothing on a much larger one
const GUTTER = 18; // pixels, for the numbers of rows and columns
const MARGIN = 0.1; // cells, for marks on the edge
const SCHEME_COLOURS = ["floor", "wall", "ink", "faint"]; // page.css has them, light and dark

const element = (id) => document.getElementById(id);
const context = element("cells").getContext("2d");

let cellSize = MIN_CELL;
let painted = []; // the labels now on the canvas, so that only changes are drawn

// Draws in a cell whose side is 1. It also has the SCHEME_COLOURS, as in `pen.floor`.
const pen = {
  box(colour, inset = 0, radius = 0) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
    context.fill();
  },
  disc(colour, radius) {
    pen.box(colour, 0.5 - radius, radius);
  },
  polygon(colour, points) {
    context.fillStyle = colour;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    context.fill();
  },
  text(colour, text, height, y = 0.5) {
    if (cellSize < MIN_CELL_WITH_TEXT) return;
    const pixels = Math.max(MIN_TEXT, Math.round(Math.min(height, 1.15 / text.length) * cellSize));
    context.save();
    context.scale(1 / cellSize, 1 / cellSize);
    const middle = y * cellSize + pixels * 0.06;
    write(colour, `600 ${pixels}px`, text, cellSize / 2, middle, 0.8 * cellSize);
    context.restore();
  },
};

function write(colour, font, text, x, y, maxWidth) {
  context.fillStyle = colour;
  context.font = `${font} system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y, maxWidth);
}

// Sizes and wipes the board. At a zoom of 1 it fills the room, as far as it stays readable.
function layOut({ rows, columns }, room, zoom) {
  const fitting = Math.min(
    (room.width - GUTTER) / (columns + MARGIN),
    (room.height - GUTTER) / (rows + MARGIN),
  );
  const full = Math.min(MAX_CELL, fitting);
  cellSize = Math.max(1, Math.floor(zoom === FIT ? full : zoom * Math.max(MIN_CELL, full)));
  const [width, height] = [columns, rows].map((n) => Math.floor(GUTTER + (n + MARGIN) * cellSize));
  const ratio = Math.min(devicePixelRatio, MAX_CANVAS / Math.max(width, height));
  Object.assign(element("board").style, { width: `${width}px`, height: `${height}px` });
  Object.assign(context.canvas, { width: width * ratio, height: height * ratio });
  context.setTransform(ratio, 0, 0, ratio, GUTTER * ratio, GUTTER * ratio);
  const view = [-GUTTER, -GUTTER, width, height].map((pixels) => pixels / cellSize);
  element("overlay").setAttribute("viewBox", view.join(" "));

  const scheme = getComputedStyle(document.body);
  for (const name of SCHEME_COLOURS) pen[name] = scheme.getPropertyValue(`--${name}`);
  for (let i = 0; i < Math.max(rows, columns); i += cellSize < MIN_CELL_WITH_TEXT ? 5 : 1) {
    const [text, middle] = [String(i + FIRST_INDEX), (i + 0.5) * cellSize];
    if (i < rows) write(pen.faint, "11px", text, -GUTTER / 2, middle, GUTTER);
    if (i < columns) write(pen.faint, "11px", text, middle, -GUTTER / 2, GUTTER);
  }
  painted = [];
}

function drawCells(scene, grid) {
  grid.forEach((label, place) => {
    if (label === painted[place]) return;
    const [row, column] = scene.cellOf(place);
    context.save();
    context.transform(cellSize, 0, 0, cellSize, column * cellSize, row * cellSize);
    context.clearRect(0, 0, 1, 1);
    paint(pen, label, scene);
    context.restore();
  });
  painted = grid;
}

// The overlay's marks. Each is a path, measured in cells, that page.css colours by its class.
function mark(name, outline) {
  const path = document.createElementNS(element("overlay").namespaceURI, "path");
  path.setAttribute("class", name);
  path.setAttribute("d", outline);
  return path;
}

const square = (name, [row, column]) => mark(name, `M${column} ${row}h1v1h-1z`);

// It runs along the cells' lower and right edges, clear of their numbers.
const trail = (cells) => mark("trail", `M${cells.map(([r, c]) => [c + 0.95, r + 0.95]).join(" ")}`);

// An arrowhead on the side that a unit crossed, clear of the numbers on both cells.
function arrow([r1, c1], [r2, c2]) {
  const [x, y, right, down] = [(c1 + c2 + 1) / 2, (r1 + r2 + 1) / 2, c2 - c1, r2 - r1];
  const point = (ahead, aside) => [x + ahead * right + aside * down, y + ahead * down + aside * right];
  return mark("move", `M${point(0.16, 0)} ${point(-0.18, 0.24)} ${point(-0.18, -0.24)}z`);
}

function cellUnder({ clientX, clientY }, { rows, columns }) {
  const { top, left } = element("board").getBoundingClientRect();
  const index = (pixels) => Math.floor((pixels - GUTTER) / cellSize);
  const [row, column] = [index(clientY - top), index(clientX - left)];
  return row >= 0 && row < rows && column >= 0 && column < columns ? [row, column] : null;
}

// Scrolls the stage, and not the page, until a cell and its neighbours are in sight.
function reveal([row, column]) {
  const stage = element("stage");
  const nearest = (now, index, length) =>
    Math.min(Math.max(now, GUTTER + (index + 2) * cellSize - length), (index - 1) * cellSize);
  stage.scrollTop = nearest(stage.scrollTop, row, stage.clientHeight);
  stage.scrollLeft = nearest(stage.scrollLeft, column, stage.clientWidth);
}
