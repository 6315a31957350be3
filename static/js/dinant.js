// What a battle's page adds to multiplayer.js: it keeps what is being typed, and moves the focus.
// A form[data-draft] that has been typed in has a draft, which outlives the other player's moves and
// a reload, until the form is accepted. Its input[data-draft] is the revision that it was begun on.

{
  const STORAGE_KEY = `drafts ${location.pathname}`;
  // By a form's id: the value of each control, or whether it is ticked.
  let drafts = {};
  // The drafts as they were last sent.
  const sent = {};
  const filledIn = new WeakSet();

  const isTick = (control) => ["checkbox", "radio"].includes(control.type);
  const keyOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
  const propertyOf = (control) => (isTick(control) ? "checked" : "value");
  const controlsOf = (form) => [...form.querySelectorAll("select, input:not([type=hidden]), [data-draft]")];

  const keep = (id, draft) => {
    drafts[id] = draft;
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(drafts));
    } catch {
      // Storage is switched off, so a draft lasts until a reload.
    }
  };

  const read = (form) => Object.fromEntries(controlsOf(form).map((each) => [keyOf(each), each[propertyOf(each)]]));

  const unfold = (element) => element.closest("details")?.setAttribute("open", "");

  const fillIn = (form) => {
    const draft = drafts[form.id];
    if (!draft) return;
    for (const control of controlsOf(form)) {
      const [property, typed] = [propertyOf(control), draft[keyOf(control)]];
      if (typed !== undefined && control[property] !== typed) control[property] = typed;
    }
    if (!filledIn.has(form)) unfold(form);
    filledIn.add(form);
  };

  const fillInAll = () => document.querySelectorAll("form[data-draft]").forEach(fillIn);

  document.addEventListener("input", ({ target: { form } }) => {
    if (!form?.matches("[data-draft]")) return;
    keep(form.id, read(form));
    filledIn.add(form);
  });
  document.addEventListener("submit", ({ target: form }) => (sent[form.id] = drafts[form.id]));
  document.getElementById("clear")?.addEventListener("click", () => keep("entry", undefined));

  // Putting a value back after the swap would move the caret.
  const { callbacks } = Idiomorph.defaults;
  const mayUpdate = callbacks.beforeAttributeUpdated;
  const isBeingTyped = (node) => node === document.activeElement && drafts[node.form?.id] !== sent[node.form?.id];
  callbacks.beforeAttributeUpdated = (name, node, ...rest) =>
    mayUpdate(name, node, ...rest) && !(name === "value" && isBeingTyped(node));

  const reviseDraft = (id, accepted) => {
    const form = document.getElementById(id);
    const draft = drafts[id];
    if (!form || !draft || (accepted && draft === sent[id])) return keep(id, undefined);
    // The reply gives the revision, and clears the dice that were used.
    const isOutdated = (key) => key === "revision" || (accepted && key.startsWith("dice."));
    for (const key of Object.keys(draft).filter(isOutdated)) delete draft[key];
    fillIn(form);
    keep(id, read(form));
  };

  // After "tapped", which comes next when the change is this player's own.
  document.addEventListener("changed", () => queueMicrotask(fillInAll));

  document.addEventListener("tapped", ({ detail: { source, status } }) => {
    const refused = status === 422;
    reviseDraft(source.id, !refused);
    delete sent[source.id];
    fillInAll();
    // The combat form is swapped only when it was the one sent, so its old errors would stay.
    if (!refused || source.id !== "entry") document.querySelector("#entry .faults")?.remove();
    const answer = document.querySelector(refused ? ".faults" : "#latest");
    if (!answer) return;
    unfold(answer);
    answer.focus({ preventScroll: true });
    answer.scrollIntoView({ block: "nearest" });
  });

  try {
    drafts = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? {};
  } catch {
    // As in keep().
  }
  fillInAll();
  // For the odds, once htmx is listening.
  if (drafts.entry) addEventListener("load", () => document.getElementById("entry")?.dispatchEvent(new Event("input")));
}
