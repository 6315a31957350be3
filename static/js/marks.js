// Shows a Paris game as the server last gave it, with the marks that are still waiting on top.
// It works out no score: a mark sets its button's data-key to its data-value, or
// moves it by a step. An element follows a key through aria-pressed, data-shows, data-shown-if or data-hidden-if.
// `document` gets "shown" each time.

const game = {
  // What the server sends once: each key's first value, and the units' cards. Null in the lobby.
  tables: null,
  marked: {},

  // Each turn has its own orders, and "*" stands for the turn in their keys.
  inThisTurn(key) {
    return key.replace(/^\*/, this.marked.turn);
  },

  get(key) {
    return this.marked[this.inThisTurn(key)] || this.tables.starts[key] || "";
  },

  isSet(key) {
    return !["", "0", "false"].includes(this.get(key));
  },
};

{
  const byId = (id) => document.getElementById(id);
  const all = (selector) => byId("game").querySelectorAll(selector);
  const waiting = () => clickQueue?.clicks ?? [];
  const isUndo = (fields) => ["undo", "redo"].includes(fields.do);

  const resultOf = ({ key, value, step, most = Infinity }) =>
    step ? String(Math.min(Math.max(Number(game.get(key)) + step, 0), most)) : value;

  const show = () => {
    if (!byId("marked")) return;
    game.tables ??= JSON.parse(byId("tables").textContent);
    game.marked = JSON.parse(byId("marked").textContent);
    const undone = waiting().map((click) => click.values.tap);
    for (const { id, change } of waiting()) if (change && !undone.includes(id)) game.marked[change.key] = resultOf(change);

    const readOnly = !clickQueue || game.isSet("end");
    byId("game").classList.toggle("read-only", readOnly);
    for (const button of all("[data-key]:not(#undo, #redo, #reopen)")) {
      const { key, value } = button.dataset;
      button.disabled = readOnly;
      if (button.hasAttribute("aria-pressed")) button.setAttribute("aria-pressed", game.get(key) === value);
    }
    for (const element of all("[data-shows]")) setText(element, game.get(element.dataset.shows));
    for (const element of all("[data-hidden-if]")) element.hidden = game.isSet(element.dataset.hiddenIf);
    for (const element of all("[data-shown-if]")) {
      const { shownIf, is } = element.dataset;
      element.hidden = is ? game.get(shownIf) !== is : !game.isSet(shownIf);
    }
    if (clickQueue) showLast();
    document.dispatchEvent(new Event("shown"));
  };

  // While marks wait, Undo is for the last of them.
  const showLast = () => {
    const [last] = waiting().slice(-1);
    const isSlow = Boolean(last) && !byId("marks-waiting").hidden;
    byId("game").classList.toggle("behind", isSlow);
    byId("last-mark").hidden = isSlow;
    byId("last-waiting").hidden = !isSlow;
    byId("last-waiting").lastElementChild.textContent = last?.label ?? "";
    byId("undo").setAttribute("aria-disabled", last ? isUndo(last.values) : !byId("undo").dataset.key);
    byId("redo")?.setAttribute("aria-disabled", Boolean(last));
  };

  // What it marks first, as the end of a long name may be cut off.
  const labelOf = (button, change) => {
    const effects = game.tables.units[button.closest("[data-unit]")?.dataset.unit]?.effects[button.dataset.key];
    const words = button.title || button.getAttribute("aria-label") || button.firstChild.textContent;
    const action = effects?.[resultOf(change) || game.tables.starts[button.dataset.key]]?.text ?? words;
    return [action, button.closest("[data-name]")?.dataset.name].filter(Boolean).join(" · ");
  };

  const undoWaiting = (last, event) => {
    // The first may have reached the server already, so it can't simply be dropped.
    if (last === waiting()[0]) {
      event.detail.fields.tap = last.id;
      event.detail.options = { label: `${byId("undo").textContent} · ${last.label}` };
    } else {
      event.preventDefault();
      clickQueue.withdraw(last);
    }
  };

  document.addEventListener("tap", (event) => {
    const { fields, source: button } = event.detail;
    const [last] = waiting().slice(-1);
    if (!button.matches("[data-key], #undo")) return;
    taps.coverSpot({ moreToCome: true });
    if (fields.do === "undo" && last) return undoWaiting(last, event);

    const { key, value } = button.dataset;
    const change = { key: game.inThisTurn(key), value };
    if (button.matches("[data-tick][aria-pressed=true]")) change.value = fields.value = "";
    if (fields.step) Object.assign(change, { step: Number(fields.step), most: button.parentElement.dataset.most });
    if (!isUndo(fields)) fields.during = game.get("turn");
    event.detail.options = { change, label: isUndo(fields) ? `${button.textContent} · ${button.title}` : labelOf(button, change) };
  });

  game.show = show;
  clickQueue?.addEventListener("changed", show);
  for (const type of ["changed", "DOMContentLoaded"]) document.addEventListener(type, show);
}

// Only if it differs, or a screen reader would hear a live region again.
function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}
