// Shows the state, and turns the controls into requests.

import { drawCells } from "./board.js";
import { act, choices, play, poll, state, step, subscribe, unanswered, upload } from "./game.js";
import { inTurn, runningUntil } from "./link.js";
import { $, say } from "./notice.js";
import { drawPointed } from "./pointing.js";

let listed; // the choices that the lists hold
let editing = null; // the control that someone is in the middle of using

// Showing the state

function drawChoices(lists) {
  listed = lists;
  for (const [id, choices] of Object.entries(lists)) {
    const options = Object.entries(choices).map(([value, name]) => new Option(name, value));
    $(id).replaceChildren(...$(id).querySelectorAll("option:disabled[value='']"), ...options);
  }
}

async function draw() {
  if (choices !== listed) drawChoices(choices);
  drawCells(state);
  $("title").textContent = `: ${state.title}`;
  $("generation").textContent = state.generation;
  $("population").textContent = state.population;
  $("in-view").textContent = state.inView < state.population ? `(${state.inView} in view)` : "";
  $("pace").textContent = state.speed;
  $("largest-file").textContent = `${state.largestFile / 2 ** 20} MB`;
  $("solution").hidden = !state.solution;
  drawVerdict();
  drawControls();
  await drawPointed();
}

function drawVerdict() {
  if (!state) return;
  const given = state.given ? `, given ${state.given}` : "";
  $("verdict").textContent = `${state.solution}${given}: ${verdict(state)}`;
}

function verdict({ failure, wrongCount, wrongInView }) {
  if (runningUntil === Infinity) return "running…";
  if (failure) return "the next step failed";
  if (wrongCount === null) return "press Step";
  if (wrongCount === 0) return "this step is right";
  const count = wrongCount === 1 ? "1 cell is wrong" : `${wrongCount} cells are wrong`;
  return wrongInView < wrongCount ? `${count} (${wrongInView} in view)` : count;
}

function drawControls() {
  if (unanswered) return; // They show what was asked for, until the answer comes.
  const { title, boundary, size, rule } = state;
  for (const [id, value] of Object.entries({ pattern: title, boundary, size, rule, notation: rule })) {
    drawValue($(id), value);
  }
  drawPlay(state.playing);
  $("speed").value = state.speed;
  $("stop-when-wrong").checked = state.stopsWhenWrong;
  $("size").disabled = !state.size;
  $("follow").checked = state.following;
  $("follow").disabled = state.showsAll;
  $("back").setAttribute("aria-disabled", !state.canGoBack);
}

// A control that is in use is left alone, unless the world has changed under it.
function drawValue(control, value) {
  if (control === editing && value === control.dataset.value) return;
  control.dataset.value = value;
  const isMissing = control.options && ![...control.options].some((option) => option.value === value);
  const shown = isMissing ? "" : value;
  if (control.value !== shown) control.value = shown;
}

function drawPlay(isPlaying) {
  $("play").textContent = isPlaying ? "Pause" : "Play";
  $("sentence").setAttribute("aria-live", isPlaying ? "off" : "polite");
}

// Controls

$("play").onclick = () => {
  const on = $("play").textContent === "Play";
  drawPlay(on);
  play(on);
};
$("speed").oninput = () => act({ do: "speed", to: $("speed").valueAsNumber });
$("stop-when-wrong").onchange = () => act({ do: "stop-when-wrong", on: $("stop-when-wrong").checked });
$("step").onclick = step;
for (const id of ["back", "again", "clear", "randomise"]) $(id).onclick = () => act({ do: id });

// A list reports only a change. So this one forgets its choice as it opens.
function forgetPattern() {
  editing = $("pattern");
  editing.value = "";
}
$("pattern").onmousedown = (event) => {
  if (event.target === $("pattern")) forgetPattern();
};
$("pattern").onkeydown = (event) => {
  if (event.key === " " || event.key === "Enter" || (event.altKey && event.key === "ArrowDown")) forgetPattern();
};
$("pattern").onchange = async () => {
  // It keeps a choice that is refused, until it is left. Else the arrows could not get past that.
  editing = document.activeElement === $("pattern") ? $("pattern") : null;
  await act({ do: "pattern", name: $("pattern").value });
  if (unanswered) $("pattern").dataset.value = state.title; // Its own change must not undo a later choice.
};

$("boundary").onchange = () => act({ do: "boundary", name: $("boundary").value, size: "" });
$("size").onchange = () => act({ do: "boundary", name: $("boundary").value, size: $("size").value });
$("rule").onchange = $("notation").onchange = (event) => act({ do: "rule", name: event.target.value });
$("size").oninput = $("notation").oninput = (event) => (editing = event.target);
$("size").onkeydown = $("notation").onkeydown = (event) => {
  if (event.key === "Enter") event.target.blur();
};
$("size").onblur = $("notation").onblur = $("pattern").onblur = () => {
  editing = null;
  inTurn(drawControls);
};

$("fit").onclick = () => act({ do: "fit" });
$("zoom-in").onclick = () => act({ do: "zoom", closer: true, at: null });
$("zoom-out").onclick = () => act({ do: "zoom", closer: false, at: null });
$("follow").onchange = () => act({ do: "follow", on: $("follow").checked });

function open(file) {
  if (!file || !state) return;
  if (file.size > state.largestFile) return say("open", `the file ${file.name} is over the limit of ${$("largest-file").textContent}`);
  editing = null;
  const unreadable = () => say("open", `the file ${file.name} cannot be read`);
  file.arrayBuffer().then((bytes) => upload(file.name, bytes), unreadable);
}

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

window.addEventListener("running", drawVerdict);
subscribe(draw);
poll(true);
