// The editor, and the draft. The textarea stays the form's field, so all works without this too.
const MILLISECONDS_TO_SAVE = 2000;
const form = document.getElementById("solution");
const { code, files, language } = form.elements;
const saved = document.getElementById("saved");
// The server keeps the draft. The tab holds a copy only until the server has confirmed it.
const unsaved = `draft ${code.dataset.owner} ${location.pathname} ${language.value}`;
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
  sessionStorage.setItem(unsaved, code.value);
  saved.textContent = "";
  timer ??= setTimeout(saveDraft, MILLISECONDS_TO_SAVE);
  files.value = ""; // what she is typing is what she means to send
  showUpload();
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
    minLines: 18,
    maxLines: 34,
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

if (sessionStorage.getItem(unsaved) !== null) {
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

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.elt === form && detail.successful) document.getElementById("outcome").scrollIntoView({ block: "nearest" });
});
htmx.onLoad((part) => {
  if (!part.matches(".status")) return;
  const words = part.querySelector("#result > p")?.textContent ?? "Judging";
  const announcement = document.getElementById("announcement");
  if (announcement.textContent !== words) announcement.textContent = words;
});
