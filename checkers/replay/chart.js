// The charts along the slider: each stacks a few amounts, over all the frames of a scene.
// The painter defines SERIES, the colour of each amount, and CHART_NOTE, which explains them.

const CHART_POINTS = 600; // at most; about one for each pixel

// A last frame that only shows a fault may have no amounts of its own.
const amountAt = (values, frame) => values[Math.min(frame, values.length - 1)];

// The amounts from the first up to each one, added together, at these frames.
function stacked(chart, frames) {
  let tops = frames.map(() => 0);
  return Object.entries(chart).map(([name, values]) => {
    tops = tops.map((top, i) => top + amountAt(values, frames[i]));
    return { name, tops };
  });
}

function figureOf(title, chart, last) {
  const count = Math.max(1, Math.min(last, CHART_POINTS));
  const frames = Array.from({ length: count + 1 }, (_, i) => Math.round((i * last) / count));
  const totals = stacked(chart, Array.from({ length: last + 1 }, (_, frame) => frame)).at(-1).tops;
  const highest = totals.reduce((a, b) => Math.max(a, b), 1);
  const areas = stacked(chart, frames).map(({ name, tops }) => {
    const outline = tops.map((top, i) => [i / count, 1 - top / highest]);
    const area = mark("area", `M0 1 ${outline.join(" ")} 1 1z`);
    area.style.fill = SERIES[name];
    return area;
  });
  const figure = element("figure").content.firstElementChild.cloneNode(true);
  figure.querySelector("svg").append(...areas.reverse(), mark("now", ""));
  const key = figure.querySelector("figcaption");
  key.append(`${title} (scale 0 to ${highest}):`);
  for (const name in chart) {
    const entry = document.createElement("span");
    entry.style.borderColor = SERIES[name];
    key.append(" ", entry);
  }
  return figure;
}

function drawCharts(scene) {
  const charts = Object.entries(scene.charts);
  element("figures").replaceChildren(...charts.map(([title, x]) => figureOf(title, x, scene.last)));
  element("first-step").textContent = `${element("step-name").textContent} 0`;
  element("chart-note").textContent = CHART_NOTE;
  element("last-step").textContent = scene.lastStep;
  element("charts").hidden = charts.length === 0;
}

// Moves each chart's line to a frame, and gives the amounts there in its key.
function markCharts(scene, frame) {
  Object.values(scene.charts).forEach((chart, row) => {
    const figure = element("figures").children[row];
    figure.querySelector(".now").setAttribute("d", `M${frame / (scene.last || 1)} 0v1`);
    const entries = figure.querySelectorAll("span");
    Object.entries(chart).forEach(([name, values], i) => {
      entries[i].textContent = `${amountAt(values, frame)} ${name}`;
    });
  });
}

function frameUnder({ clientX }, scene) {
  const { left, width } = element("figures").getBoundingClientRect();
  return Math.round(((clientX - left) / width) * scene.last);
}
