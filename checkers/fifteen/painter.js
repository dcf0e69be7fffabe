// Draws the labels of drawing.py.
const LEGEND = "A tile's hue shows its home row, and its lightness its home column.";
const SPEED = 10;
const FIRST_INDEX = 1;
const HERO = { label: ".", name: "the blank" };
const SERIES = { "to go": "#4dabf7" };
const CHART_NOTE = "The tiles' total distance from home.";

const home = (label, columns) => [Math.floor((label - 1) / columns), (label - 1) % columns];

function describe(label, { columns }) {
  if (label === ".") return "the blank";
  const [row, column] = home(label, columns);
  return `tile ${label}, whose home is row ${row + 1}, column ${column + 1}`;
}

function paint(pen, label, { rows, columns }) {
  if (label === ".") return;
  const [homeRow, homeColumn] = home(label, columns);
  const hue = (300 * homeRow) / rows;
  const lightness = 63 + (27 * homeColumn) / columns;
  pen.box(`hsl(${hue} 75% ${lightness}%)`, 0.03, 0.1);
  pen.text("#14171d", label, 0.42);
}
