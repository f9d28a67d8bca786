// @ts-check
// Keeps one export whole for offline play. Each export changes this file, so the browser installs it anew.

/** @type {{version: string, needed: string[], late: string[]}} */
const EXPORT = JSON.parse("{{export}}");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Several sites may share a host, and so its caches.
const PREFIX = `cardcore ${ROOT} `;
const CACHE = PREFIX + EXPORT.version;
const PATIENCE = 1500; // milliseconds to wait for word of a newer export

// Once a newer export is known, pages come from the network until its service worker takes over.
let isReplaced = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(forgetOlderExports)));
worker.addEventListener("message", (event) => event.waitUntil(Promise.all(EXPORT.late.map(keep))));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  if (isPermanent(path) || EXPORT.needed.includes(path)) event.respondWith(answer(event, path));
});

/**
 * Such a file's name changes with its contents.
 * @param {string} path
 */
function isPermanent(path) {
  return path.startsWith("runtime/");
}

async function install() {
  await Promise.all(EXPORT.needed.map(keep));
  if ((await publishedVersion()) !== EXPORT.version) {
    await caches.delete(CACHE);
    throw new Error("the site changed while it was being stored");
  }
  for (const path of EXPORT.late) {
    if (await caches.match(ROOT + path)) await keep(path);
  }
  await worker.skipWaiting();
}

/** @param {string} path */
async function keep(path) {
  const cache = await caches.open(CACHE);
  const url = ROOT + path;
  if (await cache.match(url)) return;
  const response = isPermanent(path)
    ? ((await caches.match(url)) ?? (await fetch(url, { cache: "force-cache" })))
    : await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect index.html, and a browser refuses a redirected answer as a page. A copy is not marked so.
  await cache.put(url, new Response(response.body, response));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const url = ROOT + path;
  if (isPermanent(path)) {
    if (EXPORT.late.includes(path)) await keep(path).catch(() => {});
    return (await caches.match(url)) ?? fetch(event.request);
  }
  if (event.request.mode === "navigate") {
    const version = await publishedVersion(AbortSignal.timeout(PATIENCE)).catch(() => EXPORT.version);
    isReplaced = version !== EXPORT.version;
    event.waitUntil(forgetOlderExports());
  }
  const kept = isReplaced ? undefined : await caches.match(url, { cacheName: CACHE });
  return kept ?? fetch(event.request, { cache: "no-cache" });
}

/** @param {AbortSignal} [signal] */
async function publishedVersion(signal) {
  const response = await fetch(`${ROOT}site.json`, { cache: "no-store", signal });
  return (await response.json()).version;
}

/** Not while a second tab is open: it may be of an older export, and ask for its parts. */
async function forgetOlderExports() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await caches.keys(); // oldest first
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) {
    if (name.startsWith(PREFIX)) await caches.delete(name);
  }
}
