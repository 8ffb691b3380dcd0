// The keys of the marking page, and its boxes for comments on lines.
const form = document.getElementById("marking");
let isUnsaved = "unsaved" in form.dataset;

function commentOn(line) {
  const name = `line-${line.parentElement.dataset.file}-${line.dataset.line}`;
  if (!form.elements[name]) {
    const box = document.getElementById("new-comment").content.firstElementChild.cloneNode(true);
    const [label, text] = box.querySelectorAll("label, textarea");
    label.append(line.dataset.line);
    label.htmlFor = text.id = `id_${name}`;
    text.name = name;
    line.after(box);
  }
  line.nextElementSibling.hidden = false;
  form.elements[name].focus();
}

function commentOnTypedLine() {
  const { file, line } = form.elements;
  const number = Number(line.value);
  const found = form.querySelector(`[data-file="${file.value}"] > [data-line="${number}"]`);
  showTrouble(found ? "" : "Type the number of a line that the file has.");
  if (found) {
    line.value = "";
    commentOn(found);
  }
}

form.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("[data-delete]")) {
    const box = target.closest(".remark");
    box.querySelector("textarea").value = "";
    box.hidden = isUnsaved = true;
  } else if (target.matches("button[value=line]")) {
    event.preventDefault();
    commentOnTypedLine();
  } else if (target.closest(".line") && getSelection().isCollapsed) {
    commentOn(target.closest(".line"));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.isComposing) return; // AltGr is Control and Alt
  if (event.ctrlKey || event.metaKey) {
    const keys = `Control+${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const control = form.querySelector(`[aria-keyshortcuts="${CSS.escape(keys)}" i]`);
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    if (control.matches("button")) control.click();
    else control.focus();
  } else if (event.key === "Enter" && event.target === form.elements.line) {
    event.preventDefault();
    commentOnTypedLine();
  }
});

form.addEventListener("input", ({ target }) => {
  isUnsaved ||= target !== form.elements.line && target !== form.elements.file;
});
form.addEventListener("submit", () => (isUnsaved = false));
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

const fault = form.querySelector("[aria-invalid=true]");
const first = fault ?? form.querySelector(".panel :is(input[type=text], textarea)");
first.focus({ preventScroll: !fault });
if (first.inputMode === "decimal") first.select(); // so that new points replace the old
