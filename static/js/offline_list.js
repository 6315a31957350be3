// Lists the service worker's copies, on the offline page.

async function describeCopy(cache, key) {
  const html = (await (await cache.match(key))?.text()) ?? "";
  const page = new DOMParser().parseFromString(html, "text/html");
  const { kind, opened } = JSON.parse(decodeURIComponent(key.headers.get("Copy")));
  // The last part of a title is the site's name.
  const parts = page.title.split(" · ").slice(0, -1);
  if (kind === "rules") return { address: key.url, opened: 0, title: parts[0], label: parts[1] };
  const label = page.querySelector("meta[name=offline-copy]")?.dataset.label ?? page.querySelector(".kicker")?.textContent;
  return { address: key.url, opened, title: parts.join(" · "), label };
}

async function describeCopies() {
  // While a new release is being fetched there are two, and the older is in use.
  const name = (await caches.keys()).find((name) => name.startsWith("pages-"));
  if (!name) return [];
  const cache = await caches.open(name);
  const copies = await Promise.all((await cache.keys()).map((key) => describeCopy(cache, key)));
  return copies.sort((a, b) => b.opened - a.opened || a.address.localeCompare(b.address));
}

function showCopies(copies) {
  const sections = [...document.querySelectorAll("[data-paths]")];
  for (const { address, title, label } of copies) {
    const item = document.getElementById("kept-page").content.cloneNode(true);
    item.querySelector("a").href = address;
    item.querySelector("b").textContent = title;
    item.querySelector("small").textContent = label ?? "";
    const section = sections.find(({ dataset }) => new URL(address).pathname.match(dataset.paths));
    section.querySelector("ul").append(item);
    section.hidden = false;
  }
  document.getElementById("nothing-kept").hidden = copies.length > 0;
}

{
  const unreachable = document.getElementById("unreachable");
  // The worker shows this page in place of any that it can't get.
  unreachable.hidden = location.pathname === unreachable.dataset.unlessAt;
  unreachable.querySelector("button").addEventListener("click", () => location.reload());
  document.getElementById("cannot-keep").hidden = Boolean(navigator.serviceWorker);
  if (navigator.serviceWorker) describeCopies().catch(() => []).then(showCopies);
}
