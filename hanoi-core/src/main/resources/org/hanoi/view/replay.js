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
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let made = 0;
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
  return stack.map((number) => frames[number].cloneNode(true));
}

function describe(places) {
  const disksOn = (peg) => places.flatMap((place, i) => (place.peg === peg ? [i + 1] : []));
  return pegNames
    .map((name, peg) => `Peg ${name}: ${disksOn(peg).reverse().join(", ") || "empty"}.`)
    .join(" ");
}

function render() {
  const places = placesAfter(made);
  const move = moves[made - 1];
  const atEnd = made === moves.length;
  disks.forEach((disk, i) => {
    disk.getAnimations().forEach((animation) => animation.cancel());
    disk.style.left = left(places[i].peg);
    disk.style.bottom = bottom(places[i].level);
    disk.classList.toggle("moved", i === move?.disk);
  });
  byId("board").setAttribute("aria-label", describe(places));
  byId("words").textContent = move ? move.words : "The start.";
  byId("counter").textContent = `move ${made} of ${moves.length}`;
  byId("fault").hidden = !atEnd || !byId("fault").textContent;
  byId("slider").value = made;
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", made === 0);
  for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", atEnd);
  if (data.stacks.length > 0) byId("stack").replaceChildren(...stackAt(made));
}

function jump(count) {
  made = count;
  render();
}

/** Makes one move, or takes one back: the disk lifts, travels and drops. */
function step(direction) {
  const move = moves[direction > 0 ? made : made - 1];
  if (!move) return;
  const style = disks[move.disk].style;
  const from = { left: style.left, bottom: style.bottom };
  jump(made + direction);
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

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", (event) => {
    // After a mouse click, Space should still mean play and not this button again.
    if (event.detail > 0) byId(id).blur();
    action();
  });
}
byId("slider").addEventListener("input", pausing(() => jump(Number(byId("slider").value))));
document.addEventListener("keydown", (event) => {
  const usesSpaceItself = event.key === " " && event.target.matches("button, select");
  if (event.altKey || event.ctrlKey || event.metaKey || usesSpaceItself) return;
  if (keys.has(event.key)) {
    event.preventDefault();
    keys.get(event.key)();
  }
});

byId("slider").max = moves.length;
byId("calls").hidden = data.stacks.length === 0;
render();
