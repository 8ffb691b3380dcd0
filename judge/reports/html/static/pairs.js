// Brings a passage of a similar pair to the top of both sides, or level with the line clicked.
function showPassage(number, clicked) {
  const lines = `[data-passage="${number}"]`;
  document.querySelectorAll(".chosen").forEach((each) => each.classList.remove("chosen"));
  document.querySelectorAll(lines).forEach((each) => each.classList.add("chosen"));
  const depth = (line) => line.getBoundingClientRect().top - line.closest(".pane").getBoundingClientRect().top;
  const own = [...(clicked?.closest(".pane")?.querySelectorAll(lines) ?? [])];
  const [level, row] = own.length ? [depth(clicked), own.indexOf(clicked)] : [48, 0];
  for (const pane of document.querySelectorAll(".pane")) {
    const theirs = [...pane.querySelectorAll(lines)];
    if (theirs.length) pane.scrollTop += depth(theirs[row] ?? theirs.at(-1)) - level;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.passage) showPassage(target.dataset.passage, target);
});
showPassage(1);
