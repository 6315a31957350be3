// A private link has its key after the #. Take it out of the address bar, and post it.
// That first post joins nothing: the server answers with a question.
function takeKey() {
  const key = location.hash.slice(1);
  if (document.getElementById(key)) return; // the skip link
  // With no key, this still makes the browser forget the post, so that Back finds an empty form.
  history.replaceState(null, "", location.pathname);
  if (!key) return;
  const form = document.getElementById("join");
  form.elements.key.value = key;
  form.submit();
}

takeKey();
addEventListener("hashchange", takeKey);
