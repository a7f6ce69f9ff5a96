/// <reference lib="webworker" />
import { base, build, files, version } from "$service-worker";

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Copies of the game in other folders of this host have caches of their own. */
const PREFIX = `poker-dice ${base}/ `;
const CACHE = PREFIX + version;
const PAGE = `${base}/`;
/** svelte.config.js writes the start-up script, so Kit does not list it. */
const ASSETS = [`${base}/start-${version}.js`, ...build, ...files];

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const fresh = (url: string): Request => new Request(url, { cache: "no-cache" });
  // Every host has index.html, though it may redirect there or from there.
  const page = await fetch(fresh(`${PAGE}index.html`));
  if (!page.ok) throw new Error(`The server answered ${page.status} for the page.`);
  await cache.addAll(ASSETS.map(fresh));
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put(PAGE, new Response(page.body, page));
  // Open pages are never reloaded: they go on with their own release until the next visit.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The release before this one stays, because an open page may still need its coach's table.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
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
worker.addEventListener("fetch", (event) => {
  // Under `pnpm dev` there is no build, and a cache would hide edits.
  if (event.request.method === "GET" && build.length > 0) event.respondWith(respond(event.request));
});
