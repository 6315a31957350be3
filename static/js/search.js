// Searches the open panel's list. The server does the matching, as for every search, and a search
// waits its turn among the clicks, so that what it finds has the force's newest prices and limits.

{
  const PAUSE = 80;
  const field = () => document.querySelector("[data-search]");
  const results = () => [...document.querySelectorAll("#results :is(summary, .choice)")].filter((row) => row.matches("summary") || !row.closest("details:not([open])"));
  let timer = null;
  // Enter or the down arrow was pressed before the results came.
  let wantsResults = false;

  const isBehind = () => field() && field().value.trim() !== byId("state").dataset.query;

  // One at a time: what is typed meanwhile goes with the next.
  function search() {
    clearTimeout(timer);
    if (isBehind() && !queue.clicks.length) queue.add({ search: field().value }, field(), { onlyShows: true, behindRefusal: true });
  }

  function focusResults() {
    wantsResults = isBehind();
    if (wantsResults) return search();
    const rows = results();
    ((field().value.trim() && rows.find((row) => row.matches(".choice"))) || rows[0])?.focus();
  }

  document.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    wantsResults = false;
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE);
  });

  queue.addEventListener("answered", ({ detail: { values } }) => {
    if ("search" in values) byId("side").scrollTop = 0;
    // The server may have trimmed it otherwise, and would then be asked for ever.
    if (field() && values.search === field().value) byId("state").dataset.query = values.search.trim();
    if (!field()) wantsResults = false;
    else if (wantsResults) focusResults();
    else search();
  });

  // Before builder.js, for which Escape closes the panel.
  document.addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      if (!field() || !target.closest("#panel") || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const rows = results();
      if (key === "Escape" && field().value) {
        event.stopPropagation();
        field().value = "";
        field().focus();
        search();
      } else if (target === field() && (key === "Enter" || key === "ArrowDown")) focusResults();
      else if (rows.includes(target) && key === "ArrowDown") rows[rows.indexOf(target) + 1]?.focus();
      else if (rows.includes(target) && key === "ArrowUp") (rows[rows.indexOf(target) - 1] ?? field()).focus();
      // The letter then lands in the field.
      else return /^[\p{L}\p{N}]$/u.test(key) && !target.matches("input, select, textarea") && field().focus();
      event.preventDefault();
    },
    { capture: true },
  );
}
