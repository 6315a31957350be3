// Sends taps through the queue, and asks every two seconds whether another phone has tapped.

const game = () => document.getElementById("game").dataset;
const watch = document.getElementById("watch");
const queue = new ClickQueue(document.getElementById("clicks"), () => ({}));

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-unfold]");
  if (link) document.querySelector(link.hash).open = true;
  const control = target.closest("button[data-edit]");
  if (!control || control.ariaDisabled === "true") return;
  document.getElementById("notice").replaceChildren();
  queue.add(Object.fromEntries(new URLSearchParams(control.dataset.edit)), control);
});

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
// A slow poll must not put back what a tap has since changed.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, now) =>
  old.id !== "game" || Number(now.dataset.revision) >= Number(old.dataset.revision);

function poll() {
  if (document.hidden || queue.sending || watch.classList.contains("htmx-request")) return;
  const values = { version: game().version };
  htmx.ajax("GET", watch.dataset.url, { source: watch, values, swap: "none" }).catch(() => {});
}

queue.addEventListener("answered", ({ detail }) => {
  if (detail.values.do === "start" && detail.status === 200) scrollTo(0, 0);
});

const polling = setInterval(poll, 2000);
document.addEventListener("visibilitychange", poll);

watch.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  watch.hidden = xhr.status === 200 || xhr.status === 204;
  watch.textContent = "Out of touch with the server, so this may be out of date. Still trying.";
  if (xhr.status !== 404) return;
  watch.textContent = "This link no longer works: the game was deleted, or the link replaced.";
  clearInterval(polling);
});
