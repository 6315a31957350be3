// Turns data-edit and data-open attributes into queued clicks, and looks after focus.

const byId = (id) => document.getElementById(id);
const shown = () => byId("state").dataset.shown;
const phone = matchMedia("(max-width: 59.99rem)");
const queue = new ClickQueue(byId("clicks"), () => ({ ...byId("state").dataset }));
const fields = new TypedFields(queue, editField);
const preview = new Preview(queue, fields);
// No force has a platoon with this index, so a click on a removed one is refused.
const NO_PLATOON = 1000;
const GAME_POLL_INTERVAL = 3000;
let opener = null;
let openPanel = shown();
let leavingFor = null;

// Edits

// With clicks in flight the page is behind, and what looks disabled may not be.
const isEnabled = (control) => queue.clicks.length > 0 || !control.matches("[aria-disabled=true]");

function edit(element, values = {}, options = {}) {
  queue.add({ ...Object.fromEntries(new URLSearchParams(element.dataset.edit)), ...values }, element, options);
}

function editField(field, options) {
  edit(field, { [field.name]: field.value }, options);
}

// A panel with a refused field stays open until the field is put right or put back.
function show(panel, source) {
  const refused = [...fields.refused.keys()].filter((field) => field.closest("#panel"));
  // Text still being typed goes first, on the revision that it was typed on.
  for (const field of new Set([...fields.typing.keys(), ...refused])) fields.save(field);
  queue.add({ panel }, source, { onlyShows: true });
}

// Clicks name a platoon by its index, and those after a removed one have moved up.
function renumber(removed) {
  const moved = (index) => String(index === removed ? NO_PLATOON : index - (index > removed));
  for (const click of queue.clicks) {
    const { values } = click;
    for (const key of ["platoon", "index"]) if (key in values) values[key] = moved(Number(values[key]));
    if (values.panel) values.panel = values.panel.replace(/^(add|platoon|selector):(\d+)/, (_, kind, n) => `${kind}:${moved(Number(n))}`);
    queue.keep(click);
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([data-open])");
  // Safari leaves the focus in a field when a button is tapped, so no change event has saved it.
  if (event.target.closest("a[href], button")) fields.saveTyping();
  if (link && queue.sending && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    leavingFor = link.href;
  }
  const control = event.target.closest("button[data-edit], [data-open]");
  if (!control || !isEnabled(control)) return;
  event.preventDefault();
  if (!control.closest("#side")) opener = control.id;
  // A tick shows its new state at once, so a player may well change their mind before the answer.
  const repeats = control.matches("[data-edit^='do=toggle_']") && !taps.isDouble;
  if (control.dataset.edit) edit(control, {}, { repeats });
  else show(control.dataset.open, control);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-edit]")) editField(target);
  else if (target.form?.matches("[data-at-once]")) edit(target.form, ClickQueue.fieldsOf(target.form));
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.edit) return;
  event.preventDefault();
  edit(event.target, ClickQueue.fieldsOf(event.target));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && fields.refused.has(event.target)) fields.putBack(event.target);
  else if (event.key === "Escape" && shown()) show("");
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  const button = byId(key === "y" || event.shiftKey ? "redo" : "undo");
  if (isEnabled(button)) edit(button, {}, { repeats: true });
});

// What the player has unfolded stays so, and so does the text of a search.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => name !== "open" && !(name === "value" && element.matches("[data-search]"));

// Panels

queue.addEventListener("answered", ({ detail: { source, values, status } }) => {
  if (status === 200 && values.do === "remove_platoon") renumber(Number(values.index));
  if (leavingFor && !queue.clicks.length && status === 200) location.assign(leavingFor);
  if (status !== 200) leavingFor = null;
  document.title = `${document.querySelector("h1").textContent} · Rivoli`;
  markCovered();
  markOpener();
  if (shown() !== openPanel) panelChanged();
  if (status === 422 && source?.matches("[data-typed], select, form")) keepOpen(source);
  if (source?.hash && "panel" in values) reveal(byId(source.hash.slice(1)));
  if (document.activeElement === document.body) refocus();
});

// The panel stays open, even if Done has been tapped since, and no menu shows a choice that wasn't saved.
function keepOpen(source) {
  const wasLeaving = queue.clicks.some((click) => click.onlyShows);
  queue.clicks = queue.clicks.filter((click) => !click.onlyShows);
  for (const option of source.querySelectorAll("option")) option.selected = option.defaultSelected;
  if (!wasLeaving || !source.matches("[data-typed]")) return;
  source.closest("details")?.setAttribute("open", "");
  source.focus({ preventScroll: true });
  source.scrollIntoView({ block: "center" });
}

function panelChanged() {
  const address = shown() ? `?${new URLSearchParams({ panel: shown() })}` : location.pathname;
  // On a phone the panel covers the page, so Back closes it.
  if (phone.matches && !openPanel) history.pushState("sheet", "", address);
  else if (!shown() && history.state === "sheet") history.back();
  else history.replaceState(history.state, "", address);
  openPanel = shown();
  byId("side").scrollTop = 0;
  // At the foot of the page, a tall panel is pushed up under the totals.
  const covered = byId("status").getBoundingClientRect().bottom - byId("side").getBoundingClientRect().top;
  if (shown() && !phone.matches && covered > 0) scrollBy(0, -covered);
  refocus();
}

function refocus() {
  const target = shown() ? byId("panel-title") : (byId(opener) ?? byId("head"));
  (target.getClientRects().length ? target : byId("head")).focus({ preventScroll: true });
}

function reveal(element) {
  element?.scrollIntoView({ block: "center" });
  if (!shown()) element?.focus({ preventScroll: true });
}

function markOpener() {
  for (const button of document.querySelectorAll("[data-open][aria-expanded]")) {
    button.setAttribute("aria-expanded", button.dataset.open === shown());
  }
}

function markCovered() {
  document.documentElement.classList.toggle("panel-open", Boolean(shown()));
}

addEventListener("popstate", () => {
  const panel = new URLSearchParams(location.search).get("panel") ?? "";
  if (panel === shown()) return;
  openPanel = panel;
  show(panel);
});

// A game changes apart from this tab: a team-mate spends points, or it starts. A click that edits nothing catches up.
async function watchGame() {
  const isIdle = () => !document.hidden && !queue.clicks.length && !document.activeElement?.matches("input, textarea, select");
  if (!byId("state").dataset.game || !isIdle()) return;
  const reply = await fetch(byId("clicks").dataset.gameUrl).catch(() => null);
  const key = reply?.ok ? await reply.text() : byId("state").dataset.game;
  // The toast on show stays, unless the reply has to say that the game is gone.
  if (key !== byId("state").dataset.game && isIdle()) queue.add({}, null, { onlyShows: true, behindRefusal: key !== "" });
}
setInterval(watchGame, GAME_POLL_INTERVAL);
document.addEventListener("visibilitychange", watchGame);

// A media query would miss text that is enlarged through the page's own font size.
new ResizeObserver(() => {
  const root = document.documentElement;
  root.classList.toggle("large-text", innerWidth < 19 * parseFloat(getComputedStyle(root).fontSize));
}).observe(document.querySelector(".masthead"));
// With large text the bar takes two rows, and the panel and the toasts must clear it.
new ResizeObserver(() => document.body.style.setProperty("--bar", `${byId("status").offsetHeight}px`)).observe(byId("status"));

markCovered();
markOpener();
