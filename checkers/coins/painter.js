// Draws the labels of drawing.py.
const LEGEND =
  "Gold: coins. Grey: stones. Blue: the base. Green disc: a farmer and its load. " +
  "Red diamond: a tank and the stones under it.";
const SPEED = 10;
const FIRST_INDEX = 0;

const DIAMOND = [[0.5, 0.02], [0.98, 0.5], [0.5, 0.98], [0.02, 0.5]];

function paint(pen, label) {
  const [ground, unit] = label.split(":").reverse();
  const [kind, amount] = [ground[0], ground.slice(1)];
  const depth = Math.min(1, Math.log2(amount) / 9);
  const [background, ink] = {
    ".": ["#1e222b", ""],
    B: ["#1c64d1", "#ffffff"],
    $: [`hsl(44 90% ${82 - 34 * depth}%)`, "#3b2c00"],
    "#": [`hsl(220 8% ${46 - 20 * depth}%)`, "#c9ced8"],
  }[kind];
  pen.box(background, 0.03, 0.08);
  if (unit === "T") {
    pen.polygon("#e03131", DIAMOND);
    if (kind === "#") pen.text("#ffffff", amount, 0.32);
  } else if (unit) {
    pen.disc("#0b8a3e", 0.45);
    pen.text("#ffffff", unit.slice(1), 0.36);
  } else if (amount) {
    pen.text(ink, amount, 0.36);
  }
}
