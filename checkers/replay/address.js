// The address keeps the view, as in #map=7&step=90&picture=2&unit=3&speed=30&zoom=200.
// It stays bare while the view is the one that the page opens with. So a page that is written
// again and reloaded opens at its new fault.

const ADDRESS_EVERY = 100; // milliseconds: browsers refuse to change the address more often
const SETTINGS = ["speed", "zoom"]; // the lists whose choice is kept

let addressTimer = null;
let opening = null; // the first view

function view() {
  const step = scene.steps[position];
  return {
    map: sceneIndex() + 1,
    step,
    picture: position - scene.firstFrameOf(step) + 1,
    unit: followed,
    ...Object.fromEntries(SETTINGS.map((id) => [id, element(id).value])),
  };
}

const usualView = () => ({ ...opening, speed: usualSpeed() });

function keepAddress() {
  addressTimer ??= setTimeout(writeAddress, ADDRESS_EVERY);
}

function writeAddress() {
  addressTimer = null;
  const now = Object.entries(view());
  const implied = { ...usualView(), map: null, step: null, picture: 1 };
  const fields = new URLSearchParams(now.filter(([name, value]) => value !== implied[name]));
  const hash = now.every(([name, value]) => value === opening[name]) ? "" : `#${fields}`;
  if (hash !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + hash);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = (name, fallback) => parseInt(address.get(name), 10) || fallback;
  showScene(number("map", 0) - 1);
  for (const id of SETTINGS) {
    element(id).value = address.get(id);
    if (element(id).selectedIndex < 0) element(id).value = usualView()[id];
  }
  followed = scene.tracks[number("unit", 0) - 1] ? number("unit", 0) : 0;
  fit();
  jump(scene.firstFrameOf(number("step", 0)) + number("picture", 1) - 1);
}
