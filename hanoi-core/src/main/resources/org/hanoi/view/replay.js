// Plays back the moves and frames that the library put in the page. It solves nothing.
"use strict";

const MOVE_MILLIS = 900;
const TRAVEL_SHARE = 0.8; // of a move's time; the disk rests for the remainder

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const disks = [...document.querySelectorAll(".disk")];
const pegNames = [...document.querySelectorAll(".peg")].map((peg) => peg.textContent);
const frames = [...byId("frames").content.children];
const differentMoves = [...byId("sentences").content.children].map((sentence) => ({
  disk: Number(sentence.dataset.disk) - 1,
  to: Number(sentence.dataset.to),
  words: sentence.textContent,
}));
const moves = data.moves.map((number) => differentMoves[number]);
const marks = [...document.querySelectorAll(".mark")];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let made = 0;
let undone = false; // whether the last thing shown was a move being taken back
let timer = null;

const moveMillis = () => MOVE_MILLIS / Number(byId("speed").value);
const left = (peg) => `${((peg + 0.5) * 100) / pegNames.length}%`;
const bottom = (level) => `${(level * 100) / (disks.length + 2)}%`;

/** Returns each disk's peg and level after so many moves. */
function placesAfter(count) {
  const places = disks.map((disk) => ({ peg: Number(disk.dataset.peg) }));
  for (let i = 0; i < count; i++) places[moves[i].disk].peg = moves[i].to;
  const heights = pegNames.map(() => 0);
  for (const place of [...places].reverse()) place.level = heights[place.peg]++;
  return places;
}

/** Each entry says how many frames stay from the move before, and then lists the new ones. */
function stackAt(count) {
  let first = count - 1;
  while (first > 0 && data.stacks[first][0] > 0) first--;
  const stack = [];
  for (const [kept, ...added] of data.stacks.slice(Math.max(first, 0), count)) {
    stack.splice(kept, Infinity, ...added);
  }
  return stack.map((number) => frames[number]);
}

function list(id, stack) {
  byId(id).replaceChildren(...stack.map((frame) => frame.cloneNode(true)));
  byId(id).scrollTop = byId(id).scrollHeight;
}

function describe(places) {
  const disksOn = (peg) => places.flatMap((place, i) => (place.peg === peg ? [disks[i].textContent] : []));
  return pegNames
    .map((name, peg) => `Peg ${name}: ${disksOn(peg).reverse().join(", ") || "empty"}.`)
    .join(" ");
}

function render() {
  const places = placesAfter(made);
  // The outline, the caption and the stacks all speak of the disk that has just travelled.
  const shown = undone ? made + 1 : made;
  const move = moves[shown - 1];
  const mark = marks.findLast((each) => !undone && Number(each.dataset.made) === made);
  const atEnd = made === moves.length;
  disks.forEach((disk, i) => {
    disk.getAnimations().forEach((animation) => animation.cancel());
    disk.style.left = left(places[i].peg);
    disk.style.bottom = bottom(places[i].level);
    disk.classList.toggle("moved", i === move?.disk);
    disk.classList.toggle("offending", disk.dataset.disk === mark?.dataset.disk);
  });
  byId("board").setAttribute("aria-label", describe(places));
  const words = move ? (undone ? "Taken back: " : "") + move.words : "The start.";
  byId("words").textContent = mark?.matches(".wasted") ? `${words} This move is wasted.` : words;
  byId("counter").textContent = `move ${made} of ${moves.length}`;
  byId("caption").classList.toggle("ended", atEnd);
  byId("slider").value = made;
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", made === 0);
  for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", atEnd);
  if (data.stacks.length > 0) {
    const stack = stackAt(shown);
    list("stack", stack);
    list("explicit", stack.filter((frame) => frame.matches(".CLEARING")));
  }
}

function jump(count, takenBack = false) {
  made = count;
  undone = takenBack;
  render();
}

/** Makes one move, or takes one back: the disk lifts, travels and drops. */
function step(direction) {
  const move = moves[direction > 0 ? made : made - 1];
  if (!move) return;
  const style = disks[move.disk].style;
  const from = { left: style.left, bottom: style.bottom };
  jump(made + direction, direction < 0);
  if (reducedMotion.matches) return;
  const to = { left: style.left, bottom: style.bottom };
  const above = bottom(disks.length + 0.8);
  const path = [from, { ...from, bottom: above }, { ...to, bottom: above }, to];
  disks[move.disk].animate(
    path.map((point) => ({ ...point, easing: "ease-in-out" })),
    moveMillis() * TRAVEL_SHARE,
  );
}

function setTimer(next) {
  clearTimeout(timer);
  timer = next;
  byId("play").textContent = timer === null ? "Play" : "Pause";
  // A screen reader cannot keep up with playing.
  byId("caption").setAttribute("aria-live", timer === null ? "polite" : "off");
}

function play() {
  step(1);
  setTimer(made < moves.length ? setTimeout(play, moveMillis()) : null);
}

function playOrPause() {
  if (timer !== null) return setTimer(null);
  if (made === moves.length) jump(0);
  play();
}

function changeSpeed(notches) {
  const speed = byId("speed");
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), speed.length - 1);
}

function showStacks(calls, explicit) {
  byId("stack").hidden = !calls;
  byId("explicit").hidden = !explicit;
  byId("show-calls").setAttribute("aria-pressed", !explicit);
  byId("show-explicit").setAttribute("aria-pressed", !calls);
  byId("show-both").setAttribute("aria-pressed", calls && explicit);
  render();
}

const pausing = (action) => () => {
  setTimer(null);
  action();
};
const actions = {
  play: playOrPause,
  first: pausing(() => jump(0)),
  back: pausing(() => step(-1)),
  forward: pausing(() => step(1)),
  last: pausing(() => jump(moves.length)),
  "show-calls": () => showStacks(true, false),
  "show-explicit": () => showStacks(false, true),
  "show-both": () => showStacks(true, true),
};
const keys = new Map([
  [" ", actions.play],
  ["Home", actions.first],
  ["ArrowLeft", actions.back],
  ["PageUp", actions.back], // what presenters' remotes send
  ["ArrowRight", actions.forward],
  ["PageDown", actions.forward],
  ["End", actions.last],
  ["+", () => changeSpeed(1)],
  ["=", () => changeSpeed(1)],
  ["-", () => changeSpeed(-1)],
]);

function onClick(button, action) {
  button.addEventListener("click", (event) => {
    // After a mouse click, Space should still mean play and not this button again.
    if (event.detail > 0) button.blur();
    action();
  });
}

for (const [id, action] of Object.entries(actions)) onClick(byId(id), action);
for (const mark of marks) onClick(mark, pausing(() => jump(Number(mark.dataset.made))));
byId("slider").addEventListener("input", pausing(() => jump(Number(byId("slider").value))));

// Some browsers open a focused list on Space whatever the page says, so the mouse leaves no focus.
let pointing = false;
document.addEventListener("pointerdown", () => (pointing = true));
byId("speed").addEventListener("change", () => pointing && byId("speed").blur());

document.addEventListener("keydown", (event) => {
  pointing = false;
  const space = event.key === " ";
  if (event.altKey || event.ctrlKey || event.metaKey || !keys.has(event.key)) return;
  if (space && event.target.matches("button")) return;
  event.preventDefault();
  if (!(space && event.repeat)) keys.get(event.key)();
});

byId("slider").max = moves.length;
byId("play").disabled = byId("slider").disabled = moves.length === 0;
byId("play").setAttribute("aria-disabled", moves.length === 0);
byId("calls").hidden = data.stacks.length === 0;
showStacks(true, innerWidth >= 1000 && pegNames.every((name) => name.length <= 3));
