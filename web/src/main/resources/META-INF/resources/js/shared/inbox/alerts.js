// Brings news to the ear, and to a player who is looking elsewhere.
/** @import { Item } from "./items.js" */

import { termsText } from "../game/words.js";
import { preferences } from "../settings/preferences.js";
import { sound } from "../settings/sounds.js";
import { inFront } from "../view/screen.js";
import { announce } from "../widgets/notices.js";

/** What a page learns as it opens was there before, and is shown without a sound. */
const OPENING_MS = 2000;

/** @param {Item[]} fresh */
export function alertTo(fresh) {
  const unseen = fresh.filter(({ game }) => inFront.value.path !== `/g/${game.id}`);
  for (const { text } of unseen) announce(text);
  if (!unseen.length || performance.now() < OPENING_MS) return;
  // A game's own page makes its own sounds.
  if (location.pathname !== `/g/${unseen[0].game.id}`)
    sound(unseen[0].kind === "start" ? "start" : "notice");
  if (!document.hasFocus()) unseen.forEach(notify);
}

/**
 * Phones show notifications only from a service worker. The tag makes several tabs show one.
 * @param {Item} item
 */
async function notify({ text, game }) {
  if (!preferences.value.notify || window.Notification?.permission !== "granted") return;
  const options = { body: termsText(game), tag: `/g/${game.id}`, icon: "/icons/icon-192.png" };
  (await navigator.serviceWorker.ready).showNotification(text, options);
}
