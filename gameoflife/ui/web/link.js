// The link to the server, and the messages that say when something went wrong.

export const $ = (id) => document.getElementById(id);

const PATIENCE = 4000; // milliseconds before we say that the server does not answer
const messages = new Map(); // one for each topic, so that a step does not wipe out a refusal
let queue = Promise.resolve();

export function say(topic, text) {
  // A message about a file starts with its name, which must keep its case.
  if (text) messages.set(topic, text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()) + ".");
  else messages.delete(topic);
  const all = [...messages.values()].join("\n");
  if ($("message").textContent !== all) $("message").textContent = all;
  $("notice").classList.toggle("empty", !all);
}

export function dismiss(keep = []) {
  for (const topic of messages.keys()) if (!keep.includes(topic)) messages.delete(topic);
  say();
}

export class Refusal extends Error {}

// A step of a huge world may really take long, so only a question is given up soon.
export async function ask(path, options) {
  const signal = AbortSignal.timeout(options ? 100 * PATIENCE : 2 * PATIENCE);
  const timer = setTimeout(() => say("server", "the server does not answer; it may be busy"), PATIENCE);
  let response, text;
  try {
    response = await fetch(path, { ...options, signal });
    text = await response.text();
  } catch (error) {
    if (!signal.aborted) say("server", "the server has stopped; run gameoflife serve again");
    throw error;
  } finally {
    clearTimeout(timer);
  }
  say("server");
  if (!response.ok) throw new Refusal(text);
  return JSON.parse(text);
}

// One piece of work at a time, so that answers arrive in order. It tells whether it succeeded.
export function inTurn(work) {
  queue = queue.then(work).then(() => true, () => false);
  return queue;
}
