// Marks the pass of a student's loop that made the current move.

/** Scrolls only the table, so that the page stays where its reader left it. */
function drawTrace(number) {
  for (const row of all("#passes tbody tr")) {
    const isCurrent = Number(row.dataset.before) < number && number <= Number(row.dataset.after);
    row.setAttribute("aria-current", isCurrent ? "step" : "false");
    if (!isCurrent) continue;
    const box = byId("passes");
    const highest = row.offsetTop - box.querySelector("thead").offsetHeight;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(highest, Math.max(box.scrollTop, lowest));
  }
}
