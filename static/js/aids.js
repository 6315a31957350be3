// Keeps a table aid's state in the address bar.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  // htmx leaves the address alone while its history is switched off.
  history.replaceState(null, "", detail.xhr.getResponseHeader("HX-Replace-Url"));
  document.getElementById("faults")?.remove();
});
