// Keeps a whole copy of the site, so that pages open with no server. A page is always asked of the
// server first, so an upgrade arrives at once. From then on, that page gets all its files from the
// copy of its own version, so none mixes two versions and no upgrade disturbs one that is open.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

importScripts("/push-worker.js");

/** A page registers the worker anew when its language changes. */
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "en";
/** Every file in one multipart answer, as the server's SiteCopy writes it. */
const COPY = `/site-copy?language=${LANGUAGE}`;
/** With a signal this poor, a page that works without the server opens without it. */
const PATIENCE_MS = 4000;
/** A page that is only being opened is not yet among the clients. */
const OPENING_MS = 60_000;
/** What a proxy answers for a server that is down. */
const UNREACHED = [502, 503, 504];

/**
 * @typedef {object} Copy
 * @property {string} version
 * @property {string} language the only one whose texts it has
 * @property {{address: string, file: string}[]} pages those that work offline
 * @property {Record<string, string>} policies the Content-Security-Policy of each file that has one
 * @property {FormData} files
 */

/** @type {Map<string, Promise<Copy | null>>} */
const unpacked = new Map();
/** @type {Map<string, string>} the version of each page and Web Worker, as in the cache "pins" */
const pins = new Map();
/** @type {Promise<void> | null} */
let downloading = null;

/** @type {(response: Response) => Promise<Copy>} */
async function unpack(response) {
  const files = await response.formData();
  return { ...JSON.parse(await /** @type {File} */ (files.get("index")).text()), files };
}

/** @param {string} version */
async function copyOf(version) {
  if (!unpacked.has(version)) {
    const kept = caches.match(`/${version}`, { cacheName: "copies" });
    unpacked.set(
      version,
      kept.then((found) => (found ? unpack(found) : null)).catch(() => null),
    );
  }
  return (await unpacked.get(version)) ?? null;
}

/** @param {string} name */
const keysIn = async (name) =>
  (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname.slice(1));

const newestVersion = async () => (await keysIn("copies")).at(-1) ?? "";

/** @type {(client: string, version: string) => Promise<void>} */
async function pin(client, version) {
  if (!client) return;
  pins.set(client, version);
  const note = new Response(JSON.stringify({ version, at: Date.now() }));
  await (await caches.open("pins")).put(`/${client}`, note);
}

/** @type {(client: string) => Promise<{version: string, at: number} | undefined>} */
const storedPin = async (client) =>
  (await caches.match(`/${client}`, { cacheName: "pins" }))?.json();

/** @param {string} client */
const versionOf = async (client) => pins.get(client) ?? (await storedPin(client))?.version;

const allClients = () => worker.clients.matchAll({ type: "all", includeUncontrolled: true });

async function download() {
  const response = await fetch(COPY, { cache: "no-store" });
  if (!response.ok) return;
  const copy = await unpack(response.clone());
  await (await caches.open("copies")).put(`/${copy.version}`, response);
  unpacked.set(copy.version, Promise.resolve(copy));
  // The page of a first visit was opened before this worker could note its version.
  for (const { id } of await allClients()) {
    if ((await versionOf(id)) === undefined) await pin(id, copy.version);
  }
}

/**
 * Fetches the server's copy, unless that is known to be the newest here. After a failure, the old
 * copy stays whole and the next page tries again.
 * @param {string} [version]
 */
async function keepCopy(version) {
  const isNewest = version && version === (await newestVersion());
  if (isNewest && (await copyOf(version))?.language === LANGUAGE) return;
  downloading ??= download()
    .catch(() => {})
    .finally(() => {
      downloading = null;
    });
  await downloading;
}

/** Drops the pins of closed pages, and the older copies that no open page uses. */
async function tidy() {
  const open = new Set((await allClients()).map(({ id }) => id));
  const versions = await keysIn("copies");
  const used = new Set(versions.slice(-1));
  for (const client of await keysIn("pins")) {
    const { version = "", at = 0 } = (await storedPin(client)) ?? {};
    if (open.has(client) || Date.now() - at < OPENING_MS) used.add(version);
    else await (await caches.open("pins")).delete(`/${client}`);
  }
  for (const version of versions.filter((each) => !used.has(each))) {
    unpacked.delete(version);
    await (await caches.open("copies")).delete(`/${version}`);
  }
}

/** @type {(copy: Copy | null, path: string) => Response | null} */
function fileIn(copy, path) {
  const file = copy?.files.get(path);
  if (!copy || !(file instanceof Blob)) return null;
  const headers = new Headers({ "Content-Type": file.type, "X-Content-Type-Options": "nosniff" });
  if (copy.policies[path]) {
    headers.set("Content-Security-Policy", copy.policies[path]);
    headers.set("Referrer-Policy", "same-origin");
  }
  return new Response(file, { headers });
}

/**
 * A live game needs all of a poor connection, so its page asks for the copy once the game is over.
 * @param {string} url
 */
const isGame = (url) => new URL(url).pathname.startsWith("/g/");

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function openPage(event, path) {
  const fromServer = fetch(event.request).catch(() => null);
  const copy = await newestVersion().then(copyOf, () => null);
  const page = copy?.pages.find(({ address }) => new RegExp(`^(?:${address})/?$`).test(path));
  const late = new Promise((wake) => page && setTimeout(wake, PATIENCE_MS));
  const response = /** @type {Response | null} */ (await Promise.race([fromServer, late]));
  if (response && !(page && UNREACHED.includes(response.status))) {
    const version = response.headers.get("Omok-Version") ?? "";
    event.waitUntil(pin(event.resultingClientId, version).then(tidy));
    if (version && !isGame(event.request.url)) event.waitUntil(keepCopy(version));
    return response;
  }
  event.waitUntil(pin(event.resultingClientId, copy?.version ?? ""));
  return fileIn(copy, page?.file ?? "/offline.html") ?? Response.error();
}

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function loadFile(event, path) {
  const version = await versionOf(event.clientId).catch(() => "");
  if (version === undefined) {
    // Nothing says which version asks, so the copy is only better than no answer.
    const kept = async () => fileIn(await copyOf(await newestVersion()), path) ?? Response.error();
    return fetch(event.request).catch(kept);
  }
  // A Web Worker has the version of the page that starts it.
  event.waitUntil(pin(event.resultingClientId, version));
  const copy = await copyOf(version);
  // Until the copy of a new language has come, the old language is better than no page.
  const kept = path.replace(/(?<=^\/texts\/(.+\.)?)\w+(?=\.json$)/, copy?.language ?? "");
  return (
    fileIn(copy, path) ?? fetch(event.request).catch(() => fileIn(copy, kept) ?? Response.error())
  );
}

worker.addEventListener("install", (event) => {
  const prepare = async () => {
    if ((await allClients()).some(({ url }) => !isGame(url))) await keepCopy();
    await worker.skipWaiting();
  };
  event.waitUntil(prepare());
});

worker.addEventListener("activate", (event) => {
  // "offline" is the cache of release 0.1.0.
  event.waitUntil(Promise.all([worker.clients.claim(), caches.delete("offline")]));
});

worker.addEventListener("message", (event) => {
  const { id } = /** @type {Client} */ (event.source);
  if (event.data === "keep-copy") event.waitUntil(versionOf(id).then(keepCopy));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || /^\/(api|q)\//.test(pathname))
    return;
  event.respondWith((request.mode === "navigate" ? openPage : loadFile)(event, pathname));
});
