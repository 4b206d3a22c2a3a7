// What the mouse, a finger and the keys do on the grid.

import { cellUnder, drawNeighbours, line, pixelsPerSquare } from "./board.js";
import { act, state } from "./game.js";
import { Refusal, ask, inTurn } from "./link.js";
import { $, sentence } from "./notice.js";

let pointed = null; // [row, column] in the frame
let stroke = null; // during a drag: whether it draws live cells
let grip = null; // during a drag that moves the view: the last event
let owed = [0, 0]; // the squares by which the view has still to move
let isPanning = false;
let zooming = Promise.resolve();
let hasKeys = false; // whether the mouse, while it is on the grid, has taken the keys from a control

const isTyping = () => document.activeElement.type === "text";

export async function drawPointed() {
  const cell = isCell(pointed) ? pointed : null;
  const seen = cell && (await ask(`cell?row=${cell[0]}&column=${cell[1]}`).catch(unseen));
  let hint = "Point at a cell to see its eight neighbours, and what the rule will do to it.";
  if (state.wrongCount) hint = "Point at a cell with a red cross to see what should have happened to it.";
  if (state.scale > 1) hint = `Each square is ${state.scale} by ${state.scale} cells. Drag to move, and zoom in to point or draw.`;
  $("sentence").textContent = seen ? seen.sentence : hint;
  $("sentence").classList.toggle("hint", !seen);
  drawNeighbours(cell, seen?.neighbours && seen, state.wrong);
}

// A user's own boundary may fail. Then its error stands in place of the last cell's neighbours.
const unseen = (error) => (error instanceof Refusal ? { sentence: sentence(error.message) } : null);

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
  // A finger cannot hover, so its first tap on a cell only points. So does a click that leaves a text box.
  const onlyPoints = isTyping() || (event.pointerType === "touch" && `${cell}` !== `${pointed}`);
  point(cell);
  if (event.button !== 0 || event.shiftKey || onlyPoints || !isCell(cell)) {
    grip = event;
    return $("board").setPointerCapture(event.pointerId);
  }
  stroke = !state.live.some((live) => `${live}` === `${cell}`);
  act({ do: "draw", cells: [cell], alive: stroke });
};
$("board").onpointermove = (event) => {
  if (grip?.pointerId === event.pointerId) {
    panByPixels(grip.clientY - event.clientY, grip.clientX - event.clientX);
    grip = event;
    return;
  }
  const cell = cellUnder(event);
  const cells = stroke !== null && pointed ? line(pointed, cell).filter(isCell) : [];
  if (cells.length) act({ do: "draw", cells, alive: stroke, continues: true });
  point(cell);
};
window.onpointerup = window.onpointercancel = () => (stroke = grip = null);
$("board").onpointerleave = (event) => {
  hasKeys = false;
  if (event.pointerType !== "touch") point(null);
};
$("board").addEventListener("focus", () => point(pointed ?? [0, 0]));

// Moving the view

// A quick hand is faster than the server, so its moves are added up.
async function panByPixels(down, right) {
  if (state.showsAll) return;
  owed = [owed[0] + down / pixelsPerSquare(), owed[1] + right / pixelsPerSquare()];
  while (!isPanning && owed.some((squares) => Math.abs(squares) > 0.5)) {
    const by = owed.map(Math.round);
    owed = [owed[0] - by[0], owed[1] - by[1]];
    isPanning = true;
    await act({ do: "pan", by });
    isPanning = false;
  }
}

// A zoom gives the cell that is pointed at another square. So each waits for the one before.
function zoom(closer) {
  zooming = zooming.then(async () => {
    await act({ do: "zoom", closer, at: inFrame(pointed) ? pointed : null });
    if (pointed && state.anchor) point(state.anchor);
  });
}

$("board").onwheel = (event) => {
  if (state.showsAll || event.ctrlKey) return; // With Ctrl, the browser zooms.
  event.preventDefault();
  panByPixels(event.deltaY, event.deltaX);
};
$("board").oncontextmenu = (event) => {
  if (!state.showsAll) event.preventDefault();
};

// The keys

// The focus stays where it is. A text box keeps the keys too, and so does a button that Tab reached.
$("board").onpointerenter = () => (hasKeys = !isTyping() && !document.activeElement.matches("button:focus-visible"));
window.addEventListener("focusin", () => (hasKeys = false));

window.addEventListener("keydown", (event) => {
  const isForGrid = hasKeys || event.target === $("board") || event.target === document.body;
  if (!state || !isForGrid || event.ctrlKey || event.metaKey || event.altKey) return;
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
    "+": () => zoom(true),
    "-": () => zoom(false),
  }[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (action) event.preventDefault();
  action?.();
});
