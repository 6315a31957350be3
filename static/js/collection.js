// Sends the collection's counts, clicks and searches through the queue.

const search = document.getElementById("search");
// The ids of the armies and kinds that the player has unfolded. The server sends only their rows.
const unfolded = new Set();
const state = () => ({
  revision: document.getElementById("summary").dataset.revision,
  q: search.value,
  open: [...unfolded].join(" "),
});
const queue = new ClickQueue(document.getElementById("clicks"), state);
const fields = new TypedFields(queue, (field, options) => edit(field, { count: field.value }, options));
const SEARCH_PAUSE = 200;
let searchTimer = 0;
let leavingFor = null;

function edit(element, values = {}, options = {}) {
  // What was typed before this click goes before it.
  if (!element.matches("[data-typed]")) fields.saveTyping();
  queue.add({ ...Object.fromEntries(new URLSearchParams(element.dataset.edit)), ...values }, element, options);
}

// As if it had been typed, so that a run of taps is saved once.
function step(button) {
  const field = button.parentElement.querySelector("input");
  const count = /^\s*\d*\s*$/.test(field.value) ? field.value : field.defaultValue;
  field.value = Math.max(Number(count) + Number(button.dataset.step), 0);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button[data-step], button[data-edit], a[href]");
  if (control?.dataset.step) step(control);
  else if (control?.dataset.edit) edit(control);
  else if (control) {
    fields.saveTyping();
    if (!queue.sending || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    leavingFor = control.href;
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  edit(event.target, ClickQueue.fieldsOf(event.target));
});

// Typing then replaces the count, where it would otherwise go before or after it.
document.addEventListener("focusin", ({ target }) => target.matches("[data-typed]") && target.select());

search.addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => edit(search, {}, { onlyShows: true, repeats: true }), SEARCH_PAUSE);
});

document.addEventListener("toggle", ({ target }) => {
  if (!target.matches("#sections details")) return;
  if (target.open) unfolded.add(target.id);
  else unfolded.delete(target.id);
  if (target.open && target.matches("[data-unsent]")) edit(target, {}, { onlyShows: true, repeats: true });
}, true);

queue.addEventListener("answered", ({ detail: { source, status } }) => {
  if (status === 200 && source.matches("form")) source.reset();
  if (leavingFor && !queue.clicks.length && status === 200) location.assign(leavingFor);
  if (status !== 200 || !queue.clicks.length) leavingFor = null;
});

// What the player has unfolded or chosen stays so.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => !["open", "selected"].includes(name);
