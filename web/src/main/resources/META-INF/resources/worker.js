// Shows the site's own page when a page cannot be reached. It answers from its cache only after the
// network has failed, so it never stands between a browser and an upgrade.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const OFFLINE_PAGE = "/offline.html";
const ITS_FILES = [
  "/css/base.css",
  "/css/controls.css",
  "/js/boot.js",
  "/js/pages/offline/main.js",
  "/icons/icon.svg",
];

const keepFiles = async () => (await caches.open("offline")).addAll([OFFLINE_PAGE, ...ITS_FILES]);

worker.addEventListener("install", (event) => {
  event.waitUntil(keepFiles().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const isPage = event.request.mode === "navigate" && !path.startsWith("/api/");
  if (!isPage && !ITS_FILES.includes(path)) return;
  const kept = async () => (await caches.match(isPage ? OFFLINE_PAGE : path)) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
  // A visit to the start page brings the kept files up to date, if it can.
  if (path === "/") event.waitUntil(keepFiles().catch(() => {}));
});

// A notification's tag is the path of its game.
worker.addEventListener("notificationclick", (event) => {
  const { tag } = event.notification;
  event.notification.close();
  const open = async () => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => new URL(url).pathname === tag);
    await (tab ? tab.focus() : worker.clients.openWindow(tag));
  };
  event.waitUntil(open());
});
