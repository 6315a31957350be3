// When two players reach for the same button, the poll may re-aim the slower one's at the next thing:
// Undo at the mark before. Such a button, or the form that holds it, has data-just-done, a key of what
// was done. For a while after a poll brings a new key, a tap only shows data-just-done-why.

{
  // Time enough to look up from the table and see that the page has changed.
  const WAIT = 5000;
  const watch = document.getElementById("watch");
  const keys = () => [...document.querySelectorAll("[data-just-done]")].map((e) => e.dataset.justDone);
  const recent = new Set();
  let before = [];

  watch.addEventListener("htmx:beforeOnLoad", () => (before = keys()));
  watch.addEventListener("htmx:afterOnLoad", () => {
    for (const key of keys().filter((key) => !before.includes(key))) {
      recent.add(key);
      setTimeout(() => recent.delete(key), WAIT);
    }
  });

  document.addEventListener(
    "click",
    (event) => {
      const done = event.target.closest("button")?.closest("[data-just-done]")?.dataset;
      if (!done || !recent.has(done.justDone)) return;
      event.preventDefault();
      event.stopPropagation();
      ClickQueue.showRefusal(done.justDoneWhy);
    },
    { capture: true },
  );
}
