// The service worker's copies of pages, and of the files that they need. See docs/offline.md.

const PAGES = `pages-${SITE.release}`;
const FILES = `files-${SITE.release}`;
// By a page's kind, so that browsing the reference never pushes a game out.
const MOST_COPIES = { personal: 40, rules: 100 };
const RENEW_AFTER = 24 * 60 * 60 * 1000;
const FETCH_TIMEOUT = 20_000;
const POLICY_HEADERS = ["Content-Type", "Content-Security-Policy", "Referrer-Policy", "Cross-Origin-Opener-Policy"];

// A worker has no HTML parser. Users' text can't pass for a tag, as its < or its quotes are escaped.
function findTags(html, names) {
  return [...html.matchAll(new RegExp(`<(?:${names})\\s[^>]*>`, "g"))].map(([tag]) => {
    const attributes = [...tag.matchAll(/\s([\w-]+)(?:="([^"]*)")?/g)];
    return Object.fromEntries(attributes.map(([, name, value = ""]) => [name, value.replaceAll("&amp;", "&")]));
  });
}

const absolute = (address) => new URL(address, location).href.split("#")[0];
const isFile = (url) => url.origin === location.origin && /^\/static\/|\.(css|webmanifest)$/.test(url.pathname);
const isImmutable = (response) => Boolean(response.headers.get("Cache-Control")?.includes("immutable"));
const findFile = (address) => caches.match(address, { cacheName: FILES, ignoreVary: true });

// Fails if the server is out of reach, even where a proxy answers for it.
async function download(address) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), FETCH_TIMEOUT);
  const response = await fetch(address, { headers: { [SITE.backgroundHeader]: "1" }, signal: controller.signal });
  if (response.status > 500) throw new Error(`The server answered ${response.status}.`);
  return response;
}

async function saveFiles(html) {
  const addresses = findTags(html, "link|script|img|use").map((tag) => absolute(tag.src ?? tag.href ?? ""));
  const saving = [...new Set(addresses)].map(async (address) => {
    const url = new URL(address);
    if (!isFile(url) || (await findFile(address))) return;
    const response = await download(address);
    // Asked for a version that it no longer has, the server sends today's.
    if (!response.ok || (url.searchParams.has("v") && !isImmutable(response))) throw new Error(`${address} has changed.`);
    await (await caches.open(FILES)).put(address, response);
  });
  await Promise.all(saving);
}

async function saveOfflinePage() {
  const response = await download(SITE.offlinePage);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  await saveFiles(await response.clone().text());
  await (await caches.open(FILES)).put(SITE.offlinePage, response);
}

// The last opened first. What is known of a copy is in its key, so that a list reads no page.
async function listCopies(cacheName = PAGES) {
  const keys = await (await caches.open(cacheName)).keys();
  const copies = keys.map(({ url, headers }) => ({ address: url, ...JSON.parse(decodeURIComponent(headers.get("Copy"))) }));
  return copies.sort((a, b) => b.opened - a.opened);
}

// An address whose query has no copy of its own gets another of its path.
async function findCopy(address) {
  const pages = await caches.open(PAGES);
  return (await pages.match(address)) ?? pages.match(address, { ignoreSearch: true });
}

const forget = async (address) => (await caches.open(PAGES)).delete(address);

// Only a page that has parts/offline.html is saved, and only once its files are.
async function save(html, { opened = Date.now(), version } = {}) {
  const meta = findTags(html, "meta").find(({ name }) => name === "offline-copy");
  if (!meta) return;
  await saveFiles(html);
  const copy = { kind: meta["data-kind"], opened, version, saved: Date.now() };
  const key = new Request(meta.content, { headers: { Copy: encodeURIComponent(JSON.stringify(copy)) } });
  const { headers } = await findFile(SITE.offlinePage);
  const policies = POLICY_HEADERS.filter((name) => headers.has(name)).map((name) => [name, headers.get(name)]);
  const marked = html.replace("<html", `<html data-copied="${copy.saved}"`);
  await (await caches.open(PAGES)).put(key, new Response(marked, { headers: policies }));
  const others = (await listCopies()).filter(({ kind }) => kind === copy.kind);
  for (const { address } of others.slice(MOST_COPIES[copy.kind])) await forget(address);
}

// Fetches a copy anew, or drops it if its page has gone. Gives the page's HTML.
async function renew(copy) {
  const response = await download(copy.address);
  if (response.status === 404) await forget(copy.address);
  if (!response.ok) return "";
  const html = await response.text();
  await save(html, copy);
  return html;
}

const isOld = (copy) => Date.now() - copy.saved > RENEW_AFTER;

// One at a time, so that the player's own requests come first.
async function renewPersonal(isDue) {
  for (const copy of await listCopies()) if (copy.kind === "personal" && isDue(copy)) await renew(copy);
}

// Saves what the page's [data-keep-offline] links lead to, and what theirs do.
// The attribute's value is a version: a copy that was saved under another, or under none, is fetched anew.
async function saveLinked(html, visited = new Set()) {
  for (const { href, "data-keep-offline": version } of findTags(html, "a")) {
    if (version === undefined || !href || visited.has(absolute(href))) continue;
    const address = absolute(href);
    visited.add(address);
    const copy = (await listCopies()).find((other) => other.address === address);
    const isCurrent = copy && !isOld(copy) && copy.version === version;
    const linked = isCurrent ? await (await findCopy(address)).text() : await renew({ address, version });
    await saveLinked(linked, visited);
  }
}

async function listEarlierCopies() {
  const names = (await caches.keys()).filter((name) => name !== PAGES && name.startsWith("pages-"));
  return (await Promise.all(names.map((name) => listCopies(name)))).flat();
}

// If the signal fails, so does this, and the last release's copies stay in use until the next try.
async function renewEarlierReleases() {
  for (const copy of await listEarlierCopies()) await renew(copy);
}

// What the last release's worker has saved or dropped since this one renewed its copies.
async function listChangedCopies() {
  const [earlier, renewed] = await Promise.all([listEarlierCopies(), listCopies()]);
  const newer = earlier.filter((copy) => !renewed.some(({ address, saved }) => address === copy.address && saved > copy.saved));
  const dropped = renewed.filter((copy) => !earlier.some(({ address }) => address === copy.address));
  return [...newer, ...dropped];
}

async function deleteEarlierReleases() {
  for (const name of await caches.keys()) if (![PAGES, FILES].includes(name)) await caches.delete(name);
}
