// Shows the call stack and the explicit stack beside the pegs.

const SMALLEST_PIXELS = 12;
const LEGIBLE_PIXELS = 16; // on a projector

const frames = [...byId("frames").content.children];
const lists = [byId("stack"), byId("explicit")];
const hasStacks = data.stacks.length > 0;

const isWaiting = (frame) => frame.matches(".CLEARING");

/** Returns the call stack during the move of that number. Before and after the moves, it is empty. */
function stackAt(count) {
  if (count > data.stacks.length) return [];
  // Each entry says how many frames stay from the move before, and then lists the new ones.
  let first = count - 1;
  while (first > 0 && data.stacks[first][0] > 0) first--;
  const stack = [];
  for (const [kept, ...added] of data.stacks.slice(Math.max(first, 0), count)) {
    stack.splice(kept, Infinity, ...added);
  }
  return stack.map((number) => frames[number]);
}

function drawStacks(stack) {
  [stack, stack.filter(isWaiting)].forEach((shown, i) => {
    lists[i].replaceChildren(...shown.map((frame) => frame.cloneNode(true)));
    scrollToTheNewest(lists[i]);
    remarkOn(lists[i]);
  });
}

/** Leaves room under the newest frame, so that the first one in view is whole. */
function scrollToTheNewest(list) {
  list.style.setProperty("--spare", "0px");
  const hidden = list.scrollHeight - list.clientHeight;
  const first = [...list.children].find((frame) => frame.offsetTop >= hidden - 2) ?? list.lastChild;
  const top = first?.offsetTop ?? 0;
  list.style.setProperty("--spare", `${top > 0 ? Math.max(top - hidden, 0) : 0}px`);
  list.scrollTop = top;
}

/** Says beside the heading what the list itself cannot show. */
function remarkOn(list) {
  const above = [...list.children].filter((frame) => frame.offsetTop + frame.offsetHeight / 2 < list.scrollTop).length;
  list.parentElement.querySelector("small").textContent =
    list.children.length === 0 ? "empty" : above > 0 ? `\u2191 ${above} more above` : "";
}

/** Lets the calls that made the last move return, the innermost first. */
function unwind(millisEach) {
  drawStacks(stackAt(data.stacks.length));
  [...lists[0].children].reverse().forEach((frame, i) => {
    frame.animate({ opacity: 0 }, { delay: i * millisEach, duration: millisEach }).onfinish = () => {
      frame.remove();
      remarkOn(lists[0]);
    };
  });
}

const bottomOf = (box) => box.getBoundingClientRect().bottom;
const reachOf = (box) => bottomOf(box) + parseFloat(getComputedStyle(box).marginBottom);
const fitsAcross = (box) => box.scrollWidth <= box.clientWidth;
// Some fonts' letters hang a little below their line, so height is measured by the boxes alone.
const fitsDown = (box) =>
  [...box.children].every((child) => child.offsetHeight === 0 || reachOf(child) + box.scrollTop <= bottomOf(box) + 0.1);
const fits = (box) => fitsAcross(box) && fitsDown(box);

/** Takes the largest size, up to that of a short peg name, at which the deepest stack fits. */
function fitStacks() {
  const [panel, code, card] = [byId("stacks"), byId("code"), byId("calls")];
  const useSize = (pixels) => card.style.setProperty("--frame-font", `${pixels}px`);
  const legible = innerWidth > 760 && innerHeight > 500 ? LEGIBLE_PIXELS : SMALLEST_PIXELS;
  drawStacks(stackAt(1));
  const largest = Math.floor(1.4 * parseFloat(getComputedStyle(document.documentElement).fontSize));
  for (let size = largest; size >= SMALLEST_PIXELS; size--) {
    useSize(size);
    for (const layout of ["one-line", "two-lines", "one-line one-column", "two-lines one-column"]) {
      panel.className = layout;
      if ([...lists, code, card].every(fits)) return;
    }
    // Rather than become hard to read, long names wrap, and a deep stack scrolls under its code.
    const mayWrap = code.hidden ? !lists.every(fitsAcross) : fits(code) && fits(card);
    if (size <= legible && mayWrap) break;
  }
  if (code.hidden) useSize(legible);
  panel.className = "wrapping";
}

function chooseStacks(calls, explicit) {
  lists[0].parentElement.hidden = !calls;
  lists[1].parentElement.hidden = !explicit;
  byId("show-calls").setAttribute("aria-pressed", !explicit);
  byId("show-explicit").setAttribute("aria-pressed", !calls);
  byId("show-both").setAttribute("aria-pressed", calls && explicit);
}

for (const list of lists) list.addEventListener("scroll", () => remarkOn(list));
