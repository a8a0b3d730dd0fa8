// Brings news to the ear, and to a player who is looking elsewhere.
/** @import { Item } from "./items.js" */

import { termsText } from "../game/words.js";
import { preferences } from "../settings/preferences.js";
import { sound } from "../settings/sounds.js";
import { language } from "../texts/texts.js";
import { pairingOf } from "../tournament/pairing.js";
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
 * The service worker shows it, as it does a push. What the server pushes is left to the server.
 * @param {Item} item
 */
async function notify({ key, kind: what, text, game }) {
  if (!preferences.value.notify) return;
  const { isOn, push } = await import("../settings/push.js");
  const kind = what === "start" ? (pairingOf(game.id) ? "round" : "match") : what;
  const pushed = push.value.subscribed && (kind !== "turn" || game.clock?.daysPerMove);
  if (!isOn() || pushed || push.value.muted.includes(kind)) return;
  const notice = {
    key,
    title: text,
    body: termsText(game),
    path: `/g/${game.id}`,
    language: language(),
  };
  (await navigator.serviceWorker.ready).active?.postMessage({ notice });
}
