// Draws the cells that the server sends. It knows no rule of Life.

import { $ } from "./notice.js";

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

export function drawCells({ rows, columns, live, wrong, showsAll }) {
  // One cell of margin, for what is seen beyond the edge.
  set($("board"), { viewBox: `-1.1 -1.1 ${columns + 2.2} ${rows + 2.2}` });
  set($("ground"), { width: columns, height: rows });
  set($("grid"), { width: columns, height: rows });
  $("grid").classList.toggle("whole", showsAll);
  $("grid").classList.toggle("fine", rows > 150 || columns > 240);
  const square = ([row, column]) => `M${column} ${row}h1v1h-1z`;
  set($("live"), { d: live.map(square).join(""), "stroke-width": visibleSide(live, rows, columns, 100) - 1 });

  const side = visibleSide(wrong, rows, columns, 30);
  set($("wrong"), { d: wrong.map((cell) => cross(cell, side)).join(""), "stroke-width": 0.11 * side });
}

function cross([row, column], side) {
  const arm = 0.3 * side;
  return `M${column + (0.5 - arm)} ${row + (0.5 - arm)}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

// How many squares wide to draw each mark, so that a room can see it: wide enough that `perHeight`
// of them span the board. But together they may cover only a tenth of it, or they would merge.
function visibleSide(marks, rows, columns, perHeight) {
  const wanted = Math.max(rows, (columns * 5) / 8) / perHeight;
  const allowed = Math.sqrt((rows * columns) / 10 / marks.length);
  return Math.max(1, Math.min(wanted, allowed));
}

// A cell with its labels, up to three on a line.
function mark([row, column], kind, alive, labels = []) {
  const lines = labels.join(",").match(/([^,],?){1,3}/g) ?? [];
  const size = [0.7, 0.45, 0.3][Math.min(labels.length, 3) - 1] ?? 0.7;
  const top = row + 0.5 - ((lines.length - 1) * size) / 2;
  return svg(
    "g",
    { class: `mark ${kind} ${alive ? "alive" : ""}`, "data-cell": `${row},${column}` },
    svg("rect", { x: column + 0.06, y: row + 0.06, width: 0.88, height: 0.88, rx: 0.12 }),
    ...lines.map((line, n) => svg("text", { x: column + 0.5, y: top + n * size, "font-size": size }, line)),
  );
}

// `seen` is what the server says about the cell, or null if no cell is pointed at.
export function drawNeighbours(cell, seen, wrong) {
  $("marks").replaceChildren();
  $("close-up").replaceChildren();
  if (!seen) return;

  $("marks").append(mark(cell, "centre", seen.alive));
  $("close-up").append(mark([1, 1], "centre", seen.alive));
  const numbers = {}; // One place can be seen in several directions.
  seen.neighbours.forEach(({ at, place, alive }, index) => {
    const label = place ? index + 1 : "–";
    const kind = `${at}` === `${place}` ? "lit" : "beyond";
    $("close-up").append(mark([at[0] - cell[0] + 1, at[1] - cell[1] + 1], kind, alive, [label]));
    if (kind === "beyond") $("marks").append(mark(at, kind, alive, [label]));
    if (!place) return;
    numbers[place] = [...(numbers[place] ?? []), label];
    $("marks").querySelector(`.lit[data-cell="${place}"]`)?.remove();
    $("marks").append(mark(place, "lit", alive, numbers[place]));
  });

  // A mark covers the cross of its cell. So draw that again: small and in a corner, if there is a number.
  for (const [row, column] of wrong) {
    const isNumbered = [row, column] in numbers;
    if (!isNumbered && `${[row, column]}` !== `${cell}`) continue;
    const d = isNumbered ? cross([row - 0.3, column + 0.3], 0.35) : cross(cell, 1);
    $("marks").append(svg("path", { class: "cross", d, "stroke-width": isNumbered ? 0.07 : 0.11 }));
  }
}

export function cellUnder(event) {
  const toCells = $("board").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toCells);
  return [Math.floor(y), Math.floor(x)];
}

export const pixelsPerSquare = () => $("board").getScreenCTM().a;

// The cells between two points of a drag, since a quick hand skips some.
export function line(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (step, axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, n) => [along(n + 1, 0), along(n + 1, 1)]);
}
