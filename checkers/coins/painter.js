// Draws the labels of drawing.py.
const LEGEND =
  "Gold: coins. Grey: stones. Blue: the base. Green disc: a farmer and its load. " +
  "Red diamond: a tank and the stones under it. Arrowheads: the round's moves. " +
  "A pale unit with a marked corner was idle in this round. " +
  "Click a unit, or press Enter on it, to follow it; Escape lets go.";
const SPEED = 10;
const FIRST_INDEX = 0;
const HERO = null;
const SERIES = {
  mining: "#0b8a3e", digging: "#e03131", walking: "#74c0fc", waiting: "#da77f2", parked: "#868e96",
  left: "#f5c542", carried: "#e8590c", delivered: "#1c64d1",
};
const CHART_NOTE = "Waiting: idle, with a load or work to come. Parked: idle for good.";

const DIAMOND = [[0.5, 0.02], [0.98, 0.5], [0.5, 0.98], [0.02, 0.5]];
const CORNER = [[0.03, 0.03], [0.36, 0.03], [0.03, 0.36]];

function parts(label) {
  const [ground, unit] = label.split(":").reverse();
  return { unit: unit?.replace("z", ""), idle: unit?.endsWith("z"), kind: ground[0], amount: ground.slice(1) };
}

function describe(label) {
  const { unit, idle, kind, amount } = parts(label);
  const count = (noun) => `${amount} ${noun}${amount === "1" ? "" : "s"}`;
  const ground = {
    ".": "an empty cell",
    B: `the base with ${count("coin")}`,
    $: count("coin"),
    "#": count("stone"),
  }[kind];
  if (!unit) return ground;
  return `${unit === "T" ? "a tank" : `a farmer carrying ${unit.slice(1)}`}, on ${ground}${idle ? ", idle" : ""}`;
}

function paint(pen, label) {
  const { unit, idle, kind, amount } = parts(label);
  const depth = Math.min(1, Math.log2(amount) / 9);
  const [background, ink] = {
    ".": [pen.floor, ""],
    B: ["#1c64d1", "#ffffff"],
    $: [`hsl(44 90% ${82 - 34 * depth}%)`, "#3b2c00"],
    "#": [`hsl(220 8% ${46 - 20 * depth}%)`, "#ffffff"],
  }[kind];
  pen.box(background, 0.03, 0.08);
  if (unit === "T") {
    pen.polygon(idle ? "#b98585" : "#e03131", DIAMOND);
    if (kind === "#") pen.text("#ffffff", amount, 0.32);
  } else if (unit) {
    pen.disc(idle ? "#6b8f78" : "#0b8a3e", 0.45);
    pen.text("#ffffff", unit.slice(1), 0.36);
  } else if (amount) {
    pen.text(ink, amount, 0.36);
  }
  if (idle) pen.polygon(pen.ink, CORNER);
}
