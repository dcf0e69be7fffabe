// Plays a film, and answers the controls. It knows no game's rules.

const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000]; // frames a second
const ZOOMS = [25, 50, 100, 150, 200, 300]; // per cent
const PATIENCE = 120; // seconds: a longer scene starts out faster than the game's SPEED
const TRAIL = 12; // moves drawn behind a followed unit
const ADDRESS_EVERY = 100; // milliseconds: browsers refuse to change the address more often

let film;
let scene;
let position = 0; // the frame on show
let pointed = null; // the cell under the pointer or the keyboard's cursor
let followed = 0; // a unit's number
let room = null; // the stage's size, and that of the window in which it was measured
let animation = null;
let addressTimer = null;

const clamp = (value, last) => Math.max(0, Math.min(last, value));
const sceneIndex = () => film.scenes.indexOf(scene);

// ---- Showing a frame

function draw() {
  const grid = scene.gridAt(position);
  const commands = scene.commandsAt(position);
  const track = scene.trackOf(followed, position).slice(-TRAIL - 1);
  const path = track.map(({ place }) => scene.cellOf(place));
  const atFault = film.fault?.scene === sceneIndex() && film.fault.frame === position;

  drawCells(scene, grid);
  const marks = commands.filter(({ source }) => source).map((c) => arrow(c.source, c.target));
  if (path.length) marks.unshift(trail(path), square("followed", path.at(-1)));
  if (pointed) marks.push(square("pointed", pointed));
  if (atFault && film.fault.cell) marks.push(square("fault", film.fault.cell));
  element("overlay").replaceChildren(...marks);

  const step = `${element("step-name").textContent} ${scene.steps[position]} of ${scene.lastStep}`;
  element("caption").textContent = `${step}${atFault ? ", the fault" : ""}: ${scene.captions[position]}`;
  element("caption").className = atFault ? "wrong" : "";
  element("readout").textContent = readOut(grid, pointed ?? path.at(-1));
  listCommands(commands, new Set(track.map(({ line }) => line)));
}

function readOut(grid, cell) {
  if (!cell) return followed ? `Unit ${followed} is not here yet` : "Point at a cell to read it";
  const place = scene.placeOf(cell);
  const [row, column] = cell.map((index) => index + FIRST_INDEX);
  const unit = scene.unitAt(place, position);
  return `Row ${row}, column ${column}: ${unit ? `unit ${unit}, ` : ""}${describe(grid[place], scene)}`;
}

function listCommands(commands, followedLines) {
  const items = commands.map(({ line, text }) =>
    Object.assign(document.createElement("li"), {
      textContent: `line ${line}: ${text}`,
      className: followedLines.has(line) ? "followed" : "",
    }),
  );
  element("commands").replaceChildren(...items);
}

function revealFollowed() {
  const move = scene.trackOf(followed, position).at(-1);
  if (move) reveal(scene.cellOf(move.place));
  const list = element("commands");
  const item = list.querySelector(".followed");
  if (item) list.scrollTop = item.offsetTop - list.clientHeight / 2;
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
}

// ---- Moving through the film

function seek(frame) {
  position = clamp(frame, scene.last);
  element("slider").value = position;
  element("step").value = scene.steps[position];
  draw();
  revealFollowed();
  addressTimer ??= setTimeout(writeAddress, ADDRESS_EVERY);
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
  if (!film.scenes[index] || film.scenes[index] === scene) return;
  scene = film.scenes[index];
  scene.open();
  [position, pointed, followed] = [0, null, 0];
  element("map").selectedIndex = index;
  element("slider").max = scene.last;
  element("step").max = scene.lastStep;
  fit();
  jump(0);
}

function goToFault() {
  showScene(film.fault.scene);
  jump(film.fault.frame);
  if (film.fault.cell) reveal(film.fault.cell);
}

// ---- The address keeps the place, as in #map=7&step=90&picture=2

function writeAddress() {
  addressTimer = null;
  const step = scene.steps[position];
  const picture = position - scene.firstFrameOf(step) + 1;
  const more = picture > 1 ? `&picture=${picture}` : "";
  history.replaceState(null, "", `#map=${sceneIndex() + 1}&step=${step}${more}`);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = (name, fallback) => parseInt(address.get(name), 10) || fallback;
  showScene(number("map", 0) - 1);
  jump(scene.firstFrameOf(number("step", 0)) + number("picture", 1) - 1);
}

// ---- The pointer and the keys

function point(cell) {
  if (String(cell) === String(pointed)) return;
  pointed = cell;
  draw();
}

// Follows the unit on a cell. No cell, no unit, or the same unit again ends the following.
function follow(cell) {
  const unit = cell ? scene.unitAt(scene.placeOf(cell), position) : 0;
  followed = unit === followed ? 0 : unit;
  draw();
  revealFollowed();
}

function moveCursor(down, right) {
  const [row, column] = pointed ?? [0, 0];
  point([clamp(row + down, scene.rows - 1), clamp(column + right, scene.columns - 1)]);
  reveal(pointed);
}

function changeSpeed(by) {
  element("speed").selectedIndex = clamp(element("speed").selectedIndex + by, SPEEDS.length - 1);
}

const back = () => jump(position - 1);
const forward = () => jump(position + 1);
const KEYS = {
  " ": togglePlay,
  ArrowLeft: back,
  ArrowRight: forward,
  ",": back,
  ".": forward,
  PageUp: () => jump(position - Math.ceil(scene.last / 20)),
  PageDown: () => jump(position + Math.ceil(scene.last / 20)),
  Home: () => jump(0),
  End: () => jump(scene.last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  "[": () => showScene(sceneIndex() - 1),
  "]": () => showScene(sceneIndex() + 1),
  Escape: () => follow(null),
};
const BOARD_KEYS = {
  ...KEYS,
  ArrowLeft: () => moveCursor(0, -1),
  ArrowRight: () => moveCursor(0, 1),
  ArrowUp: () => moveCursor(-1, 0),
  ArrowDown: () => moveCursor(1, 0),
  Enter: () => follow(pointed),
  " ": () => follow(pointed),
};

function onKey(event) {
  const { key, target } = event;
  const altGraph = "[]".includes(key); // some layouts type these with Ctrl and Alt
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !altGraph);
  const forControl = target.id === "step" || (key === " " && target.matches("button, select"));
  const action = (target.id === "board" ? BOARD_KEYS : KEYS)[key];
  if (shortcut || forControl || !action) return;
  event.preventDefault(); // or the control in focus would act on the key as well
  action();
}

// ---- Starting

function fillControls() {
  const fill = (id, values, name) => values.forEach((x) => element(id).add(new Option(name(x), x)));
  const length = ({ lastStep }) => `${lastStep} ${film.stepName}${lastStep === 1 ? "" : "s"}`;
  fill("speed", SPEEDS, (speed) => `${speed} a second`);
  fill("zoom", ZOOMS, (zoom) => `Zoom ${zoom}%`);
  fill("map", film.scenes.map((_, i) => i + 1), (i) => `Map ${i}: ${length(film.scenes[i - 1])}`);
  const needed = Math.max(SPEED, ...film.scenes.map(({ last }) => last / PATIENCE));
  element("speed").value = SPEEDS.find((speed) => speed >= needed) ?? SPEEDS.at(-1);
  element("zoom").value = 100;
  element("step-name").textContent = film.stepName.replace(/./, (first) => first.toUpperCase());
  element("legend").textContent = LEGEND;
  element("map").hidden = element("map-keys").hidden = film.scenes.length === 1;
  element("commands").hidden = film.commands.length === 0;
  element("fault").hidden = !film.fault;
}

function listen() {
  element("back").onclick = back;
  element("forward").onclick = forward;
  element("play").onclick = togglePlay;
  element("fault").onclick = goToFault;
  element("slider").oninput = ({ target }) => jump(Number(target.value));
  element("step").onfocus = pause;
  element("step").onchange = ({ target }) =>
    jump(target.value === "" ? position : scene.firstFrameOf(Number(target.value)));
  element("map").onchange = ({ target }) => showScene(target.selectedIndex);
  element("zoom").onchange = fit;
  Object.assign(element("board"), {
    onmousemove: (event) => point(cellUnder(event, scene)),
    onmouseleave: () => point(null),
    onmousedown: (event) => event.preventDefault(), // no focus, so the arrow keys still step
    onclick: (event) => follow(cellUnder(event, scene)),
    onfocus: () => {
      element("readout").setAttribute("aria-live", "polite");
      moveCursor(0, 0);
    },
    onblur: () => {
      element("readout").removeAttribute("aria-live");
      point(null);
    },
  });
  document.onkeydown = onKey;
  window.onresize = fit;
  window.onhashchange = readAddress;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", fit);
}

async function start() {
  film = await loadFilm(element("film").textContent);
  fillControls();
  listen();
  element("trouble").hidden = true;
  document.body.dataset.ready = "yes";
  showScene(film.fault?.scene ?? 0);
  if (location.hash) readAddress();
  else if (film.fault && film.opensAtFault) goToFault();
}

start().catch((error) => {
  delete document.body.dataset.ready;
  Object.assign(element("trouble"), {
    hidden: false,
    className: "wrong",
    textContent: `The replay cannot load: the file is damaged, or the browser is too old (${error}).`,
  });
});
