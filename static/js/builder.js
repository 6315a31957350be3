// Turns data-edit and data-open attributes into queued clicks, and looks after focus.

const byId = (id) => document.getElementById(id);
const shown = () => byId("state").dataset.shown;
const phone = matchMedia("(max-width: 59.99rem)");
const queue = new ClickQueue(byId("clicks"), () => ({ ...byId("state").dataset }));
// No force has a platoon with this index, so a click on a removed one is refused.
const NO_PLATOON = 1000;
const typing = new Map();
let opener = null;
let openPanel = shown();
let leavingFor = null;

// Edits

function edit(element, fields = {}) {
  if ("once" in element.dataset && queue.holds(element)) return;
  const values = Object.fromEntries(new URLSearchParams(element.dataset.edit));
  queue.add({ ...values, ...fields }, element);
}

// Text still being typed goes first, on the revision that it was typed on.
function show(panel, source) {
  [...typing.keys()].forEach(saveField);
  queue.add({ panel }, source);
}

// Clicks name a platoon by its index, and those after a removed one have moved up.
function renumber(removed) {
  const moved = (index) => String(index === removed ? NO_PLATOON : index - (index > removed));
  for (const { values } of queue.clicks) {
    for (const key of ["platoon", "index"]) if (key in values) values[key] = moved(Number(values[key]));
    if (values.panel) values.panel = values.panel.replace(/^(add|platoon):(\d+)/, (_, kind, n) => `${kind}:${moved(Number(n))}`);
  }
}

function saveField(field) {
  clearTimeout(typing.get(field));
  typing.delete(field);
  edit(field, { [field.name]: field.value });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([data-open])");
  if (link && queue.sending && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    leavingFor = link.href;
  }
  const control = event.target.closest("button[data-edit], [data-open]");
  // With clicks in flight the page is behind, and what looks disabled may not be.
  if (!control || (control.ariaDisabled === "true" && !queue.clicks.length)) return;
  event.preventDefault();
  if (!control.closest("#side")) opener = control.id;
  if (control.dataset.edit) edit(control);
  else show(control.dataset.open, control);
});

document.addEventListener("input", ({ target }) => {
  if (!("typed" in target.dataset)) return;
  clearTimeout(typing.get(target));
  typing.set(target, setTimeout(saveField, 700, target));
});

document.addEventListener("change", ({ target }) => {
  // A typed field may have been saved already, or changed by another tab.
  if ("typed" in target.dataset && !typing.has(target)) return;
  if (target.dataset.edit) saveField(target);
  else if (target.form && "atOnce" in target.form.dataset) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.edit) return;
  event.preventDefault();
  edit(event.target, Object.fromEntries(new FormData(event.target, event.submitter)));
});

addEventListener("beforeunload", (event) => {
  if (!typing.size) return;
  [...typing.keys()].forEach(saveField);
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && shown()) show("");
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

// Swaps leave alone what the player is in the middle of: open <details>, and text being typed.

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open" && name !== "inert";
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, now) => {
  if (queue.stale || old !== document.activeElement || !old.matches("input, textarea")) return true;
  if (old.dataset.edit !== now.dataset.edit) return true;
  const sent = queue.clicks[0];
  const justSaved = sent?.source === old && sent.values[old.name] === old.value;
  return justSaved || old.value === old.defaultValue;
};

// Panels

queue.addEventListener("answered", ({ detail: { source, values, status } }) => {
  if (status === 409) {
    typing.forEach((timer) => clearTimeout(timer));
    typing.clear();
    // Or the next keystroke would overwrite the newer text before the player had read why.
    if (document.activeElement.matches("input, textarea")) document.activeElement.blur();
  }
  if (status === 200 && values.do === "remove_platoon") renumber(Number(values.index));
  if (leavingFor && !queue.clicks.length && status === 200) location.assign(leavingFor);
  if (status !== 200) leavingFor = null;
  if (source?.matches("input, textarea")) source.ariaInvalid = status === 422 ? "true" : null;
  document.title = `${document.querySelector("h1").textContent} · Rivoli`;
  updateInert();
  markOpener();
  if (shown() !== openPanel) panelChanged();
  if (source?.hash && "panel" in values) reveal(byId(source.hash.slice(1)));
  if (document.activeElement === document.body) refocus();
});

function panelChanged() {
  const address = shown() ? `?${new URLSearchParams({ panel: shown() })}` : location.pathname;
  // On a phone the panel covers the page, so Back closes it.
  if (phone.matches && !openPanel) history.pushState("sheet", "", address);
  else if (!shown() && history.state === "sheet") history.back();
  else history.replaceState(history.state, "", address);
  openPanel = shown();
  byId("side").scrollTop = 0;
  refocus();
}

function refocus() {
  const target = shown() ? byId("panel-title") : (byId(opener) ?? byId("head"));
  (target.checkVisibility() ? target : byId("head")).focus({ preventScroll: true });
}

function reveal(element) {
  element?.scrollIntoView({ block: "center" });
  if (!shown()) element?.focus({ preventScroll: true });
}

function markOpener() {
  for (const button of document.querySelectorAll("[data-open][aria-expanded]")) {
    button.ariaExpanded = String(button.dataset.open === shown());
  }
}

function updateInert() {
  const covered = phone.matches && Boolean(shown());
  for (const part of document.querySelectorAll("#force, #way-back, .masthead, .colophon, .skip")) {
    part.inert = covered;
  }
}

addEventListener("popstate", () => {
  const panel = new URLSearchParams(location.search).get("panel") ?? "";
  if (panel === shown()) return;
  openPanel = panel;
  show(panel);
});
// A game's page puts its own address in the fragment, and this tab remembers it.
if (/^#\/play\/\w+\/$/.test(location.hash)) sessionStorage.setItem(location.pathname, location.hash.slice(1));
if (sessionStorage.getItem(location.pathname)) {
  byId("way-back").querySelector("a").href = sessionStorage.getItem(location.pathname);
  byId("way-back").hidden = false;
}

phone.addEventListener("change", updateInert);
updateInert();
markOpener();
