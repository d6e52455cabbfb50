// Plays back the moves that the library put in the page. It solves nothing.

const MOVE_MILLIS = 900;
const TRAVEL_SHARE = 0.8; // of a move's time; the disk rests for the remainder
const RETURN_SHARE = 0.5; // of a move's time, for each call that returns at the end

const moveOf = ({ dataset }, words) => ({
  disk: Number(dataset.disk) - 1,
  from: Number(dataset.from),
  to: Number(dataset.to),
  words,
});
const differentMoves = [...byId("sentences").content.children].map((line) => moveOf(line, line.textContent));
const moves = data.moves.map((number) => differentMoves[number]);
const illegalMove = attempt && moveOf(attempt, attempt.dataset.words);
const wasted = Number(document.querySelector(".wasted")?.dataset.made); // NaN if there is none
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// One more step may follow the legal moves: the illegal one, or the return of the open calls.
const steps = moves.length + (attempt || hasStacks ? 1 : 0);

let made = 0; // steps
let undone = false; // whether the last thing shown was a move being taken back
let timer = null;

const moveMillis = () => MOVE_MILLIS / Number(byId("speed").value);

function captionOf(move, isUndone, isWasted) {
  return (isUndone ? "Taken back: " : "") + move.words + (isWasted ? " This move is wasted." : "");
}

const lastCaption = attempt ? illegalMove.words : "The open calls return, the innermost first.";

function counterAt(step) {
  const count = attempt ? steps : moves.length;
  return `move ${Math.min(step, count)} of ${byId("cut")?.textContent ? "the first " : ""}${count}`;
}

function render() {
  const places = placesAfter(moves, Math.min(made, moves.length));
  const isPastTheMoves = made > moves.length;
  // The outline, the caption and the stacks all speak of the disk that has just travelled.
  const shown = undone ? made + 1 : made;
  const move = isPastTheMoves ? illegalMove : moves[shown - 1];
  drawBoard(places, move, isPastTheMoves || shown === wasted);
  if (attempt) drawAttempt(places, isPastTheMoves ? illegalMove : null);
  if (hasStacks) drawStacks(isPastTheMoves ? [] : stackAt(shown));
  byId("words").textContent = isPastTheMoves
    ? lastCaption
    : move ? captionOf(move, undone, shown === wasted) : "The start.";
  byId("counter").textContent = counterAt(made);
  byId("caption").classList.toggle("ended", made === steps);
  byId("slider").value = made;
  byId("slider").setAttribute("aria-valuetext", counterAt(made));
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", made === 0);
  for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", made === steps);
}

/** Keeps the room that the longest caption needs, so that the pegs never jump. */
function fitCaption() {
  const [words, counter] = [byId("words"), byId("counter")];
  words.style.minHeight = counter.style.minWidth = "";
  counter.textContent = counterAt(steps);
  counter.style.minWidth = `${counter.getBoundingClientRect().width}px`;
  const captions = differentMoves.map((move) => captionOf(move, true, move === moves[wasted - 1]));
  const heights = [...captions, steps > moves.length ? lastCaption : ""].map((caption) => {
    words.textContent = caption;
    return words.getBoundingClientRect().height;
  });
  words.style.minHeight = `${Math.max(...heights)}px`;
}

function fit() {
  fitCaption();
  if (hasStacks) fitStacks();
  render();
}

function jump(count, takenBack = false) {
  made = count;
  undone = takenBack;
  render();
}

/** Goes one step on or back. */
function step(direction) {
  const next = made + direction;
  if (next < 0 || next > steps) return;
  const move = moves[Math.min(made, next)]; // none for the step after the legal moves
  const from = move && spotOf(disks[move.disk]);
  // Whoever steps back onto the wasted move wants to hear of it, and not of the one after it.
  jump(next, direction < 0 && Boolean(move) && next !== wasted);
  if (reducedMotion.matches) return;
  if (move) {
    travel(disks[move.disk], from, moveMillis() * TRAVEL_SHARE);
  } else if (direction > 0 && hasStacks) {
    unwind(moveMillis() * RETURN_SHARE);
  } else if (direction > 0 && !tried.hidden) {
    travel(tried, spotOf(disks[illegalMove.disk]), moveMillis() * TRAVEL_SHARE);
  }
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
  setTimer(made < steps ? setTimeout(play, moveMillis()) : null);
}

function playOrPause() {
  if (timer !== null) return setTimer(null);
  if (made === steps) jump(0);
  play();
}

function changeSpeed(notches) {
  const speed = byId("speed");
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), speed.length - 1);
}

function showStacks(calls, explicit) {
  chooseStacks(calls, explicit);
  fit();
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
  last: pausing(() => jump(steps)),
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
for (const mark of all("[data-made]")) onClick(mark, pausing(() => jump(Number(mark.dataset.made))));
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

byId("slider").max = steps;
byId("track").style.setProperty("--steps", steps);
byId("play").disabled = byId("slider").disabled = steps === 0;
byId("play").setAttribute("aria-disabled", steps === 0);
byId("calls").hidden = !hasStacks;
showStacks(true, innerWidth >= 1000 && pegNames.every((name) => name.length <= 3));
addEventListener("resize", fit);
