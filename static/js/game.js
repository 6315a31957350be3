// What the Paris game's page does when it starts, when it ends, and before it is left.

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-unfold]");
  if (link) document.querySelector(link.hash).open = true;
});

{
  // A player who was reaching for Start must not mark whatever has taken its place.
  const WAIT = 3000;
  let started = Boolean(document.getElementById("totals"));

  document.addEventListener("changed", () => {
    if (started || !document.getElementById("totals")) return;
    started = true;
    scrollTo(0, 0);
    document.body.classList.add("just-started");
    setTimeout(() => document.body.classList.remove("just-started"), WAIT);
  });

  // The result is at the top, and the buttons that end the game may be far from it.
  document.addEventListener("tap", ({ detail }) => {
    if (!["end", "reopen"].includes(detail.fields.do)) return;
    detail.source.closest("details")?.removeAttribute("open");
    scrollTo(0, 0);
  });

  document.addEventListener("tapped", ({ detail }) => {
    if (detail.values.do === "start") document.body.classList.remove("just-started");
  });
}

{
  // With no service worker, as on plain HTTP, this page could not be opened again with no signal.
  // So it is left only for a page that answers.
  const PATIENCE = 4000;
  const watch = document.getElementById("watch");
  const hasNoCopy = () => !navigator.serviceWorker?.controller && watch.dataset.url && document.getElementById("totals");

  const leaveFor = async (address) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), PATIENCE);
    const probe = `${watch.dataset.url}?version=${document.getElementById("state").dataset.version}`;
    if (await fetch(probe, { signal: controller.signal }).catch(() => null)) location.assign(address);
    else if (clickQueue) ClickQueue.showRefusal(document.getElementById("bar").dataset.noSignal);
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'], [target], [download])");
    if (!link || !hasNoCopy() || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    leaveFor(link.href);
  });
  document.addEventListener("submit", (event) => {
    if (event.target.method !== "get" || !hasNoCopy()) return;
    event.preventDefault();
    leaveFor(`${event.target.action}?${new URLSearchParams(ClickQueue.fieldsOf(event.target))}`);
  });
  addEventListener("beforeunload", (event) => hasNoCopy() && !watch.hidden && event.preventDefault());
}

// Changes that were made with no signal wait in the builder, and the game has not had them.
for (const type of ["changed", "DOMContentLoaded", "visibilitychange"]) {
  document.addEventListener(type, () => {
    for (const note of document.querySelectorAll("[data-unsent]")) note.hidden = !new ClickStore(note.dataset.unsent).read().length;
  });
}
