// Draws the disks, and the illegal move if there is one.

const disks = all(".disk");
const pegs = all(".peg");
const pegNames = pegs.map((peg) => peg.textContent);
const attempt = byId("attempt"); // null if every move is legal
const tried = byId("tried"); // a copy of the illegal move's disk, which itself stays where it is

const left = (peg) => `${((peg + 0.5) * 100) / pegs.length}%`;
const bottom = (level) => `${(level * 100) / (disks.length + 2)}%`;
const spotOf = (disk) => ({ left: disk.style.left, bottom: disk.style.bottom });

/** Returns each disk's peg and level after the first `count` of the moves. */
function placesAfter(moves, count) {
  const places = disks.map((disk) => ({ peg: Number(disk.dataset.peg) }));
  for (let i = 0; i < count; i++) places[moves[i].disk].peg = moves[i].to;
  const heights = pegs.map(() => 0);
  for (const place of [...places].reverse()) place.level = heights[place.peg]++;
  return places;
}

function put(disk, place) {
  disk.getAnimations().forEach((animation) => animation.cancel());
  disk.style.left = left(place.peg);
  disk.style.bottom = bottom(place.level);
}

function describe(places) {
  const disksOn = (peg) => places.flatMap((place, i) => (place.peg === peg ? [disks[i].textContent] : []));
  return pegNames
    .map((name, peg) => `Peg ${name}: ${disksOn(peg).reverse().join(", ") || "empty"}.`)
    .join(" ");
}

/** Outlines at most one disk: that of `move`, as "moved" or as "offending". */
function drawBoard(places, move, isOffending) {
  disks.forEach((disk, i) => {
    put(disk, places[i]);
    disk.classList.toggle("moved", i === move?.disk && !isOffending);
    disk.classList.toggle("offending", i === move?.disk && isOffending);
  });
  byId("board").setAttribute("aria-label", describe(places));
}

/** Shows the illegal move, or hides it if `move` is null. */
function drawAttempt(places, move) {
  attempt.hidden = !move;
  pegs.forEach((peg, i) => {
    peg.classList.toggle("source", i === move?.from);
    peg.classList.toggle("destination", i === move?.to);
  });
  const disk = disks[move?.disk];
  tried.hidden = !disk || move.to === move.from || !pegs[move.to];
  if (tried.hidden) return;
  tried.textContent = disk.textContent;
  tried.style.setProperty("--width", disk.style.getPropertyValue("--width"));
  put(tried, { peg: move.to, level: places.filter((place) => place.peg === move.to).length });
}

/** Animates a disk that is already in its new place: it lifts, travels and drops. */
function travel(disk, from, millis) {
  const to = spotOf(disk);
  const above = bottom(disks.length + 0.8);
  const path = [from, { ...from, bottom: above }, { ...to, bottom: above }, to];
  disk.animate(path.map((point) => ({ ...point, easing: "ease-in-out" })), millis);
}
