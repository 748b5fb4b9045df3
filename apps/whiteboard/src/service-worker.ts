/** The build fills this in. `first` is fetched on installing, and the rest of `all` is kept once it has been used. */
declare const BUILD: { readonly version: string; readonly first: string[]; readonly all: string[] };

// TypeScript's types for workers cannot be used along with those for pages.
interface WorkerEvent extends MessageEvent<string[]> {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };
const on = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, listener as EventListener);

const { version, first, all } = BUILD;
const absolute = (path: string): string => new URL(path, location.href).href;
const HOME = absolute('.');
/** Each version has its own page, so that a page never comes without its scripts. */
const PAGE = `${HOME}?version=${version}`;
const FILES = new Set(all.map(absolute));
const openCache = (): Promise<Cache> => caches.open(`warpboard ${HOME}`);
const kept = async (url: string): Promise<Response | undefined> =>
  (await openCache()).match(url, { ignoreVary: true });

async function keep(url: string): Promise<void> {
  if (!(await kept(url))) await (await openCache()).add(url);
}

async function forgetOtherVersions(): Promise<void> {
  const cache = await openCache();
  for (const { url } of await cache.keys())
    if (url !== PAGE && !FILES.has(url)) await cache.delete(url, { ignoreVary: true });
}

/** The network comes first, so that a new version shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : ((await kept(PAGE)) ?? fresh ?? Response.error());
}

/** A file's name has its hash, so a kept one is never stale. */
async function file(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const found = await kept(request.url).catch(() => undefined);
  if (found) return found;
  const response = await fetch(request);
  const copy = response.clone();
  if (response.status === 200 && FILES.has(request.url))
    event.waitUntil(
      openCache()
        .then((cache) => cache.put(request.url, copy))
        .catch(() => undefined),
    );
  return response;
}

on('install', (event) => event.waitUntil(Promise.all([PAGE, ...first.map(absolute)].map(keep))));
on('activate', (event) => event.waitUntil(forgetOtherVersions().then(() => clients.claim())));
on('message', (event) =>
  event.waitUntil(Promise.allSettled(event.data.filter((url) => FILES.has(url)).map(keep))),
);
on('fetch', (event) => {
  const { url, mode, method } = event.request;
  if (method !== 'GET') return;
  if (mode !== 'navigate') {
    if (FILES.has(url) || url.startsWith(`${HOME}assets/`)) event.respondWith(file(event));
  } else if ([HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]!))
    event.respondWith(page(event.request));
});

export {};
