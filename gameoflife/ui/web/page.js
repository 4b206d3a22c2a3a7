// Shows the server's state, and tells it what the user wants. Life itself stays in Python.

import { cellUnder, drawCells, drawNeighbours, line } from "./board.js";
import { $, Refusal, ask, dismiss, inTurn, say } from "./link.js";

const NEW_GAMES = ["pattern", "open", "again", "randomise", "clear", "back"];

let state; // the last one that the server sent
let pointed = null; // [row, column] in the frame
let stroke = null; // during a drag: whether it draws live cells
let playing = null; // a token for the current run of setPlaying

// Requests

// A message stays until a request on the same topic succeeds. A new game ends most others too, but
// not a refusal of something typed: leaving its box may be what caused that refusal.
function post(topic, path, type, body) {
  return inTurn(async () => {
    try {
      const { warning, ...latest } = await ask(path, { method: "POST", headers: { "Content-Type": type }, body });
      if (NEW_GAMES.includes(topic)) dismiss(["rule", "boundary"]);
      say(topic);
      if (warning) say("warning", warning);
      await draw(latest);
    } catch (error) {
      if (error instanceof Refusal) say(topic, `${error.message.replace(/\.$/, "")}. Nothing was changed`);
      if (state) drawControls();
      throw error;
    }
  });
}

function act(request) {
  return post(request.do, "action", "application/json", JSON.stringify(request));
}

function open(file) {
  if (!file || !state) return;
  if (file.size > state.largestFile) return say("open", `the file ${file.name} is over the limit of ${$("largest-file").textContent}`);
  setPlaying(false);
  const unreadable = () => say("open", `the file ${file.name} cannot be read`);
  const send = (bytes) => post("open", `open?name=${encodeURIComponent(file.name)}`, "application/octet-stream", bytes);
  file.arrayBuffer().then(send, unreadable);
}

// Another tab may have changed the world. After a failure, the server may be a new one.
async function poll(needsChoices) {
  const succeeded = await inTurn(async () => {
    if (needsChoices) drawChoices(await ask("choices"));
    const latest = await ask("state");
    if (needsChoices || JSON.stringify(latest) !== JSON.stringify(state)) await draw(latest);
  });
  setTimeout(poll, 1000, !succeeded);
}

// Showing the state

function drawChoices(lists) {
  for (const [id, choices] of Object.entries(lists)) {
    const options = Object.entries(choices).map(([value, name]) => new Option(name, value));
    $(id).replaceChildren(...$(id).querySelectorAll("option:disabled[value='']"), ...options);
  }
}

async function draw(latest) {
  state = latest;
  drawCells(state);
  $("title").textContent = `: ${state.title}`;
  $("generation").textContent = state.generation;
  $("population").textContent = state.population;
  $("in-view").textContent = state.inView < state.population ? `(${state.inView} in view)` : "";
  $("largest-file").textContent = `${state.largestFile / 2 ** 20} MB`;
  $("solution").hidden = !state.solution;
  $("verdict").textContent = `${state.solution}: ${verdict(state.wrongCount)}`;
  drawControls();
  await drawPointed();
}

function verdict(wrongCount) {
  if (wrongCount === null) return "press Step";
  if (wrongCount === 0) return "this step is right";
  return wrongCount === 1 ? "1 cell is wrong" : `${wrongCount} cells are wrong`;
}

function drawControls() {
  for (const [id, value] of [["pattern", state.title], ["boundary", state.boundary], ["rule", state.rule]]) {
    const known = [...$(id).options].some((option) => option.value === value) ? value : "";
    if ($(id).value !== known) $(id).value = known;
  }
  for (const [id, value] of [["size", state.size], ["notation", state.rule]]) {
    if (document.activeElement !== $(id)) $(id).value = value; // Let them finish typing.
  }
  $("size").disabled = !state.size;
  $("follow").checked = state.following;
  $("follow").disabled = state.showsAll;
  $("back").setAttribute("aria-disabled", !state.canGoBack);
}

async function drawPointed() {
  const cell = isCell(pointed) ? pointed : null;
  const seen = cell && (await ask(`cell?row=${cell[0]}&column=${cell[1]}`));
  let hint = "Point at a cell to see its eight neighbours, and what the rule will do to it.";
  if (state.wrongCount) hint = "Point at a cell with a red cross to see what should have happened to it.";
  if (state.scale > 1) hint = `Each square is ${state.scale} by ${state.scale} cells. Zoom in to point or draw.`;
  $("sentence").textContent = seen ? seen.sentence : hint;
  drawNeighbours(cell, seen);
}

// Pointing and drawing

function inFrame(square) {
  if (!state || !square) return false;
  const [row, column] = square;
  return row >= 0 && row < state.rows && column >= 0 && column < state.columns;
}

const isCell = (square) => inFrame(square) && state.scale === 1;

function point(cell) {
  if (`${cell}` === `${pointed}`) return;
  pointed = cell;
  inTurn(() => cell === pointed && drawPointed());
}

$("board").onpointerdown = (event) => {
  const cell = cellUnder(event);
  // A finger cannot hover. So its first tap on a cell only points.
  const onlyPoints = event.pointerType === "touch" && `${cell}` !== `${pointed}`;
  point(cell);
  if (event.button !== 0 || onlyPoints || !isCell(cell)) return;
  stroke = !state.live.some((live) => `${live}` === `${cell}`);
  act({ do: "draw", cells: [cell], alive: stroke });
};
$("board").onpointermove = (event) => {
  const cell = cellUnder(event);
  const cells = stroke !== null && pointed ? line(pointed, cell).filter(isCell) : [];
  if (cells.length) act({ do: "draw", cells, alive: stroke, continues: true });
  point(cell);
  // Keys go to the grid while it is pointed at, unless someone is in the middle of typing.
  if (!document.activeElement.dataset.typing) $("board").focus({ preventScroll: true, focusVisible: false });
};
window.onpointerup = window.onpointercancel = () => (stroke = null);
$("board").onpointerleave = (event) => {
  if (event.pointerType !== "touch") point(null);
};
$("board").addEventListener("focus", () => point(pointed ?? [0, 0]));

$("board").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const here = inFrame(pointed) ? pointed : null;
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
    Enter: () => isCell(here) && act({ do: "toggle", cell: here }),
    " ": () => $("play").click(),
    n: () => $("step").click(),
    b: () => $("back").click(),
    "+": () => act({ do: "zoom", closer: true, at: here }),
    "-": () => act({ do: "zoom", closer: false, at: null }),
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
    const succeeded = await act({ do: "step" });
    const mustStop = !succeeded || (state.wrongCount > 0 && $("stop-when-wrong").checked);
    if (mustStop && playing === token) setPlaying(false);
    await pause;
  }
}

$("play").onclick = () => setPlaying(!playing);
for (const id of ["step", "back", "again", "clear", "randomise"]) {
  $(id).onclick = () => {
    setPlaying(false);
    act({ do: id });
  };
}
$("pattern").onchange = () => act({ do: "pattern", name: $("pattern").value });
$("boundary").onchange = () => act({ do: "boundary", name: $("boundary").value, size: "" });
$("size").onchange = () => act({ do: "boundary", name: $("boundary").value, size: $("size").value });
$("rule").onchange = $("notation").onchange = (event) => act({ do: "rule", name: event.target.value });
for (const box of [$("size"), $("notation")]) {
  box.oninput = () => (box.dataset.typing = "yes");
  box.addEventListener("change", () => delete box.dataset.typing);
  box.onblur = () => inTurn(drawControls);
}

$("fit").onclick = () => act({ do: "fit" });
$("zoom-in").onclick = () => act({ do: "zoom", closer: true, at: null });
$("zoom-out").onclick = () => act({ do: "zoom", closer: false, at: null });
$("follow").onchange = () => act({ do: "follow", on: $("follow").checked });

$("file").onchange = () => {
  open($("file").files[0]);
  $("file").value = ""; // So that the same file can be chosen again.
};
window.ondragover = (event) => event.preventDefault();
window.ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length > 1) say("open", "drop one file at a time");
  else open(event.dataTransfer.files[0]);
};
$("download").onclick = () => say("download", state.loss && `the file has the cells, but ${state.loss}`);

$("dismiss").onclick = () => dismiss();
window.onkeydown = (event) => {
  if (event.key === "Escape") dismiss();
};

$("speed").oninput = () => ($("pace").textContent = sessionStorage.speed = $("speed").value);
window.onpageshow = () => {
  $("speed").value = sessionStorage.speed ?? $("speed").value;
  $("speed").oninput();
};

poll(true);
