// Draws the labels of drawing.py.
const LEGEND = "An arrow marks a falling piece, and a burst one that is about to vanish.";
const SPEED = 3;
const FIRST_INDEX = 1;

const COLOURS = [
  "#ff6b6b", "#4dabf7", "#69db7c", "#ffd43b", "#da77f2", "#ffa94d", "#3bc9db", "#faa2c1", "#ced4da",
];
const BURST = Array.from({ length: 20 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 0.3 : 0.5, (i * Math.PI) / 10];
  return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
});
const ARROW = [[0.2, 0.06], [0.8, 0.06], [0.8, 0.55], [0.96, 0.55], [0.5, 0.97], [0.04, 0.55], [0.2, 0.55]];

function paint(pen, label) {
  const [what, state] = label;
  if (what === "#") return pen.box("#4a5262", 0.02, 0.06);
  pen.box("#1e222b", 0.02);
  if (what === ".") return;
  const colour = COLOURS[what - 1];
  if (state === "*") pen.polygon(colour, BURST);
  else if (state === "v") pen.polygon(colour, ARROW);
  else pen.box(colour, 0.06, 0.14);
  pen.text("#14171d", what, 0.42, state === "v" ? 0.42 : 0.5);
}
