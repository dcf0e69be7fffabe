// The charts along the slider: each stacks a few amounts, over all the frames of a scene.
// The painter defines SERIES, the colour of each amount.

const CHART_POINTS = 600; // at most; about one for each pixel

// A frame at fault may come after the last step that was counted.
const amountAt = (scene, values, frame) => values[Math.min(scene.steps[frame], values.length - 1)];

function drawCharts(scene) {
  const count = Math.max(1, Math.min(scene.last, CHART_POINTS));
  const frames = Array.from({ length: count + 1 }, (_, i) => Math.round((i * scene.last) / count));
  const charts = Object.values(scene.charts);
  const areas = charts.flatMap((chart, row) => {
    let tops = frames.map(() => 0);
    const layers = Object.entries(chart).map(([name, values]) => {
      tops = tops.map((top, i) => top + amountAt(scene, values, frames[i]));
      return [name, tops];
    });
    const scale = 0.92 / Math.max(1, ...tops); // which leaves a gap between two charts
    return layers.reverse().map(([name, heights]) => {
      const outline = heights.map((height, i) => [i / count, row + 1 - height * scale]);
      const area = mark("area", `M0 ${row + 1} ${outline.join(" ")} 1 ${row + 1}z`);
      area.style.fill = SERIES[name];
      return area;
    });
  });
  element("chart").setAttribute("viewBox", `0 0 1 ${charts.length || 1}`);
  element("chart").replaceChildren(...areas, mark("now", ""));
}

// Moves the charts' line to a frame, and gives its amounts in their key.
function markCharts(scene, frame) {
  const charts = Object.entries(scene.charts);
  element("chart").lastChild.setAttribute("d", `M${frame / (scene.last || 1)} 0v${charts.length}`);
  const lines = charts.map(([title, chart]) => {
    const line = Object.assign(document.createElement("p"), { textContent: `${title}:` });
    for (const [name, values] of Object.entries(chart)) {
      const entry = document.createElement("span");
      entry.textContent = `${amountAt(scene, values, frame)} ${name}`;
      entry.style.borderColor = SERIES[name];
      line.append(" ", entry);
    }
    return line;
  });
  element("key").replaceChildren(...lines);
}

function frameUnder({ clientX }, scene) {
  const { left, width } = element("chart").getBoundingClientRect();
  return Math.round(((clientX - left) / width) * scene.last);
}
