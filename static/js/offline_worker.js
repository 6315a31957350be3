// The service worker: a page comes from the server if that answers, and otherwise from its copy.
// config/offline.py gives it SITE, and loads offline_store.js first. Taps and polls pass it by.

const PAGE_TIMEOUT = 4000;
// While an earlier page has still had no answer, the signal is known to hang.
const HANGING_TIMEOUT = 500;
// The forms that delete a force or a game, or end a link.
const ENDS_LINKS = /\/(delete|revoke|links\/[^/]+)\/$/;

// Pages are saved in the order that they were sent, and a copy is read only after that.
let saving = Promise.resolve();
// So is the fetching of other pages, or two quick visits would both fetch them.
let fetching = Promise.resolve();
let linksHaveEnded = false;
let isHanging = false;

// With no signal a task fails, and the next visit tries it again.
const fetchInTurn = (task) => (fetching = fetching.then(task).catch(() => {}));
const renewUnder = (path) => fetchInTurn(() => renewPersonal(({ address }) => address.startsWith(absolute(path))));

// Gives nothing if the server can't be reached.
async function fetchPage(event) {
  try {
    // Safari 15 has no preloadResponse, and fetches.
    const response = (await event.preloadResponse) ?? (await fetch(event.request));
    // Firefox's preloadResponse fails in this way.
    return response.type === "error" ? null : response;
  } catch {
    return null;
  }
}

function answerPage(event) {
  const { url } = event.request;
  const { pathname } = new URL(url);
  const isList = [SITE.startPage, SITE.offlinePage].includes(pathname);
  // A browser whose storage fails has no copy.
  const standIn = () => saving.then(() => (isList ? findFile(SITE.offlinePage) : findCopy(url))).catch(() => null);

  const answer = fetchPage(event).then(async (response) => {
    if (response) isHanging = false;
    if (!response) return (await standIn()) ?? findFile(SITE.offlinePage);
    // All the pages of one link or force share the first two parts of their path.
    if (response.status === 404) event.waitUntil(forget(url).then(() => renewUnder(pathname.split("/", 3).join("/"))));
    return (response.status > 500 && !isList && (await standIn())) || response;
  });
  event.waitUntil(answer);

  // What has no copy is waited for, as it may be a long PDF.
  return new Promise((resolve) => {
    const showCopy = async () => {
      const copy = await standIn();
      isHanging ||= Boolean(copy);
      if (copy) resolve(copy);
    };
    const timer = setTimeout(showCopy, isHanging ? HANGING_TIMEOUT : PAGE_TIMEOUT);
    answer.then(resolve).finally(() => clearTimeout(timer));
  });
}

async function answerFile(request) {
  const file = await findFile(request).catch(() => {});
  return file && isImmutable(file) ? file : fetch(request).catch(() => file ?? Response.error());
}

// The last release's worker serves on until this runs, which Chromium may put off for half a minute or more.
async function takeOver() {
  const changed = await listChangedCopies();
  await deleteEarlierReleases();
  // Not awaited, as every page waits for activation.
  for (const copy of changed) fetchInTurn(() => renew(copy));
}

// What offline.js asks for.
const tasks = {
  opened() {
    const isDue = linksHaveEnded ? () => true : isOld;
    linksHaveEnded = false;
    return fetchInTurn(() => renewPersonal(isDue));
  },

  async save({ address, html }) {
    const saveNow = async () => {
      const copy = (await listCopies()).find((other) => other.address === absolute(address));
      await save(html, { version: copy?.version });
    };
    // A page that was opened before a new release may need files that have gone.
    await (saving = saving.then(saveNow).catch(() => void fetchInTurn(() => renew({ address }))));
    await fetchInTurn(() => saveLinked(html));
  },

  renew: ({ path }) => renewUnder(path),
};

addEventListener("install", (event) => {
  // Where a browser has this, a tap doesn't even wait for the worker to wake.
  event.addRoutes?.([
    { condition: { requestMode: "navigate" }, source: "fetch-event" },
    { condition: { requestMethod: "POST" }, source: "network" },
  ]);
  event.waitUntil(saveOfflinePage().then(renewEarlierReleases).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  // Safari 15 asks for a page only once the worker is awake.
  event.waitUntil(Promise.all([takeOver(), registration.navigationPreload?.enable(), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") linksHaveEnded ||= ENDS_LINKS.test(url.pathname);
  else if (request.mode === "navigate") event.respondWith(answerPage(event));
  else if (isFile(url)) event.respondWith(answerFile(request));
});

addEventListener("message", (event) => event.waitUntil(tasks[event.data.task]?.(event.data)));
