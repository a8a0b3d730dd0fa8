// The service worker's notifications: those that the server pushes, and those of an open tab.
// The block keeps its names apart from those of the script that imports it.
{
  const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  /** @typedef {{title?: string, body?: string, path?: string, language?: string, key?: string}} Notice */

  /** The news that tabs have passed on, so that several tabs ring once. @type {Set<string>} */
  const told = new Set();

  /**
   * A notification replaces the last for its page, and would then be silent without `renotify`.
   * @param {Notice} notice
   */
  const show = async ({ title = "Omok", body, path = "/", language, key }) => {
    if (key && told.has(key)) return;
    if (key) told.add(key);
    const options = {
      body,
      tag: path,
      renotify: true,
      lang: language,
      icon: "/icons/icon-192.png",
    };
    await scope.registration.showNotification(title, options);
  };

  // Every push shows something, or an iPhone would take the permission away.
  scope.addEventListener("push", (event) => {
    const read = async () => event.data?.json() ?? {};
    event.waitUntil(read().then(show, () => show({})));
  });

  scope.addEventListener("message", (event) => {
    if (event.data?.notice) event.waitUntil(show(event.data.notice));
  });

  scope.addEventListener("notificationclick", (event) => {
    const path = event.notification.tag;
    event.notification.close();
    const open = async () => {
      const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
      const tab = tabs.find(({ url }) => new URL(url).pathname === path);
      await (tab ? tab.focus() : scope.clients.openWindow(path));
    };
    event.waitUntil(open());
  });
}
