// A report, a result or a chart makes sense only whole, so it is saved by its button. Until then this
// tab keeps what was typed in each form[data-draft], through swaps and reloads, and marks it as unsaved.

const drafts = {
  storageKey: `stonne ${location.pathname}`,
  // By each form's data-draft: the `fields` that were changed, and the last entry `seen` before that.
  all: {},

  of(form) {
    return this.all[form?.dataset.draft];
  },

  // As it would be posted.
  read(field) {
    return field.type === "checkbox" && !field.checked ? "" : field.value;
  },

  isAsServed(field) {
    if (field.type === "checkbox") return field.checked === field.defaultChecked;
    if (!field.options) return field.value === field.defaultValue;
    return field.selectedIndex === Math.max([...field.options].findIndex((each) => each.defaultSelected), 0);
  },

  keep(field) {
    const { form, name } = field;
    const draft = (this.all[form.dataset.draft] ??= { fields: {}, seen: form.elements.seen?.value });
    draft.fields[name] = this.read(field);
    // A refused form is served with what was typed, which is not saved for all that.
    if (this.isAsServed(field) && !form.querySelector(".errorlist")) delete draft.fields[name];
    this.store();
  },

  forget(form) {
    delete this.all[form.dataset.draft];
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
      for (const [name, value] of Object.entries(draft?.fields ?? {})) {
        const field = form.elements[name];
        if (field?.type === "checkbox") field.checked = Boolean(value);
        else if (field && field.value !== value) field.value = value;
      }
      if (draft?.seen) form.elements.seen.value = draft.seen;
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
