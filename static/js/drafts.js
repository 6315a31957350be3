// Keeps what is typed in a form[data-draft] in this tab, through swaps and reloads, until it is saved.
// Only the changed fields are kept, so the rest follow the other player, unless it has data-draft-whole.
// Its input[data-draft-version] stays as the draft began, until the answer to that form gives another.

const drafts = {
  storageKey: `drafts ${location.pathname}`,
  // By each form's data-draft: its `version`, and its `fields`, each a list of what it would post.
  all: {},

  of(form) {
    return this.all[form?.dataset.draft];
  },

  fieldsOf: (form) => [...form.querySelectorAll("select, input:not([type=hidden], [type=file])")],
  versionOf: (form) => form.querySelector("[data-draft-version]"),
  isWhole: (form) => form.matches("[data-draft-whole]"),
  isTick: (field) => ["checkbox", "radio"].includes(field.type),

  isAsServed(field) {
    // A refused form is served with what was typed, which is not saved for all that.
    if (field.form.querySelector(".errorlist")) return false;
    if (this.isTick(field)) return field.checked === field.defaultChecked;
    if (!field.options) return field.value === field.defaultValue;
    return field.selectedIndex === Math.max([...field.options].findIndex((each) => each.defaultSelected), 0);
  },

  keep(field) {
    const { form } = field;
    const { fields } = (this.all[form.dataset.draft] ??= { fields: {}, version: this.versionOf(form)?.value });
    const posted = new FormData(form);
    for (const { name } of this.isWhole(form) ? this.fieldsOf(form) : [field]) fields[name] = posted.getAll(name);
    if (!this.isWhole(form) && this.isAsServed(field)) delete fields[field.name];
    this.store();
  },

  forget(form) {
    delete this.all[form.dataset.draft];
    this.store();
  },

  answered({ source, values, status }) {
    const draft = this.of(source);
    if (!draft) return;
    // The swap may have moved the form, or closed it.
    const form = [...document.forms].find((each) => this.of(each) === draft);
    if (form) draft.version = this.versionOf(form)?.value;
    // What was typed after the tap is still to be saved.
    const isSaved = ([name, typed]) => status === 200 && String(typed) === String(values[name] ?? "");
    const unsaved = Object.entries(draft.fields).filter((field) => !isSaved(field));
    if (!unsaved.length || !this.isWhole(source)) draft.fields = Object.fromEntries(unsaved);
    // The swap passed over the field that has the caret.
    if (!unsaved.length) form?.reset();
    this.store();
  },

  store() {
    for (const [key, { fields }] of Object.entries(this.all)) if (!Object.keys(fields).length) delete this.all[key];
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify(this.all));
    } catch {
      // Storage is switched off, so a draft lasts only until a reload.
    }
  },

  show() {
    for (const form of document.querySelectorAll("form[data-draft]")) {
      const draft = this.of(form);
      for (const field of this.fieldsOf(form)) {
        const typed = draft?.fields[field.name];
        if (typed && this.isTick(field)) field.checked = typed.includes(field.value);
        else if (typed && field.value !== typed[0]) field.value = typed[0];
      }
      if (draft?.version) this.versionOf(form).value = draft.version;
      (form.closest("details") ?? form).classList.toggle("drafted", Boolean(draft));
    }
    document.dispatchEvent(new Event("drafts-shown"));
  },
};

try {
  drafts.all = JSON.parse(sessionStorage.getItem(drafts.storageKey)) ?? {};
} catch {
  // As in store().
}
drafts.show();

document.addEventListener("input", ({ target }) => {
  if (!target.form?.dataset.draft || target.type === "file") return;
  drafts.keep(target);
  drafts.show();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".discard")) return;
  const { form } = target;
  drafts.forget(form);
  if (form.matches("[data-tap]") && form.querySelector(".errorlist")) return location.reload();
  form.reset();
  drafts.show();
});

// The reply to a plain form holds all that was typed.
document.addEventListener("submit", ({ target }) => target.matches("[data-tap]") || drafts.forget(target));

document.addEventListener("tapped", ({ detail }) => {
  drafts.answered(detail);
  drafts.show();
});
document.addEventListener("htmx:afterRequest", () => drafts.show());

if (window.Idiomorph) {
  // show() puts back what a swap overwrites, but could not put back the caret.
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, now) => {
    if (old !== document.activeElement || old.type !== "text" || !drafts.of(old.form)?.fields[old.name]) return true;
    old.defaultValue = now.defaultValue;
    old.setAttribute("aria-invalid", now.getAttribute("aria-invalid") ?? "false");
    return false;
  };
}
