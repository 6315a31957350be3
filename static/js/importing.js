// The import pages work without this. With it, a choice redraws the preview in place.

// Refused here, a file that is too large is never uploaded, and the form keeps what it holds.
document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  const tooLarge = target.files[0]?.size > Number(target.dataset.maxBytes);
  target.setCustomValidity(tooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});

// A fault in what was typed has a page of its own.
document.addEventListener("htmx:responseError", (event) => {
  if (![400, 413].includes(event.detail.xhr.status)) return;
  event.stopPropagation();
  event.target.submit();
});
