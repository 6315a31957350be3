// Keeps a game's page in step: sends its taps through the queue, and polls for other players' taps.
// A tap is a button[data-edit] or a form[data-tap], which with data-at-once is sent whenever it changes.
// `document` gets a "tapped" event for each answer, and "changed" whenever the page's [data-version] moves.

{
  const POLL_INTERVAL = 2000;
  const watch = document.getElementById("watch");
  const clicks = document.getElementById("clicks");
  // A spectator's page has no taps.
  const queue = clicks && new ClickQueue(clicks, () => ({}));
  const version = () => document.querySelector("[data-version]").dataset.version;
  let shown = version();
  let pollOvertaken = false;

  const tap = (fields, source) => {
    document.getElementById("notice").replaceChildren();
    queue.add(fields, source);
  };

  const announceChange = () => {
    if (shown === version()) return;
    shown = version();
    document.dispatchEvent(new Event("changed"));
  };

  const poll = () => {
    if (!watch.dataset.url || document.hidden) return;
    if (queue?.sending || watch.classList.contains("htmx-request")) return;
    pollOvertaken = false;
    const request = { source: watch, values: { version: version() }, swap: "none" };
    htmx.ajax("GET", watch.dataset.url, request).catch(() => {});
  };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-edit]");
    if (!button || button.matches("[aria-disabled=true]")) return;
    tap(Object.fromEntries(new URLSearchParams(button.dataset.edit)), button);
  });

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-tap]")) return;
    event.preventDefault();
    tap(ClickQueue.fieldsOf(event.target), event.target);
  });

  document.addEventListener("change", ({ target: { form } }) => {
    // Not requestSubmit(), which came in Safari 16.
    if (form?.matches("[data-at-once]")) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  });

  // Undo, tapped before the answer to a mark, was meant for that mark.
  const aimUndoAt = (answered) => {
    const { lastTap, lastNumber } = document.getElementById("undo")?.dataset ?? {};
    const [next] = queue.clicks;
    if (lastTap === answered.id && next?.source.id === "undo") next.values.number = lastNumber;
  };

  queue?.addEventListener("answered", ({ detail }) => {
    aimUndoAt(detail);
    announceChange();
    document.dispatchEvent(new CustomEvent("tapped", { detail }));
  });

  // A slow poll must not put back what a tap has since changed.
  clicks?.addEventListener("htmx:beforeRequest", () => (pollOvertaken = true));
  watch.addEventListener("htmx:beforeOnLoad", (event) => pollOvertaken && event.preventDefault());

  watch.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    watch.hidden = xhr.status === 200 || xhr.status === 204;
    watch.textContent = xhr.status === 404 ? watch.dataset.gone : watch.dataset.offline;
    if (xhr.status === 404) delete watch.dataset.url;
    announceChange();
  });

  // What the player has unfolded stays so.
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

  setInterval(poll, POLL_INTERVAL);
  document.addEventListener("visibilitychange", poll);
}
