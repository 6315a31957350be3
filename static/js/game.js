// What the Paris game's page does when it starts, when it ends, and before it is left.

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-unfold]");
  if (link) document.querySelector(link.hash).open = true;
});

{
  // A player who was reaching for Start must not mark whatever has taken its place.
  const WAIT = 3000;
  let started = Boolean(document.getElementById("totals"));

  document.addEventListener("changed", () => {
    if (started || !document.getElementById("totals")) return;
    started = true;
    scrollTo(0, 0);
    document.body.classList.add("just-started");
    setTimeout(() => document.body.classList.remove("just-started"), WAIT);
  });

  // The result is at the top, and the buttons that end the game may be far from it.
  document.addEventListener("tap", ({ detail }) => {
    if (!["end", "reopen"].includes(detail.fields.do)) return;
    detail.source.closest("details")?.removeAttribute("open");
    scrollTo(0, 0);
  });

  document.addEventListener("tapped", ({ detail }) => {
    if (detail.values.do === "start") document.body.classList.remove("just-started");
  });
}

{
  // With no signal and no service worker, as on plain HTTP, this page could not be opened again.
  const mustStayOpen = () => !navigator.serviceWorker?.controller && !document.getElementById("watch").hidden;

  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]:not([href^='#'])");
    if (!link || link.target || !mustStayOpen()) return;
    link.target = "_blank";
    setTimeout(() => link.removeAttribute("target"));
  });
  addEventListener("beforeunload", (event) => document.getElementById("watch").dataset.url && mustStayOpen() && event.preventDefault());
}
