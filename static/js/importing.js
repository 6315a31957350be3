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
