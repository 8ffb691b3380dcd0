// Sorts and searches the scoreboard, and opens the student whom the address names: #s12, or
// #s12-3 for their third problem. #p2 opens the second similar pair.
const board = document.querySelector("#scoreboard");
const body = board.querySelector("tbody");
const headings = [...board.querySelectorAll("thead th")];
const search = board.querySelector("input");
const dialog = document.querySelector("dialog");
const opened = dialog.querySelector("#opened");

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const alphabet = new Intl.Collator(undefined, { numeric: true });
const byRank = [...body.rows].map((element, index) => ({
  element,
  id: `s${index + 1}`,
  name: folded(element.cells[1].textContent),
  tags: [...element.querySelectorAll("td :is(.badge, small)")]
    .flatMap((tag) => folded(tag.textContent).split(" ")),
}));
let sorted = byRank;
let listed = byRank;

function list() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  const has = (row, word) => row.name.includes(word) || row.tags.includes(word);
  listed = sorted.filter((row) => words.every((word) => has(row, word)));
  body.replaceChildren(...listed.map((row) => row.element));
  board.querySelector("output").value = words.length ? `${listed.length} of ${byRank.length}` : "";
}

function sortBy(heading) {
  const turned = { ascending: "descending", descending: "ascending" };
  const order = turned[heading.getAttribute("aria-sort")] ?? heading.dataset.first;
  const sign = order === "ascending" ? 1 : -1;
  const keyed = byRank.map((row) => {
    const cell = row.element.cells[heading.cellIndex];
    return { row, key: cell.dataset.key ?? cell.textContent };
  });
  const compare = heading.cellIndex === 1 ? alphabet.compare : (a, b) => a - b;
  keyed.sort((a, b) => !a.key - !b.key || sign * compare(a.key, b.key));
  sorted = keyed.map(({ row }) => row);
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", order);
  list();
}

const KEYWORDS = `and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`;
const STYLES = ["", "comment", "literal", "keyword", "defined"];
const TOKEN = new RegExp([
  /(#.*)/.source,
  /("""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\b\d[\w.]*)/.source,
  `\\b(${KEYWORDS.split(/\s+/).join("|")})\\b`,
  /(?<=\b(?:def|class) )(\w+)/.source,
].join("|"));

// Python source is highlighted here, when it is opened: doing so for a whole class beforehand
// would make the report large and slow to write.
function highlight(pre) {
  const lines = [document.createElement("code")];
  pre.textContent.split(TOKEN).forEach((text, index) => {
    text?.split("\n").forEach((words, row) => {
      if (row) lines.push(document.createElement("code"));
      const span = document.createElement("span");
      Object.assign(span, { className: STYLES[index % STYLES.length], textContent: words });
      lines.at(-1).append(span);
    });
  });
  pre.replaceChildren();
  lines.forEach((line) => pre.append(line, "\n"));
}

const stored = (id) => document.getElementById(id)?.textContent;
const wanted = () => location.hash.slice(1).split("-");
const pairs = [...document.querySelectorAll(".compare")].map((link) => ({ id: link.hash.slice(1) }));
const neighbour = (by) => {
  const rows = wanted()[0].startsWith("p") ? pairs : listed;
  const at = rows.findIndex((row) => row.id === wanted()[0]);
  return at < 0 ? undefined : rows[at + by];
};

function follow() {
  const [id, problem] = wanted();
  const work = stored(`work-${id}`);
  if (!work) return dialog.close();
  opened.innerHTML = work;
  dialog.querySelector(".controls header").replaceWith(opened.querySelector("header"));
  opened.querySelectorAll("[data-part]").forEach((slot) => {
    slot.outerHTML = stored(`part-${slot.dataset.part}`);
  });
  opened.querySelectorAll(".source pre:not(:has(code))").forEach(highlight);
  for (const button of dialog.querySelectorAll("[data-by]")) {
    button.setAttribute("aria-disabled", !neighbour(Number(button.dataset.by)));
  }
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  showPassage(1);
  if (problem > 1) opened.querySelectorAll("article")[problem - 1]?.scrollIntoView();
}

for (const button of dialog.querySelectorAll("[data-by]")) {
  button.addEventListener("click", () => {
    const row = neighbour(Number(button.dataset.by));
    if (row) location.replace(`#${[row.id, ...wanted().slice(1)].join("-")}`);
  });
}
dialog.querySelector(".close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  // Without this, the same link could not open the student again.
  if (!dialog.open && stored(`work-${wanted()[0]}`)) history.replaceState(null, "", "#-");
});
headings.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
search.addEventListener("input", list);
addEventListener("hashchange", follow);
board.querySelector(".finder").hidden = false;
follow();
