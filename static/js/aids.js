// Keeps a table aid's state in the address bar, and says when a tap went unanswered.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("unreached").hidden = Boolean(detail.successful);
  if (!detail.successful) return;
  // htmx leaves the address alone while its history is switched off.
  history.replaceState(null, "", detail.xhr.getResponseHeader("HX-Replace-Url"));
  document.getElementById("faults")?.remove();
});
