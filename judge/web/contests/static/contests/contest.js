// Counts down to a contest's start or end, and looks after the part of the page that renews itself.
(() => {
  const live = () => document.getElementById("live");
  const renew = () => live() && htmx.trigger(live(), "due");

  // The server's clock counts, as the reader's may be wrong. Its Date has only whole seconds.
  let skew = 0;
  fetch(document.currentScript.src, { method: "HEAD", cache: "no-store" }).then(({ headers }) => {
    const difference = Date.parse(headers.get("Date")) + 500 - Date.now();
    if (Math.abs(difference) > 1500) skew = difference;
  }, () => {});

  function written(seconds) {
    const days = Math.floor(seconds / 86400);
    const time = new Date(seconds * 1000).toISOString().slice(11, 19);
    return days ? `${days} ${days === 1 ? "day" : "days"}, ${time}` : time;
  }

  // Shows the time that is left, and returns whether it has run out.
  function showClock() {
    const clock = document.querySelector("[data-until]");
    if (!clock) return false;
    const left = Math.ceil((Date.parse(clock.dataset.until) - Date.now() - skew) / 1000);
    clock.textContent = `${clock.dataset.words} ${written(Math.max(0, left))}`;
    return left <= 0;
  }
  htmx.onLoad(showClock);
  setInterval(() => showClock() && renew(), 1000);

  // A page that nobody looks at asks nothing of the server.
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (event.target === live() && document.hidden) event.preventDefault();
  });
  document.addEventListener("visibilitychange", renew);

  // A renewed table stays where it was scrolled to, and keeps the focus.
  const table = () => live()?.querySelector(".scrolls");
  document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
    if (target !== live() || !detail.shouldSwap || !table()) return;
    const { scrollLeft } = table();
    const hadFocus = document.activeElement === table();
    document.addEventListener("htmx:afterSwap", () => {
      table()?.scrollTo(scrollLeft, 0);
      if (hadFocus) table()?.focus({ preventScroll: true });
    }, { once: true });
  });
})();
