// Answers the pointer, the keys and the controls, and starts the page.

const ZOOMS = [FIT, 25, 50, 100, 150, 200, 300]; // per cent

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
  revealFocus();
  keepAddress();
}

function moveCursor(down, right) {
  const [row, column] = pointed ?? [0, 0];
  point([clamp(row + down, scene.rows - 1), clamp(column + right, scene.columns - 1)]);
  reveal(pointed);
}

function scrub(event) {
  if (element("figures").hasPointerCapture(event.pointerId)) jump(frameUnder(event, scene));
}

function changeSpeed(by) {
  element("speed").selectedIndex = clamp(element("speed").selectedIndex + by, SPEEDS.length - 1);
  keepAddress();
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
const BOARD_KEYS = { ...KEYS, Enter: () => follow(pointed) };
const CURSOR_KEYS = {
  ...BOARD_KEYS,
  ArrowLeft: () => moveCursor(0, -1),
  ArrowRight: () => moveCursor(0, 1),
  ArrowUp: () => moveCursor(-1, 0),
  ArrowDown: () => moveCursor(1, 0),
};

function onKey(event) {
  const { key } = event;
  // Leaving the field enters a typed step, and gives the keys back to the page.
  if (event.target.id === "step" && ["Enter", " "].includes(key)) element("slider").focus();
  const target = document.activeElement;
  const altGraph = "[]".includes(key); // some layouts type these with Ctrl and Alt
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !altGraph);
  const forControl = target.id === "step" || (key === " " && target.matches("button, select, #hero"));
  const action = (target.id !== "board" ? KEYS : byKeys ? CURSOR_KEYS : BOARD_KEYS)[key];
  if (shortcut || forControl || !action) return;
  event.preventDefault(); // or the control in focus would act on the key as well
  action();
}

// ---- Starting

function fillControls() {
  const fill = (id, values, name) => values.forEach((x) => element(id).add(new Option(name(x), x)));
  const length = ({ lastStep }) => `${lastStep} ${film.stepName}${lastStep === 1 ? "" : "s"}`;
  fill("speed", SPEEDS, (speed) => `${speed} a second`);
  fill("zoom", ZOOMS, (zoom) => (zoom === FIT ? "Zoom to fit" : `Zoom ${zoom}%`));
  fill("map", film.scenes.map((_, i) => i + 1), (i) => `Map ${i}: ${length(film.scenes[i - 1])}`);
  element("zoom").value = FIT;
  element("hero-name").textContent = `Follow ${HERO?.name}`;
  element("hero").parentNode.hidden = !HERO;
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
  element("speed").onchange = keepAddress;
  element("zoom").onchange = () => {
    fit();
    keepAddress();
  };
  element("hero").onchange = revealFocus;
  Object.assign(element("figures"), {
    onpointerdown: (event) => element("figures").setPointerCapture(event.pointerId),
    onpointermove: scrub,
    onpointerup: scrub, // and not down, where a finger may yet scroll the page
  });
  Object.assign(element("board"), {
    onmousemove: (event) => point(cellUnder(event, scene)),
    onmouseleave: () => point(null),
    onmousedown: (event) => {
      event.preventDefault();
      element("board").focus({ preventScroll: true });
      byKeys = false; // after a click the arrow keys still step
      point(cellUnder(event, scene));
    },
    onclick: (event) => follow(cellUnder(event, scene)),
    onfocus: () => {
      element("readout").setAttribute("aria-live", "polite");
      byKeys = true;
      point(pointed ?? followedCell() ?? [0, 0]);
    },
    onblur: () => {
      element("readout").removeAttribute("aria-live");
      byKeys = false;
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
  if (cellSize < MIN_CELL_WITH_TEXT) {
    element("zoom").value = 100;
    fit();
  }
  if (film.fault && film.opensAtFault) goToFault();
  opening = view();
  if (location.hash) readAddress();
}

start().catch((error) => {
  delete document.body.dataset.ready;
  Object.assign(element("trouble"), {
    hidden: false,
    className: "wrong",
    textContent: `The replay cannot load: the file is damaged, or the browser is too old (${error}).`,
  });
});
