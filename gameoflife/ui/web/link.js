// The link to the server.

import { say } from "./notice.js";

const MOMENT = 400; // milliseconds before we ask what takes so long
const PATIENCE = 4000; // milliseconds before we say that the server does not answer
let queue = Promise.resolve();

// When a slow solution last ended, by performance.now(). It is Infinity while one runs.
export let runningUntil = 0;

export class Refusal extends Error {}

// A step of a huge world may really take long, so only a question is given up soon.
export async function ask(path, options) {
  const signal = AbortSignal.timeout(options ? 100 * PATIENCE : 2 * PATIENCE);
  const stopWaiting = startWaiting();
  let response, text;
  try {
    response = await fetch(path, { ...options, signal });
    text = await response.text();
  } catch (error) {
    if (!signal.aborted) say("server", "the server has stopped; run gameoflife serve again");
    throw error;
  } finally {
    stopWaiting();
  }
  say("server");
  if (!response.ok) throw new Refusal(text);
  return JSON.parse(text);
}

// Tells a slow solution from a server that hangs. It returns the function that ends the wait.
function startWaiting() {
  const wait = new AbortController();
  let lastHeard = performance.now();
  const timer = setInterval(async () => {
    if (performance.now() - lastHeard > PATIENCE) say("server", "the server does not answer; it may be busy");
    const isRunning = await fetch("running", { signal: wait.signal }).then((answer) => answer.json()).catch(() => false);
    if (!isRunning || wait.signal.aborted) return;
    lastHeard = performance.now();
    setRunningUntil(Infinity);
  }, MOMENT);
  return () => {
    clearInterval(timer);
    wait.abort();
    if (runningUntil === Infinity) setRunningUntil(performance.now());
  };
}

function setRunningUntil(time) {
  runningUntil = time;
  window.dispatchEvent(new Event("running"));
}

// One piece of work at a time, so that answers arrive in order. It tells whether it succeeded.
export function inTurn(work) {
  queue = queue.then(work).then(() => true, () => false);
  return queue;
}
