// As much of a browser as the site's logic needs in order to load. Tests of drawing need a real one.
import { register } from "node:module";

register("./libraries.js", import.meta.url);

/** Like the browser's, it has its items as its own properties. */
export class Storage {
  static room = Number.POSITIVE_INFINITY;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    const size = Object.values({ ...this, [key]: value }).join("").length;
    if (size > Storage.room) throw new DOMException("Full", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) delete this[key];
  }
}

const events = new EventTarget();
const globals = {
  window: globalThis,
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  localStorage: new Storage(),
  sessionStorage: new Storage(),
  location: new URL("http://omok.test/"),
  document: Object.assign(new EventTarget(), {
    documentElement: { lang: "en", dataset: {} },
    createTreeWalker: () => ({}),
  }),
  fetch: () => Promise.reject(new TypeError("There is no network in these tests.")),
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
