// Draws what the server sends, and tells it what the user wants. Life itself stays in Python.

const $ = (id) => document.getElementById(id);
const HINT = "Point at a cell to see its eight neighbours, and what the rule will do to it.";

let state; // the server's last word
let pointed = null; // [row, column] in the frame
let stroke = null; // while the mouse is down: whether it draws live cells
let playing = null; // a token for the current run of play()
let queue = Promise.resolve();

// Talking to the server

async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("the server has stopped; run gameoflife serve again");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// One request at a time, so that answers arrive in order.
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    setPlaying(false);
    $("message").textContent = `Nothing was changed. ${error.message[0].toUpperCase()}${error.message.slice(1)}.`;
    if (state) drawControls();
  });
  return queue;
}

function act(request) {
  const headers = { "Content-Type": "application/json" };
  return inTurn(async () => {
    await draw(await ask("action", { method: "POST", headers, body: JSON.stringify(request) }));
    $("message").textContent = "";
  });
}

// Another tab may have changed the world.
async function poll() {
  await inTurn(async () => {
    const latest = await ask("state");
    if (JSON.stringify(latest) !== JSON.stringify(state)) await draw(latest);
  });
  setTimeout(poll, 1000);
}

// Drawing

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

function mark([row, column], kind, alive, label = "") {
  const size = Math.min(0.7, 1.4 / (label.length || 1));
  return svg(
    "g",
    { class: `mark ${kind} ${alive ? "alive" : ""}`, "data-cell": `${row},${column}` },
    svg("rect", { x: column + 0.06, y: row + 0.06, width: 0.88, height: 0.88, rx: 0.12 }),
    svg("text", { x: column + 0.5, y: row + 0.5, "font-size": size }, label),
  );
}

async function draw(latest) {
  state = latest;
  const { rows, columns, live } = state;
  // One cell of margin, for what is seen beyond the edge.
  set($("board"), { viewBox: `-1.1 -1.1 ${columns + 2.2} ${rows + 2.2}` });
  set($("ground"), { width: columns, height: rows });
  set($("grid"), { width: columns, height: rows, class: state.showsAll ? "whole" : "" });
  set($("live"), { d: live.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("") });
  $("generation").textContent = state.generation;
  $("population").textContent = state.population;
  $("in-view").textContent = live.length < state.population ? `(${live.length} in view)` : "";
  drawControls();
  await drawPointed();
}

function drawControls() {
  $("boundary").value = state.boundary;
  $("rule").value = state.rule;
  if ($("rule").selectedIndex < 0) $("rule").value = "";
  for (const [id, value] of [["size", state.size], ["notation", state.rule]]) {
    if (document.activeElement !== $(id)) $(id).value = value; // Let them finish typing.
  }
  $("size").disabled = !state.size;
  $("follow").checked = state.following;
  $("follow").disabled = state.showsAll;
  $("back").setAttribute("aria-disabled", !state.canGoBack);
}

async function drawPointed() {
  const cell = pointed && inFrame(pointed) ? pointed : null;
  const seen = cell && (await ask(`cell?row=${cell[0]}&column=${cell[1]}`));
  $("sentence").textContent = seen ? seen.sentence : HINT;
  $("marks").replaceChildren();
  $("close-up").replaceChildren();
  if (!seen) return;

  $("marks").append(mark(cell, "centre", seen.alive));
  $("close-up").append(mark([1, 1], "centre", seen.alive));
  const numbers = {}; // One place can be seen in several directions.
  seen.neighbours.forEach(({ at, place, alive }, index) => {
    const label = place ? `${index + 1}` : "×";
    const kind = `${at}` === `${place}` ? "lit" : "beyond";
    $("close-up").append(mark([at[0] - cell[0] + 1, at[1] - cell[1] + 1], kind, alive, label));
    if (kind === "beyond") $("marks").append(mark(at, kind, alive, label));
    if (!place) return;
    numbers[place] = (numbers[place] ?? "") + label;
    $("marks").querySelector(`.lit[data-cell="${place}"]`)?.remove();
    $("marks").append(mark(place, "lit", alive, numbers[place]));
  });
}

// Pointing and painting

const inFrame = ([row, column]) => row >= 0 && row < state.rows && column >= 0 && column < state.columns;

function point(cell) {
  if (`${cell}` === `${pointed}`) return;
  pointed = cell;
  inTurn(() => cell === pointed && drawPointed());
}

function cellUnder(event) {
  const toCells = $("board").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toCells);
  return [Math.floor(y), Math.floor(x)];
}

// A quick hand skips cells between two events.
function line(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (step, axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, n) => [along(n + 1, 0), along(n + 1, 1)]);
}

$("board").onpointerdown = (event) => {
  const cell = cellUnder(event);
  if (event.button !== 0 || !inFrame(cell)) return;
  stroke = !state.live.some((live) => `${live}` === `${cell}`);
  point(cell);
  act({ do: "draw", cells: [cell], alive: stroke });
};
$("board").onpointermove = (event) => {
  const cell = cellUnder(event);
  const cells = stroke !== null && pointed ? line(pointed, cell).filter(inFrame) : [];
  if (cells.length) act({ do: "draw", cells, alive: stroke });
  point(cell);
};
window.onpointerup = window.onpointercancel = () => (stroke = null);
$("board").onpointerleave = () => point(null);

$("board").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const here = pointed && inFrame(pointed) ? pointed : null;
  const move = (by) => {
    const next = here ? [here[0] + by[0], here[1] + by[1]] : [0, 0];
    if (inFrame(next)) point(next);
    else if (!state.showsAll) act({ do: "pan", by });
  };
  const action = {
    ArrowUp: () => move([-1, 0]),
    ArrowDown: () => move([1, 0]),
    ArrowLeft: () => move([0, -1]),
    ArrowRight: () => move([0, 1]),
    Enter: () => here && act({ do: "toggle", cell: here }),
    " ": () => $("play").click(),
    n: () => $("step").click(),
    b: () => $("back").click(),
  }[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (action) event.preventDefault();
  action?.();
};

// Controls

async function setPlaying(on) {
  const token = (playing = on ? {} : null);
  $("play").textContent = on ? "Pause" : "Play";
  $("sentence").setAttribute("aria-live", on ? "off" : "polite");
  while (on && playing === token) {
    const pause = new Promise((resolve) => setTimeout(resolve, 1000 / $("speed").value));
    await Promise.all([act({ do: "step" }), pause]);
  }
}

$("play").onclick = () => setPlaying(!playing);
for (const id of ["step", "back", "clear", "randomise"]) {
  $(id).onclick = () => {
    setPlaying(false);
    act({ do: id });
  };
}
$("pattern").onchange = $("again").onclick = () => {
  $("again").disabled = false;
  act({ do: "pattern", name: $("pattern").value });
};
$("boundary").onchange = () => act({ do: "boundary", name: $("boundary").value, size: "" });
$("size").onchange = () => act({ do: "boundary", name: state.boundary, size: $("size").value });
$("rule").onchange = $("notation").onchange = (event) => act({ do: "rule", name: event.target.value });
$("follow").onchange = () => act({ do: "follow", on: $("follow").checked });
$("speed").oninput = () => ($("pace").textContent = $("speed").value);
$("download").onclick = () => {
  if (state.loss) $("message").textContent = `The file has the cells, but ${state.loss}.`;
};

$("speed").oninput();
inTurn(async () => {
  for (const [id, choices] of Object.entries(await ask("choices"))) {
    for (const [value, name] of Object.entries(choices)) $(id).add(new Option(name, value));
  }
});
poll();
