// Keeps a game's page in step: sends its taps through the queue, and polls for other players' taps.
// A tap is a button[data-edit] or a form[data-tap], which with data-at-once is sent whenever it changes.
// `document` gets "tap" before each is queued, which may change or prevent it, "tapped" for each answer,
// and "changed" whenever the page's [data-version] moves.

// A spectator's page has no taps.
const clickQueue =
  document.getElementById("clicks") &&
  new ClickQueue(document.getElementById("clicks"), ({ waited }) => (waited && clickQueue.store ? { waited } : {}));

{
  const POLL_INTERVAL = 2000;
  const GONE = 404;
  const queue = clickQueue;
  const watch = document.getElementById("watch");
  const state = () => document.querySelector("[data-version]").dataset;
  const version = () => state().version;
  let shown = version();
  let pollOvertaken = false;

  const tap = (fields, source) => {
    document.getElementById("notice").replaceChildren();
    const detail = { fields, source, options: {} };
    if (document.dispatchEvent(new CustomEvent("tap", { detail, cancelable: true }))) queue.add(fields, source, detail.options);
  };

  const announceChange = () => {
    if (shown === version()) return;
    shown = version();
    document.dispatchEvent(new Event("changed"));
  };

  const poll = () => {
    if (!watch.dataset.url || document.hidden) return;
    // A tap whose reply was lost may be in the poll's, and would then show twice.
    if (queue?.sending || queue?.willRetry || watch.classList.contains("htmx-request")) return;
    pollOvertaken = false;
    const { has } = state();
    const request = { source: watch, values: { version: version(), ...(has && { has }) }, swap: "none" };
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
    if (lastTap === answered.id && next?.source?.id === "undo") next.values.number = lastNumber;
  };

  queue?.addEventListener("answered", ({ detail }) => {
    aimUndoAt(detail);
    announceChange();
    document.dispatchEvent(new CustomEvent("tapped", { detail }));
  });

  // A slow poll must not put back what a tap has since changed.
  queue?.form.addEventListener("htmx:beforeRequest", () => (pollOvertaken = true));
  watch.addEventListener("htmx:beforeOnLoad", (event) => pollOvertaken && event.preventDefault());

  watch.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    const status = ClickQueue.statusOf(xhr);
    const isAnswered = [200, 204].includes(status);
    report(isAnswered ? null : status);
    announceChange();
    // The player has switched language in another tab, and a poll renews only parts of the page.
    const language = isAnswered && xhr.getResponseHeader("Content-Language");
    if (language && language !== document.documentElement.lang && !queue?.clicks.length) location.reload();
  });

  // The bar that says what is wrong with the connection, and how many taps are waiting.

  const counter = document.getElementById("marks-waiting");
  // A tap that is answered sooner than this has not had to wait.
  const PATIENCE = 1000;

  // In the plural form of a count that the server has worded.
  const inWords = (count) => {
    const plurals = new Intl.PluralRules(document.documentElement.lang);
    const sample = [1, 2].find((each) => plurals.select(each) === plurals.select(count)) ?? 5;
    return counter.dataset[sample].replace(sample, count);
  };

  const showConnection = () => {
    const [first] = queue?.clicks ?? [];
    if (counter) {
      counter.hidden = !first || (watch.hidden && !first.waited && Date.now() - first.time < PATIENCE);
      if (!counter.hidden) counter.textContent = inWords(queue.clicks.length);
    }
    document.getElementById("connection").hidden = watch.hidden && (counter?.hidden ?? true);
  };

  const report = (failure) => {
    watch.hidden = failure === null;
    watch.textContent = failure === GONE ? watch.dataset.gone : watch.dataset.offline;
    if (failure === GONE) delete watch.dataset.url;
    showConnection();
  };

  if (queue && counter) {
    // Another tab has had it answered, or has withdrawn it.
    queue.store.onRemoved((id) => queue.withdraw(queue.clicks.find((click) => click.id === id)));
    queue.unreported = [...ClickQueue.TRY_AGAIN, GONE];
    queue.addEventListener("answered", () => report(null));
    queue.addEventListener("changed", () => (queue.unreported.includes(queue.failure) ? report(queue.failure) : showConnection()));
    document.addEventListener("tap", () => setTimeout(() => queue.markWaiting(), PATIENCE + 50));
    document.addEventListener("visibilitychange", () => document.hidden || (queue.restore(), queue.send()));
  }

  // What the player has unfolded stays so.
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";

  setInterval(poll, POLL_INTERVAL);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
}
