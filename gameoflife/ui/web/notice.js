// The messages that say when something went wrong.

export const $ = (id) => document.getElementById(id);

const messages = new Map(); // one for each topic, so that a step does not wipe out a refusal
const fresh = new Set(); // the topics that came up since the user's last move
let lastUsed; // a control

// A text about a file starts with its name, which must keep its case.
export function sentence(text) {
  return text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}

export function say(topic, text) {
  if (text) messages.set(topic, sentence(text));
  else messages.delete(topic);
  if (text) fresh.add(topic);
  draw();
}

export const isFresh = (topic) => fresh.has(topic) && messages.has(topic);

export function dismiss() {
  messages.clear();
  draw();
}

// One click can leave a box, whose text is refused, and press a button. That refusal must be seen.
export function dismissOld() {
  for (const topic of messages.keys()) if (!fresh.has(topic)) messages.delete(topic);
  draw();
}

function draw() {
  const all = [...messages.values()].join("\n");
  if ($("message").textContent === all) return;
  $("message").textContent = all;
  $("notice").classList.toggle("empty", !all);
  // On a narrow screen, the message takes its room from the controls. The one last used must stay in view.
  if (all) lastUsed?.scrollIntoView({ block: "nearest" });
}

for (const move of ["pointerdown", "keydown", "input", "drop"]) {
  window.addEventListener(move, () => fresh.clear(), { capture: true });
}
document.querySelector("aside").addEventListener("focusin", (event) => (lastUsed = event.target));
$("dismiss").onclick = dismiss;
window.onkeydown = (event) => {
  if (event.key === "Escape") dismiss();
};
