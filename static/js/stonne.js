// The players' page: what stays on it through a swap, and what an answer does to its forms.

{
  const draftsOnPage = () => [...document.querySelectorAll("form[data-draft]")].map((form) => form.dataset.draft);
  let onPage = draftsOnPage();

  const showExitFields = () => {
    for (const { elements } of document.querySelectorAll("form.report")) {
      const exited = elements.fate.value === "exited";
      const shown = { exit: exited, broken: exited, check: exited && elements.broken.checked };
      for (const name in shown) elements[name].closest("div").hidden = !shown[name];
    }
  };
  showExitFields();
  document.addEventListener("drafts-shown", showExitFields);

  // drafts.show() puts back what a swap overwrites, but could not put back the caret.
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, now) => {
    if (old !== document.activeElement || old.type !== "text") return true;
    if (drafts.of(old.form)?.fields[old.name] === undefined) return true;
    old.defaultValue = now.defaultValue;
    old.setAttribute("aria-invalid", now.getAttribute("aria-invalid") ?? "false");
    return false;
  };

  document.addEventListener("tapped", ({ detail: { source: form, values, status } }) => {
    const draft = drafts.of(form);
    const overtaken = document.querySelector(".overtaken");
    // The player has now been shown the entry that this form would replace.
    if (draft && (status === 200 || overtaken)) draft.seen &&= document.getElementById("campaign").dataset.seen;
    if (overtaken) {
      // The toast says the same, and would cover it.
      document.getElementById("notice").replaceChildren();
      overtaken.closest("details")?.setAttribute("open", "");
      overtaken.scrollIntoView({ block: "nearest" });
    }
    if (draft && status === 200) {
      // What was typed after the tap is still to be saved.
      for (const name in draft.fields) if (draft.fields[name] === (values[name] ?? "")) delete draft.fields[name];
    }
    drafts.store();
    if (status !== 200) return;
    if (form.matches(".report, .result")) form.closest("details")?.removeAttribute("open");
    if (form.matches("#ready, #next, .result")) scrollTo(0, 0);
  });

  document.addEventListener("htmx:afterRequest", () => {
    drafts.show();
    const before = onPage;
    onPage = draftsOnPage();
    if (before.some((key) => drafts.all[key] && !onPage.includes(key))) {
      document.getElementById("notice").append(document.getElementById("dropped").content.cloneNode(true));
    }
    // A choice that did not reach the server shows again when its retry does.
    if (document.getElementById("unsaved")?.hidden === false) {
      for (const form of document.querySelectorAll("form[data-at-once]")) form.reset();
    }
  });
}
