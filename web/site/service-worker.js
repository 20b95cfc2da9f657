// Keeps one whole build for use offline. It stores those files and nothing else.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "{{app}}";
const FILES = "{{offline}}".split(" ");
/** With the scope in it, so that two copies of the site on one host leave each other alone. */
const CACHE_PREFIX = `polygraph-desk ${worker.registration.scope} app-`;
const CACHE = `polygraph-desk ${worker.registration.scope} ${BUILD}`;
/** How long a poor connection may take over the page before the kept one is shown. */
const PATIENCE_MS = 3000;

async function keepBuild() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(BUILD)) throw new Error("The site is being replaced.");
  const cache = await caches.open(CACHE);
  // The page has already put the program there, unless this build is newer than that page.
  const kept = await Promise.all(FILES.map((file) => cache.match(file)));
  await cache.addAll(FILES.filter((_, at) => !kept[at]));
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  // A page holds all it needs once it has loaded, so the old build need not wait for it to close.
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page if it comes in time, so that a new build shows on the very next visit. */
async function newestPage() {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fetched = fetch("./", { cache: "no-cache", redirect: "manual" });
  if (!kept) return fetched;
  return Promise.race([
    fetched.then((page) => (page.status < 400 ? page : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") {
    event.respondWith(newestPage());
  } else if (FILES.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
