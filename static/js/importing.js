// The import pages work without this. With it, a choice redraws the preview in place.

// Refused here, a file that is too large is never uploaded, and the form keeps what it holds.
document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  const tooLarge = target.files[0]?.size > Number(target.dataset.maxBytes);
  target.setCustomValidity(tooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});

// The answer to one choice must not wipe what is being typed for the next.
if (window.Idiomorph) {
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node) => name !== "value" || !node.matches("input[type=text]:focus");
}

// A fault in the list itself has a page of its own.
document.addEventListener("htmx:responseError", (event) => {
  if (![400, 413].includes(event.detail.xhr.status)) return;
  event.stopPropagation();
  event.target.submit();
});

{
  const addField = (form, name, value) => form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));

  // An answer is dropped if the form has changed since it was sent. The next request has both changes.
  let hasChanged = false;
  document.addEventListener("change", () => (hasChanged = true), { capture: true });

  // So a press too stays in the form, until an answer removes it.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("#preview button[formaction]");
    if (!button) return;
    event.preventDefault();
    // Safari gives a button no focus.
    button.focus({ preventScroll: true });
    if (button.name) addField(button.form, button.name, button.value);
    htmx.trigger(button.form, "change");
  });
  document.addEventListener("htmx:configRequest", ({ target, detail }) => {
    hasChanged = false;
    // htmx would send whichever button has the focus, and scroll to its formaction.
    detail.path = target.action;
    detail.formData.delete("do");
    for (const value of new FormData(target).getAll("do")) detail.formData.append("do", value);
  });

  // The line that the player is at stays still on the screen, and keeps the focus.
  let place = null;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (hasChanged) detail.shouldSwap = false;
    const line = document.activeElement.closest(".line");
    place = line && { id: line.id, top: line.getBoundingClientRect().top, focus: document.activeElement.id };
  });
  document.addEventListener("htmx:afterSettle", () => {
    const line = place && document.getElementById(place.id);
    if (line) {
      scrollBy(0, line.getBoundingClientRect().top - place.top);
      const control = document.getElementById(place.focus) ?? line.querySelector(".toggle");
      control.focus({ preventScroll: true });
      control.scrollIntoView({ block: "nearest" });
    }
    const refused = document.querySelector("#refused, .editor [aria-invalid]");
    if (line && !refused?.matches(":focus")) refused?.focus();
    taps.coverSpot();
    remember();
  });

  // Following the link itself would add to the history.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("#preview a[href^='#line-']");
    if (!link) return;
    event.preventDefault();
    const line = document.querySelector(link.hash);
    line.querySelector(".toggle").focus({ preventScroll: true });
    line.scrollIntoView({ block: "center" });
  });

  // The page's entry in the history holds its fields, in place of the POST that made it.
  // Back and reload then get the empty form, which asks for the page again.
  // It has an address of its own, or a link to the empty form would count as a reload.
  const remember = () => {
    const form = document.querySelector("[data-remember]");
    if (!form) return;
    const fields = [...new FormData(form)].filter(([name]) => !["file", "csrfmiddlewaretoken"].includes(name));
    try {
      history.replaceState({ fields: [...fields, ["do", form.dataset.remember]] }, "", "?unsaved");
    } catch {
      // The list is more than this browser keeps, so Back behaves as it does without scripts.
    }
  };
  document.addEventListener("submit", remember);
  addEventListener("DOMContentLoaded", () => {
    if (document.querySelector("[data-remember]") || !history.state?.fields) return remember();
    const form = document.getElementById("restore");
    for (const [name, value] of history.state.fields) addField(form, name, value);
    document.getElementById("import").replaceChildren();
    htmx.trigger(form, "restore");
  });
}
