// What every page does. All of it is a convenience: the pages work without scripts.
const TIME = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", year: "numeric",
  hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});

function showTrouble(message) {
  const notice = document.getElementById("trouble");
  notice.textContent = message;
  notice.hidden = !message;
}

htmx.onLoad((part) => {
  for (const time of part.querySelectorAll("time[datetime]")) {
    time.textContent = TIME.format(new Date(time.dateTime));
  }
  for (const button of part.querySelectorAll("[data-copy]")) {
    button.hidden = !navigator.clipboard;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(button.dataset.copy);
      button.textContent = "Copied";
    });
  }
  if (part !== document.body) part.querySelectorAll(".maze").forEach(addStepper);
});

// A refusal stays until the user tries again or dismisses it. A poll clears only its own trouble.
let troubledByPoll = false;
document.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful, requestConfig } }) => {
  const isPoll = requestConfig.verb === "get";
  if (successful) {
    if (!isPoll || troubledByPoll) showTrouble("");
    return;
  }
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const advice = isPoll ? "This page keeps trying." : "Keep your work, and try again in a minute.";
  showTrouble(isOurs ? xhr.responseText : `The site does not answer. ${advice}`);
  troubledByPoll = isPoll;
});

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// The site may answer between the two clicks of a double click, and the second would use an attempt.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form button")) event.preventDefault();
});

document.addEventListener("click", ({ target }) => target.id === "trouble" && showTrouble(""));
document.addEventListener("keydown", ({ key }) => key === "Escape" && showTrouble(""));
