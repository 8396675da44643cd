// The service worker. A version takes over only once all of its files are here and have the right hashes.

/** By path, each file's SHA-256. The build fills it in. @type {Record<string, string>} */
const FILES = JSON.parse("{}");
const AT_ONCE = 6;

/** @type {any} */
const scope = self;
const root = new URL("./", location.href).href;
const opening = caches.open(`parlour ${root}`);
/** The cache key. Top-level files have no digest in their address, so it is added. @param {string} path */
const keyOf = (path) => root + path + (path.includes("/") ? "" : `?${FILES[path]}`);

/** Empty for what is not ours. @param {string} address */
const pathOf = (address) =>
  address.startsWith(root) ? address.split(/[?#]/)[0].slice(root.length) || "index.html" : "";

/** @param {Cache} cache @param {string} path */
async function fetchInto(cache, path) {
  const response = await fetch(root + path, { cache: "no-cache" });
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== FILES[path]) throw new Error(`${path} is not this version's`);
  const headers = [...response.headers].filter(([name]) => /^content-(type|security-policy)$/.test(name));
  // So the next screen takes the scripts that it shares from memory, without asking here.
  if (path.includes("/")) headers.push(["cache-control", "max-age=31536000, immutable"]);
  await cache.put(keyOf(path), new Response(content, { headers }));
}

/** It fetches only what is missing, so an interrupted download goes on where it stopped. */
async function fill() {
  const cache = await opening;
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(FILES).filter((path) => !kept.has(keyOf(path)));
  const work = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) await fetchInto(cache, path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function dropOthers() {
  await caches.delete(`parlour snapshot ${root}`); // 38 MB that 0.1.0 left on the device
  const [cache, wanted] = [await opening, new Set(Object.keys(FILES).map(keyOf))];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** Another tab may be in mid-game. */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const clients = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => pathOf(url) === "index.html");
  if (tabs.length <= 1) await scope.skipWaiting();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(scope.clients.claim().then(dropOthers));
scope.onmessage = (/** @type {any} */ event) => {
  const tell = (/** @type {boolean} */ isCached) => () => event.source.postMessage({ isCached });
  event.waitUntil(event.data === "take over" ? takeOverIfAlone() : fill().then(tell(true), tell(false)));
};
scope.onfetch = (/** @type {any} */ event) => {
  const path = pathOf(event.request.url);
  if (!Object.hasOwn(FILES, path)) return;
  event.respondWith(opening.then(async (cache) => (await cache.match(keyOf(path))) ?? fetch(event.request)));
};
