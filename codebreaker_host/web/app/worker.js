// The service worker: it keeps the app's files, so that the app opens with no network.
// offline.py puts VERSION and FILES above this. A new version makes the browser install it afresh.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several apps may share a host, and so its caches.
const PREFIX = `codebreaker ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const ADDRESSES = FILES.map((name) => new URL(name, worker.registration.scope).href);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "reload" })));
  // An open page has all that it needs inside it, so the new version need not wait for it to close.
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address @param {Request} request */
async function answer(address, request) {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (ADDRESSES.includes(address)) event.respondWith(answer(address, event.request));
});
