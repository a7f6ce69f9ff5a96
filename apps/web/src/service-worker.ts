/// <reference lib="webworker" />
import { base, version } from "$service-worker";

const worker = self as unknown as ServiceWorkerGlobalScope & { DIGESTS?: Record<string, string> };

/** Copies of the game in other folders of this host have caches of their own. */
const PREFIX = `poker-dice ${base}/ `;
const CACHE = PREFIX + version;
const PAGE = `${base}/`;
/** Every file of this release but the page, from adapter.js. Under `pnpm dev` there is none. */
const ASSETS = Object.entries(worker.DIGESTS ?? {});

let refilling: Promise<void> | undefined;

/** Fails, storing nothing, unless the host has all of this release. The next visit tries again. */
async function fill(): Promise<void> {
  const assets = await Promise.all(
    ASSETS.map(async ([name, integrity]) => {
      const url = PAGE + name;
      return [url, await fetch(url, { cache: "no-cache", integrity })] as const;
    }),
  );
  const page = await fetchPage();
  // Caches are listed oldest first, and a release that is put back is the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(assets.map(([url, response]) => cache.put(url, response)));
  // Last, so that a cache with a page is a whole one.
  await cache.put(PAGE, page);
}

async function install(): Promise<void> {
  await fill();
  // Open pages go on with their own release until they are loaded again.
  await worker.skipWaiting();
}

/** Every site on this origin shares the caches, and another may have emptied or deleted ours. */
async function refill(): Promise<void> {
  const stored = await Promise.all(
    ["", ...ASSETS.map(([name]) => name)].map((name) =>
      caches.match(PAGE + name, { cacheName: CACHE, ignoreVary: true }),
    ),
  );
  if (stored.includes(undefined)) await fill();
}

/** One at a time. Offline, or once the host has another release, it fails and changes nothing. */
function keepWhole(event: ExtendableEvent): void {
  refilling ??= refill()
    .catch(() => undefined)
    .finally(() => (refilling = undefined));
  event.waitUntil(refilling);
}

/** Hosts add to a page, so it is known by its start-up script and not by a digest. */
async function fetchPage(): Promise<Response> {
  // Every host has index.html, though it may redirect there or from there.
  const page = await fetch(`${PAGE}index.html`, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(`start-${version}.js`))
    throw new Error("The host does not have this release's page.");
  // A copy, because a response that was redirected cannot answer a navigation.
  return new Response(html, page);
}

async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, names.indexOf(CACHE));
  const pages = await Promise.all(older.map((cacheName) => caches.match(PAGE, { cacheName })));
  // The last whole release stays, because an open page may still need its coach.
  const inUse = older.findLast((_, index) => pages[index]);
  await Promise.all(older.filter((name) => name !== inUse).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const options = { ignoreVary: true };
  return (
    (await caches.match(path, { ...options, cacheName: CACHE })) ??
    (await caches.match(path, options)) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends one when it starts, and whenever it is resumed.
worker.addEventListener("message", keepWhole);
worker.addEventListener("fetch", (event) => {
  // With no build, a cache would hide edits.
  if (event.request.method === "GET" && ASSETS.length > 0)
    event.respondWith(respond(event.request));
});
