// Starts the service worker, and gives it this page to keep if the page has parts/offline.html.
// It runs before the other deferred scripts, so it sees the page as the server sent it.

// Plain HTTP has no service worker.
if (navigator.serviceWorker) {
  const SAVE_DELAY = 300;
  const { serviceWorker } = navigator;
  const meta = document.querySelector("meta[name=offline-copy]");
  const { copied } = document.documentElement.dataset;
  // In a document of its own, the clone loads nothing.
  const page = meta && document.implementation.createHTMLDocument().importNode(document.documentElement, true);
  let registration = null;
  let isUnsaved = Boolean(meta) && !copied;
  let isEdited = false;
  let isGone = false;

  const tell = (task, details) => registration?.active?.postMessage({ task, ...details });

  const save = () => {
    if (!isUnsaved || isGone || !registration) return;
    isUnsaved = false;
    tell("save", { address: meta.content, html: `<!doctype html>${page.outerHTML}` });
  };

  page?.removeAttribute("data-copied");
  page?.querySelectorAll("[data-message], #notice > *, .tap-cover").forEach((element) => element.remove());

  // With no signal, or with storage switched off, the page works as it does with no worker.
  serviceWorker.register(document.currentScript.dataset.worker).catch(() => {});
  serviceWorker.ready.then((ready) => {
    registration = ready;
    save();
    if (!copied) tell("opened");
  });

  // A new release's worker may have missed what the last one was given.
  if (serviceWorker.controller) {
    serviceWorker.addEventListener("controllerchange", () => {
      isUnsaved ||= Boolean(meta) && !copied;
      save();
    });
  }

  let hasGameChanged = false;
  const saveGame = () => {
    if (hasGameChanged) page.querySelector("#game").outerHTML = document.getElementById("game").outerHTML;
    isUnsaved ||= hasGameChanged;
    hasGameChanged = false;
    save();
  };
  document.addEventListener("changed", () => {
    if (hasGameChanged || !page?.querySelector("#game")) return;
    hasGameChanged = true;
    // After the tap has been drawn, and once for a run of taps.
    setTimeout(saveGame, SAVE_DELAY);
  });

  const leave = () => {
    saveGame();
    // Such as the builder, whose roster's copy is now behind.
    if (isEdited && !meta) tell("renew", { path: location.pathname });
    isEdited = false;
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  const note = copied ? document.getElementById("copy-note")?.content.firstElementChild : null;
  if (note) {
    const time = note.querySelector("time");
    time.textContent = new Date(Number(copied)).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    document.getElementById("main").prepend(note);
  }

  addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status === 404 && !isGone) tell("renew", { path: location.pathname });
    isGone ||= xhr.status === 404;
    if (![200, 204].includes(xhr.status)) return;
    isEdited ||= requestConfig.verb === "post";
    // A game is up to date again as soon as its poll is answered.
    note?.remove();
  });
}
