// The film that page.py packed: grids of labels that a simulator recorded, and the commands between.

const SNAPSHOT_EVERY = 512; // a seek applies at most this many frames

async function loadFilm(text) {
  const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const film = await new Response(stream).json();
  film.scenes = film.scenes.map((packed) => new Scene(packed, film.commands));
  return film;
}

function runningSums(differences) {
  let sum = 0;
  return differences.map((difference) => (sum += difference));
}

// The replay of one board. A place is row * columns + column.
class Scene {
  constructor(packed, knownCommands) {
    Object.assign(this, packed, { knownCommands });
    this.steps = runningSums(packed.steps);
    for (const chart of Object.values(this.charts)) {
      for (const name in chart) chart[name] = runningSums(chart[name]);
    }
    this.last = this.steps.length - 1;
    this.lastStep = this.steps[this.last];
  }

  // Prepares the scene for seeking, when it is first shown.
  open() {
    if (this.snapshots) return;
    this.snapshots = [];
    this.lines = runningSums(this.lines);
    this.commandsBefore = runningSums([0, ...this.commands.map((some) => some.length)]);
    this.tracks = []; // for each unit, in order of arrival: the frame, line and place of each move
    const [grid, trackAt] = [[], []];
    for (let frame = 0; frame <= this.last; frame++) {
      this.apply(grid, frame);
      if (frame % SNAPSHOT_EVERY === 0) this.snapshots.push(grid.slice());
      for (const { line, source, target } of this.commandsAt(frame)) {
        if (!target) continue;
        if (!source) this.tracks.push([]);
        const place = this.placeOf(target);
        trackAt[place] = source ? trackAt[this.placeOf(source)] : this.tracks.at(-1);
        trackAt[place].push({ frame, line, place });
      }
    }
  }

  placeOf([row, column]) {
    return row * this.columns + column;
  }

  cellOf(place) {
    return [Math.floor(place / this.columns), place % this.columns];
  }

  apply(grid, frame) {
    runningSums(this.places[frame]).forEach((place, i) => (grid[place] = this.labels[frame][i]));
  }

  gridAt(frame) {
    const snapshot = Math.floor(frame / SNAPSHOT_EVERY);
    const grid = this.snapshots[snapshot].slice();
    for (let next = snapshot * SNAPSHOT_EVERY + 1; next <= frame; next++) this.apply(grid, next);
    return grid;
  }

  commandsAt(frame) {
    return this.commands[frame].map((index, i) => {
      const [text, source, target] = this.knownCommands[index];
      return { line: this.lines[this.commandsBefore[frame] + i], text, source, target };
    });
  }

  // A unit's arrival and moves up to this frame. Units count from 1, and 0 is none.
  trackOf(unit, frame) {
    return (this.tracks[unit - 1] ?? []).filter((move) => move.frame <= frame);
  }

  unitAt(place, frame) {
    const there = (track) => track.findLast((move) => move.frame <= frame)?.place === place;
    return this.tracks.findIndex(there) + 1;
  }

  // A step may have several frames. One beyond either end means that end.
  firstFrameOf(step) {
    return this.steps.indexOf(Math.max(0, Math.min(this.lastStep, Math.floor(step))));
  }
}
