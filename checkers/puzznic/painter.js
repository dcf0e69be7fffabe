// Draws the labels of drawing.py.
const LEGEND =
  "A piece shaped as an arrow is falling, and a burst is about to vanish. " +
  "The piece that just moved has a contrasting square, and a pointer that shows which way.";
const SPEED = 3;
const FIRST_INDEX = 1;
const HERO = null;
const SERIES = { left: "#4dabf7" };
const CHART_NOTE = "";

const COLOURS = [
  "#ff6b6b", "#4dabf7", "#69db7c", "#ffd43b", "#da77f2", "#ffa94d", "#3bc9db", "#faa2c1", "#b5835a",
];
const BURST = Array.from({ length: 20 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 0.3 : 0.5, (i * Math.PI) / 10];
  return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
});
const ARROW = [[0.2, 0.06], [0.8, 0.06], [0.8, 0.55], [0.96, 0.55], [0.5, 0.97], [0.04, 0.55], [0.2, 0.55]];

const POINTERS = {
  "<": [[0.2, 0.46], [0.33, 0.35], [0.33, 0.57]],
  ">": [[0.8, 0.46], [0.67, 0.35], [0.67, 0.57]],
};
const WORDS = { v: "falling", "*": "about to vanish", "<": "just moved left", ">": "just moved right" };

function describe([what, ...marks]) {
  const ground = { "#": "a wall", ".": "an empty cell" }[what];
  return ground ?? [`a piece of colour ${what}`, ...marks.map((mark) => WORDS[mark])].join(", ");
}

function paint(pen, label) {
  const [what, state] = label;
  if (what === "#") return pen.box(pen.wall, 0.02, 0.06);
  const pointer = POINTERS[label.at(-1)];
  pen.box(pointer ? pen.ink : pen.floor, 0.02);
  if (what === ".") return;
  const colour = COLOURS[what - 1];
  if (state === "*") pen.polygon(colour, BURST);
  else if (state === "v") pen.polygon(colour, ARROW);
  else pen.box(colour, 0.06, 0.14);
  if (pointer) pen.polygon("#14171d", pointer);
  pen.text("#14171d", what, 0.42, state === "v" ? 0.42 : 0.5);
}
