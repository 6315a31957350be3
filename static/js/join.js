// A private link has its key after the #. Take it out of the address bar, and post it.
// That first post joins nothing: the server answers with a question.
function takeKey() {
  const key = location.hash.slice(1);
  if (!key || document.getElementById(key)) return;
  history.replaceState(null, "", location.pathname);
  const form = document.getElementById("join");
  form.elements.key.value = key;
  form.submit();
}

takeKey();
addEventListener("hashchange", takeKey);
