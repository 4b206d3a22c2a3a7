// Our copy of the server's state, and the requests that change it. Life itself stays in Python.

import { Refusal, ask, inTurn, runningUntil } from "./link.js";
import { dismiss, dismissOld, isFresh, say, sentence } from "./notice.js";

// The requests after which an old message may no longer be true.
const EDITS = ["pattern", "open", "again", "randomise", "clear", "back", "boundary", "rule", "draw", "toggle"];

export let state; // the last one that the server sent
export let choices; // what the lists offer
export let unanswered = 0; // requests of this tab that the state does not show yet
let isTicking = false;
let waitingSteps = 0;
const subscribers = [];

export function subscribe(subscriber) {
  subscribers.push(subscriber);
}

const game = ({ title, boundary, size, rule } = {}) => `${[title, boundary, size, rule]}`;

async function show({ warning, ...latest }, topic) {
  if (!EDITS.includes(topic) && game(latest) !== game(state)) dismiss(); // Another tab changed it.
  if (latest.version !== state?.version) say("boundary warning"); // It says what one Back will do.
  if (warning) say(`${topic} warning`, warning);
  if (latest.failure !== state?.failure) say("step", latest.failure);
  state = latest;
  if (state.playing && !isTicking) tick();
  for (const subscriber of subscribers) await subscriber();
}

async function askState() {
  try {
    const latest = await ask("state");
    say("state");
    return latest;
  } catch (error) {
    if (error instanceof Refusal) say("state", error.message);
    throw error;
  }
}

function post(path, type, body) {
  return ask(path, { method: "POST", headers: { "Content-Type": type }, body });
}

const postAction = (request) => post("action", "application/json", JSON.stringify(request));

export function act(request) {
  return perform(request.do, () => postAction(request));
}

// One click can leave the box of the size, and press Play or Step. If that size cut cells off, the
// world must stay as it is: the warning says that one Back returns them.
const hasJustCut = () => isFresh("boundary warning");

export function play(on) {
  return perform("play", () => (on && hasJustCut() ? askState() : postAction({ do: "play", on })));
}

// Presses do not pile up behind a slow step. But one may wait while Again loads the solution.
export async function step() {
  const pressed = performance.now();
  const isBehindAStep = waitingSteps > 0 || state?.playing;
  const isSpare = () => isBehindAStep && pressed < runningUntil;
  waitingSteps++;
  await perform("step", () => (isSpare() || hasJustCut() ? askState() : postAction({ do: "step" })));
  waitingSteps--;
}

export function upload(name, bytes) {
  return perform("open", () => post(`open?name=${encodeURIComponent(name)}`, "application/octet-stream", bytes));
}

// Sends a request in its turn, and then shows the state, whatever became of the request.
function perform(topic, send) {
  if (!state) return;
  unanswered++;
  return inTurn(async () => {
    let latest = { ...state, playing: false }; // if the server is gone
    try {
      latest = await outcome(topic, send);
    } finally {
      unanswered--;
      await show(latest, topic);
    }
  });
}

// A message stays until a request on the same topic succeeds, or the world is edited.
async function outcome(topic, send) {
  try {
    const answer = await send();
    if (EDITS.includes(topic)) dismissOld();
    say(topic, topic === "step" && answer.failure);
    return answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const latest = await askState();
    const isUnchanged = latest.version === state.version && topic !== "step";
    say(topic, isUnchanged ? `${sentence(error.message)} Nothing was changed` : error.message);
    return latest;
  }
}

// While the world plays, every tab ticks. The server steps once, for the tab that is first.
async function tick() {
  isTicking = true;
  while (state.playing) {
    const pause = new Promise((resolve) => setTimeout(resolve, 1000 / state.speed));
    await perform("step", () => postAction({ do: "tick", after: state.version }));
    await pause;
  }
  isTicking = false;
}

// Another tab may have changed the world. After a failure, the server may be a new one.
export async function poll(needsChoices) {
  const succeeded = await inTurn(async () => {
    if (needsChoices) choices = await ask("choices");
    else if (state.playing) return; // The ticks bring the news.
    const latest = await askState();
    if (needsChoices || JSON.stringify(latest) !== JSON.stringify(state)) await show(latest);
  });
  setTimeout(poll, 1000, !succeeded);
}
