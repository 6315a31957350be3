// Lists the service worker's copies, on the offline page.

async function listOfflinePages() {
  const parser = new DOMParser();
  const pages = [];
  // While a new release is being fetched there are two, and the older is in use.
  const name = (await caches.keys()).find((name) => name.startsWith("pages-"));
  const cache = name && (await caches.open(name));
  for (const key of cache ? await cache.keys() : []) {
    const html = await (await cache.match(key))?.text();
    if (!html) continue;
    const page = parser.parseFromString(html, "text/html");
    const { kind, label } = page.querySelector("meta[name=offline-copy]").dataset;
    pages.push({
      address: key.url,
      title: page.title.replace(/ · Rivoli$/, ""),
      label: label ?? (kind === "personal" ? page.querySelector(".kicker")?.textContent : ""),
      ...JSON.parse(decodeURIComponent(key.headers.get("Copy"))),
    });
  }
  return pages;
}

function showOfflinePages(pages) {
  const isPersonal = ({ kind }) => kind === "personal";
  const personal = pages.filter(isPersonal).sort((a, b) => b.opened - a.opened);
  const rules = pages.filter((page) => !isPersonal(page)).sort((a, b) => a.address.localeCompare(b.address));
  for (const { address, title, label } of [...personal, ...rules]) {
    const item = document.getElementById("kept-page").content.cloneNode(true);
    item.querySelector("a").href = address;
    item.querySelector("b").textContent = title;
    item.querySelector("small").textContent = label ?? "";
    const { pathname } = new URL(address);
    const section = [...document.querySelectorAll("[data-paths]")].find(({ dataset }) => pathname.match(dataset.paths));
    section.querySelector("ul").append(item);
    section.hidden = false;
  }
  document.getElementById("nothing-kept").hidden = pages.length > 0;
}

{
  const unreachable = document.getElementById("unreachable");
  // The worker shows this page in place of any that it can't get.
  unreachable.hidden = location.pathname === unreachable.dataset.unlessAt;
  unreachable.querySelector("button").addEventListener("click", () => location.reload());
  addEventListener("online", () => unreachable.hidden || location.reload());
  document.getElementById("cannot-keep").hidden = Boolean(navigator.serviceWorker);
  if (navigator.serviceWorker) listOfflinePages().catch(() => []).then(showOfflinePages);
}
