// Keeps the search in the address, so that Back from a result returns to the same list.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) history.replaceState(null, "", detail.xhr.responseURL);
});
