// The import pages work without this. With it, a choice redraws the preview in place.

// Refused here, a file that is too large is never uploaded, and the form keeps what it holds.
document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  const tooLarge = target.files[0]?.size > Number(target.dataset.maxBytes);
  target.setCustomValidity(tooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});

// A refusal is a page of its own.
document.addEventListener("htmx:responseError", ({ target }) => target.submit());

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => (document.getElementById("offline").hidden = false));
}

// A double click saves one force.
let savedAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.submitter?.value !== "save") return;
  if (event.timeStamp - savedAt < 3000) event.preventDefault();
  else savedAt = event.timeStamp;
});
