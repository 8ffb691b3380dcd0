// The editor, and the draft. The textarea stays the form's field, so all works without this too.
const MILLISECONDS_TO_SAVE = 2000;
const form = document.getElementById("solution");
const { code, files, language } = form.elements;
const saved = document.getElementById("saved");
// The server keeps the draft. The tab holds a copy only until the server has confirmed it.
const unsaved = `draft ${code.dataset.owner} ${location.pathname} ${language.value}`;
const outcome = document.getElementById("outcome");
const earlier = document.getElementById("earlier"); // there if the code is a past submission's
let isWatching = false; // she has sent her code, and has not gone on typing
let isReceived = false;
let timer = null;
let editor = null;

async function saveDraft() {
  clearTimeout(timer);
  timer = null;
  const sent = code.value;
  const body = new FormData();
  for (const name of ["csrfmiddlewaretoken", "language", "code"]) body.set(name, form.elements[name].value);
  const keepalive = sent.length < 15000; // a browser sends no more for a page that is closing
  const response = await fetch(form.action, { method: "POST", body, keepalive }).catch(() => null);
  if (response?.status !== 204) {
    saved.textContent = "The draft is kept only in this tab";
  } else if (code.value === sent) {
    sessionStorage.removeItem(unsaved);
    saved.textContent = "Draft saved";
  }
}

function edited() {
  isWatching = false;
  adoptEarlier();
  sessionStorage.setItem(unsaved, code.value);
  saved.textContent = "";
  timer ??= setTimeout(saveDraft, MILLISECONDS_TO_SAVE);
  files.value = ""; // what she is typing is what she means to send
  showUpload();
}

// From here on the code is her draft, which a reload must show.
function adoptEarlier() {
  if (!earlier?.isConnected) return;
  earlier.remove();
  sessionStorage.removeItem(unsaved);
  history.replaceState(null, "", `?language=${encodeURIComponent(language.value)}`);
}

// Scrolls no further than the outcome needs, and leaves room for the end of the code.
function showOutcome() {
  const { top, height } = outcome.getBoundingClientRect();
  const below = top + Math.min(height + 16, 0.65 * innerHeight) - innerHeight;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (below > 0) scrollBy({ top: below, behavior: isCalm ? "instant" : "smooth" });
}

function showUpload() {
  editor?.container.classList.toggle("is-replaced", files.files.length > 0);
}

function runExamples() {
  form.querySelector('[value="examples"]')?.click();
}

function openEditor() {
  ace.config.set("useStrictCSP", true);
  const element = document.createElement("div");
  code.after(element);
  code.hidden = true;
  editor = ace.edit(element, {
    value: code.value,
    theme: { cssClass: "ace-judge" },
    minLines: 12,
    maxLines: Math.max(16, Math.floor(innerHeight / 36)), // so that the buttons stay in sight,
    useWorker: false,
    showPrintMargin: false,
    showFoldWidgets: false,
    highlightActiveLine: false,
    enableKeyboardAccessibility: true, // Escape leaves it, and Enter goes back in
    textInputAriaLabel: "Your code",
  });
  editor.session.setMode(ace.require("ace/ext/modelist").getModeForPath(code.dataset.file).mode);
  editor.renderer.setPadding(8);
  editor.commands.addCommand({ name: "run", bindKey: { win: "Ctrl-Enter", mac: "Command-Enter" }, exec: runExamples });
  editor.on("change", () => {
    code.value = editor.getValue();
    edited();
  });
}

if (!earlier && sessionStorage.getItem(unsaved) !== null) {
  code.value = sessionStorage.getItem(unsaved);
  saveDraft();
}
// A phone's own text field selects and scrolls better than any editor does.
if (!matchMedia("(pointer: coarse)").matches) openEditor();
code.addEventListener("input", edited);
files.addEventListener("change", showUpload);
addEventListener("pagehide", () => timer && saveDraft());

const restart = document.getElementById("restart");
restart.hidden = false;
restart.addEventListener("click", () => {
  if (!confirm("Replace your code with the starter?")) return;
  code.value = code.dataset.starter;
  editor ? editor.setValue(code.value, -1) : edited();
});

form.addEventListener("htmx:beforeRequest", () => {
  isWatching = true;
  isReceived = false;
  adoptEarlier();
});
htmx.onLoad((part) => {
  if (!part.matches(".status")) return;
  const words = part.querySelector("#result > p")?.textContent ?? "Judging";
  const announcement = document.getElementById("announcement");
  if (announcement.textContent !== words) announcement.textContent = words;
  // Once for the receipt and once for the result: the polls between must not pull at the page.
  if (isWatching && (!isReceived || part.querySelector("#result"))) showOutcome();
  isReceived = true;
});
