// What a campaign's page adds to multiplayer.js and drafts.js: what an answer does to its forms.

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

  document.addEventListener("tapped", ({ detail: { source: form, status } }) => {
    const overtaken = document.querySelector(".overtaken");
    if (overtaken) {
      // The toast says the same, and would cover it.
      document.getElementById("notice").replaceChildren();
      overtaken.closest("details")?.setAttribute("open", "");
      overtaken.scrollIntoView({ block: "nearest" });
    }
    if (status !== 200) return;
    if (form.matches(".report, .result")) form.closest("details")?.removeAttribute("open");
    if (form.matches("#ready, #next, .result")) scrollTo(0, 0);
  });

  document.addEventListener("htmx:afterRequest", () => {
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
