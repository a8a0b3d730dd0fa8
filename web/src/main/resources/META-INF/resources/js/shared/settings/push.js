// This device's subscription to Web Push. Only those who want notifications fetch this.
import { me, recognised, requestInSession } from "../identity/identity.js";
import { request } from "../net/api.js";
import { Stored } from "../storage/stored.js";
import { language } from "../texts/texts.js";
import { redraw } from "../view/screen.js";
import { preferences } from "./preferences.js";

export const KINDS = /** @type {const} */ ([
  "turn",
  "deadline",
  "challenge",
  "match",
  "round",
  "result",
]);

/** @typedef {typeof KINDS[number]} Kind */

export const push = new Stored(
  "push",
  {
    /** @type {Kind[]} */
    muted: [],
    /** Whether the server has this device's subscription. */
    subscribed: false,
    /** Until when the player is not to be asked again. */
    putOffUntil: 0,
  },
  redraw,
);

export const isOn = () => preferences.value.notify && window.Notification?.permission === "granted";

/** What the server was last told by this page. */
let sent = "";
let syncing = Promise.resolve();

/**
 * Brings the server into line with this device's choices, one change after another. It is done on
 * each visit, because an iPhone never says that its subscription has changed.
 */
export function sync() {
  syncing = syncing.then(syncNow);
  return syncing;
}

async function syncNow() {
  await recognised;
  const { id, username, ban } = me();
  const choices = { language: language(), muted: push.value.muted };
  const wanted = JSON.stringify([isOn(), id, username, choices]);
  if (wanted === sent) return;
  const subscribing = isOn() && !!id && !ban;
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    await (subscribing ? subscribe(pushManager, choices) : unsubscribe(pushManager));
    sent = wanted;
  } catch {
    // Offline, or a browser without push: an open tab notifies by itself, and this is tried again.
    sent = "";
  }
  push.update({ subscribed: subscribing && sent === wanted });
}

/** @type {(manager: PushManager, choices: object) => Promise<void>} */
async function subscribe(manager, choices) {
  const { key } = await request("GET", "/push/key");
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );
  // A server that has lost its database has a new key, which an old subscription refuses.
  const old = await manager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && String(new Uint8Array(oldKey)) !== String(bytes)) await old.unsubscribe();
  const subscription = await manager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: bytes,
  });
  const { endpoint, keys } = subscription.toJSON();
  await requestInSession("PUT", "/players/me/push", { body: { endpoint, keys, ...choices } });
}

/**
 * The browser goes first: once it has let go, the push service tells the server in any case.
 * @param {PushManager} manager
 */
async function unsubscribe(manager) {
  const subscription = await manager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  if (me().id)
    await requestInSession("DELETE", "/players/me/push", {
      body: { endpoint: subscription.endpoint },
    });
}

/** A notification has done its work once its page is in sight. */
async function closeSeen() {
  if (document.hidden || !isOn()) return;
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications({ tag: location.pathname }))
    shown.close();
}

const syncIfUsed = () => (preferences.value.notify || push.value.subscribed) && sync();

for (const change of ["preferences", "session", "online"]) addEventListener(change, syncIfUsed);
document.addEventListener("visibilitychange", closeSeen);
syncIfUsed();
closeSeen();
