// Plays a film: grids of labels that a simulator recorded. It knows no game's rules.
// The game's painter, just above, defines LEGEND, SPEED, FIRST_INDEX and paint(pen, label, size).

const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000]; // frames a second
const PATIENCE = 120; // seconds: a longer scene starts out faster than the game's SPEED
const SNAPSHOT_EVERY = 512; // a seek applies at most this many frames
const MAX_CELL = 84; // pixels
const GUTTER = 22; // pixels, for the numbers of rows and columns

const element = (id) => document.getElementById(id);
const canvas = element("board");
const context = canvas.getContext("2d");

let film;
let scene;
let position = 0;
let cellSize = 1;
let animation = null;
let painted = []; // the labels now on the canvas, so that only changes are drawn; none to start anew

// Draws in a cell whose side is 1.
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
    const pixels = Math.round(Math.min(height, 1.15 / text.length) * cellSize);
    if (pixels < 6) return;
    context.save();
    context.scale(1 / cellSize, 1 / cellSize);
    write(colour, `600 ${pixels}px`, text, cellSize / 2, y * cellSize + pixels * 0.06);
    context.restore();
  },
};

function write(colour, font, text, x, y) {
  context.fillStyle = colour;
  context.font = `${font} system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y);
}

async function load() {
  const bytes = Uint8Array.from(atob(element("film").textContent), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const loaded = await new Response(stream).json();
  loaded.scenes = loaded.scenes.map(({ rows, columns, frames }) => {
    const [steps, captions, places, labels] = frames;
    return { rows, columns, steps, captions, places, labels, last: steps.length - 1 };
  });
  return loaded;
}

function apply(grid, frame) {
  scene.places[frame].forEach((place, i) => (grid[place] = scene.labels[frame][i]));
}

function takeSnapshots() {
  const grid = [];
  scene.snapshots = [];
  for (let frame = 0; frame <= scene.last; frame++) {
    apply(grid, frame);
    if (frame % SNAPSHOT_EVERY === 0) scene.snapshots.push(grid.slice());
  }
}

function gridAt(frame) {
  const snapshot = Math.floor(frame / SNAPSHOT_EVERY);
  const grid = scene.snapshots[snapshot].slice();
  for (let next = snapshot * SNAPSHOT_EVERY + 1; next <= frame; next++) apply(grid, next);
  return grid;
}

function draw() {
  const { rows, columns } = scene;
  const atFault = !film.ok && scene === film.scenes.at(-1) && position === scene.last;
  const grid = gridAt(position);
  if (painted.length === 0) drawBackground();
  grid.forEach((label, place) => {
    if (label === painted[place]) return;
    const [row, column] = [Math.floor(place / columns), place % columns];
    context.save();
    context.transform(cellSize, 0, 0, cellSize, column * cellSize, row * cellSize);
    context.clearRect(0, 0, 1, 1);
    paint(pen, label, { rows, columns });
    context.restore();
  });
  painted = atFault ? [] : grid; // the mark overlaps other cells
  if (atFault && film.mark) drawMark(...film.mark);
  const caption = element("caption");
  const step = `Step ${scene.steps[position]} of ${scene.steps[scene.last]}`;
  caption.textContent = `${step}: ${scene.captions[position]}${atFault ? " (stopped here)" : ""}`;
  caption.className = atFault ? "wrong" : "";
  element("slider").value = position;
}

function drawBackground() {
  context.save();
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.restore();
  const every = cellSize < 18 ? 5 : 1;
  for (let i = 0; i < Math.max(scene.rows, scene.columns); i += every) {
    const [text, middle] = [String(i + FIRST_INDEX), (i + 0.5) * cellSize];
    if (i < scene.rows) write("#9aa3b2", "11px", text, -GUTTER / 2, middle);
    if (i < scene.columns) write("#9aa3b2", "11px", text, middle, -GUTTER / 2);
  }
}

function drawMark(row, column) {
  for (const [colour, width] of [["#ffffff", 8], ["#ff0033", 5]]) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.strokeRect(column * cellSize, row * cellSize, cellSize, cellSize);
  }
}

function fit() {
  const { clientWidth, clientHeight } = element("stage");
  const room = Math.min(
    (clientWidth - 2 * GUTTER) / scene.columns,
    (clientHeight - GUTTER - 4) / scene.rows,
  );
  cellSize = Math.max(3, Math.min(MAX_CELL, Math.floor(room)));
  const width = scene.columns * cellSize + 2 * GUTTER;
  const height = scene.rows * cellSize + GUTTER + 4;
  const ratio = window.devicePixelRatio;
  Object.assign(canvas, { width: width * ratio, height: height * ratio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  context.setTransform(ratio, 0, 0, ratio, GUTTER * ratio, GUTTER * ratio);
  painted = [];
  draw();
}

function seek(frame) {
  position = Math.max(0, Math.min(scene.last, frame));
  draw();
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  element("play").textContent = "Play";
}

function jump(frame) {
  pause();
  seek(frame);
}

function togglePlay() {
  if (animation !== null) return pause();
  if (position === scene.last) seek(0);
  element("play").textContent = "Pause";
  let before = null;
  let owed = 0; // frames
  const tick = (now) => {
    const seconds = Math.min(0.25, (now - (before ?? now)) / 1000); // a hidden tab gets no ticks
    owed += seconds * Number(element("speed").value);
    before = now;
    if (owed >= 1) seek(position + Math.floor(owed));
    owed %= 1;
    if (position === scene.last) pause();
    else animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

function showScene(index) {
  if (!film.scenes[index]) return;
  pause();
  scene = film.scenes[index];
  if (!scene.snapshots) takeSnapshots();
  element("map").selectedIndex = index;
  element("slider").max = scene.last;
  position = 0;
  fit();
}

function changeSpeed(by) {
  const speed = element("speed");
  speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, speed.selectedIndex + by));
}

const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => jump(position - 1),
  ArrowRight: () => jump(position + 1),
  PageUp: () => jump(position - Math.ceil(scene.last / 20)),
  PageDown: () => jump(position + Math.ceil(scene.last / 20)),
  Home: () => jump(0),
  End: () => jump(scene.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  "[": () => showScene(film.scenes.indexOf(scene) - 1),
  "]": () => showScene(film.scenes.indexOf(scene) + 1),
};

function onKey(event) {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !"[]".includes(event.key);
  if (shortcut || event.metaKey || !KEYS[event.key]) return; // some layouts type [ ] with AltGr
  event.preventDefault(); // or the control in focus would act on the key as well
  KEYS[event.key]();
}

function setUp(loaded) {
  film = loaded;
  const needed = Math.max(SPEED, ...film.scenes.map(({ last }) => last / PATIENCE));
  for (const speed of SPEEDS) element("speed").add(new Option(`${speed} a second`, speed));
  element("speed").value = SPEEDS.find((speed) => speed >= needed) ?? SPEEDS.at(-1);
  film.scenes.forEach((_, i) => element("map").add(new Option(`${i + 1}`, i + 1)));
  element("maps").hidden = element("map-keys").hidden = film.scenes.length === 1;
  element("fault").hidden = film.ok;
  element("legend").textContent = LEGEND;
  element("back").onclick = KEYS.ArrowLeft;
  element("forward").onclick = KEYS.ArrowRight;
  element("play").onclick = togglePlay;
  element("slider").oninput = (event) => jump(Number(event.target.value));
  element("map").onchange = (event) => showScene(event.target.selectedIndex);
  element("fault").onclick = () => {
    showScene(film.scenes.length - 1);
    seek(scene.last);
  };
  document.addEventListener("keydown", onKey);
  showScene(film.ok ? 0 : film.scenes.length - 1);
  new ResizeObserver(fit).observe(element("stage"));
  document.body.dataset.ready = "yes";
}

load().then(setUp);
