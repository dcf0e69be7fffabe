// Shows a film's frames, and moves through them. It knows no game's rules.

const TRAIL = 12; // moves drawn behind a followed unit
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000]; // frames a second
const PATIENCE = 120; // seconds: a longer scene starts out faster than the game's SPEED

let film;
let scene;
let position = 0; // the frame on show
let pointed = null; // the cell under the pointer or the keyboard's cursor
let byKeys = false; // whether the arrow keys move that cursor
let followed = 0; // a unit's number
let room = null; // the stage's size, and that of the window in which it was measured
let animation = null;

const clamp = (value, last) => Math.max(0, Math.min(last, value));
const sceneIndex = () => film.scenes.indexOf(scene);
const isAtFault = () => film.fault?.scene === sceneIndex() && film.fault.frame === position;

// ---- Showing a frame

function draw() {
  const grid = scene.gridAt(position);
  const commands = scene.commandsAt(position);
  const track = scene.trackOf(followed, position).slice(-TRAIL - 1);
  const path = track.map(({ place }) => scene.cellOf(place));
  const atFault = isAtFault();

  drawCells(scene, grid);
  const marks = commands.filter(({ source }) => source).map((c) => arrow(c.source, c.target));
  if (path.length) marks.unshift(trail(path), square("followed", path.at(-1)));
  if (pointed) marks.push(square("pointed", pointed));
  if (atFault && film.fault.cell) {
    marks.push(...film.fault.others.map((cell) => square("wrong-too", cell)));
    marks.push(square("halo", film.fault.cell), square("fault", film.fault.cell));
  }
  element("overlay").replaceChildren(...marks);

  const step = `${element("step-name").textContent} ${scene.steps[position]} of ${scene.lastStep}`;
  element("caption").textContent = `${step}${atFault ? ", the fault" : ""}: ${scene.captions[position]}`;
  element("caption").className = atFault ? "wrong" : "";
  element("readout").textContent = readOut(grid, pointed ?? path.at(-1));
  listCommands(commands, new Set(track.map(({ line }) => line)));
  markCharts(scene, position);
}

function readOut(grid, cell) {
  if (!cell) return followed ? `Unit ${followed} is not here yet` : "Point at a cell to read it";
  const place = scene.placeOf(cell);
  const [row, column] = cell.map((index) => index + FIRST_INDEX);
  const unit = scene.unitAt(place, position);
  return `Row ${row}, column ${column}: ${unit ? `unit ${unit}, ` : ""}${describe(grid[place], scene)}`;
}

function listCommands(commands, followedLines) {
  const offending = isAtFault() && film.fault.line;
  const items = commands.map(({ line, text }) =>
    Object.assign(document.createElement("li"), {
      textContent: `line ${line}: ${text}`,
      className: line === offending ? "offending" : followedLines.has(line) ? "followed" : "",
    }),
  );
  element("commands").replaceChildren(...items);
}

function followedCell() {
  const move = scene.trackOf(followed, position).at(-1);
  return move ? scene.cellOf(move.place) : null;
}

// Scrolls to what matters most: the fault, else the followed unit, else the game's HERO.
function revealFocus() {
  const hero = element("hero").checked ? painted.indexOf(HERO?.label) : -1;
  const fault = isAtFault() ? film.fault.cell : null;
  const cell = fault ?? followedCell() ?? (hero >= 0 ? scene.cellOf(hero) : null);
  if (cell) reveal(cell);
  const list = element("commands");
  const item = list.querySelector(".followed");
  if (item) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  else if (isAtFault()) list.scrollTop = list.scrollHeight;
}

// The browser's own zoom leaves the window its size in device pixels. The board then keeps its
// room, and so grows with the text instead of being squeezed into what is left.
function fit() {
  const size = [innerWidth, innerHeight].map((pixels) => pixels * devicePixelRatio);
  const same = (pixels, i) => Math.abs(pixels - room.window[i]) <= devicePixelRatio + room.ratio;
  if (!room || room.ratio === devicePixelRatio || !size.every(same)) {
    const { width, height } = element("stage").getBoundingClientRect();
    room = { width, height, window: size, ratio: devicePixelRatio };
  }
  layOut(scene, room, element("zoom").value / 100);
  draw();
  revealFocus();
}

// ---- Moving through the film

function seek(frame) {
  position = clamp(frame, scene.last);
  element("slider").value = position;
  element("step").value = scene.steps[position];
  if (followed) pointed = byKeys ? followedCell() : null; // so the readout stays with the unit
  draw();
  revealFocus();
  keepAddress();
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

// A scene's own speed, as the list of speeds spells it.
function usualSpeed() {
  const needed = Math.max(SPEED, scene.last / PATIENCE);
  return String(SPEEDS.find((speed) => speed >= needed) ?? SPEEDS.at(-1));
}

function showScene(index) {
  if (!film.scenes[index] || film.scenes[index] === scene) return;
  const isSpeedChosen = scene && element("speed").value !== usualSpeed();
  scene = film.scenes[index];
  if (!isSpeedChosen) element("speed").value = usualSpeed();
  scene.open();
  [position, pointed, followed] = [0, null, 0];
  element("map").selectedIndex = index;
  element("slider").max = scene.last;
  element("step").max = scene.lastStep;
  element("account").textContent = scene.account.join("\n");
  drawCharts(scene);
  fit();
  jump(0);
}

function goToFault() {
  showScene(film.fault.scene);
  jump(film.fault.frame);
}
