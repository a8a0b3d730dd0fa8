// Who this browser plays as. The session is in a cookie that scripts cannot read; what is stored here
// only lets a page draw at once. A player is made only when one is needed.
/** @import { RequestOptions } from "../net/api.js" */
/** @import { Fault, Player } from "../net/types.js" */
import { faultOf, request } from "../net/api.js";
import { Stored } from "../storage/stored.js";
import { t } from "../texts/texts.js";
import { redraw } from "../view/screen.js";

/** Starts the fragment of a link that carries a guest to another device. */
export const CODE_IN_LINK = "#transfer=";

const NOBODY = {
  id: "",
  name: "",
  /** @type {string | null} */
  username: null,
  /** Left by an earlier release of the site, until it has moved into the cookie. */
  token: "",
  /** @type {Fault | null} */
  ban: null,
  /** The name of a player whose session has ended, until that has been read. */
  forgotten: "",
  wasAccount: false,
  /** Whether the operator has changed the name, until that has been read. */
  renamed: false,
};

const player = new Stored("player", NOBODY, () => {
  const before = session;
  session = sessionKey();
  // A socket keeps the cookie that it was opened with, so it must hear of a new one.
  if (session !== before) dispatchEvent(new Event("session"));
  dispatchEvent(new Event("identity"));
  redraw();
});

/** This browser's player, whose fields are empty until there is one. */
export const me = () => player.value;

const sessionKey = () => [me().id, me().username, me().token, !me().ban].join();

let session = sessionKey();
/** Safari clears a site's storage but not its cookie, so only the server can say "nobody". */
let asked = false;
/** @type {Promise<void> | null} */
let becoming = null;

/** Settles once the server has said whose cookie this is, or could not be reached. */
export const recognised = refreshMe();

addEventListener("pageshow", (event) => event.persisted && refreshMe());
addEventListener("news", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.type === "renamed") refreshMe();
});

/** Renews the cookie and picks up what has changed elsewhere, if the server can be reached. */
export async function refreshMe() {
  await askWhoIAm().catch(faultOf);
}

async function askWhoIAm() {
  const before = session;
  const { token } = me();
  /** @type {(Player & {renamed: boolean}) | null} */
  const found = await requestInSession("GET", "/players/me");
  // A token is given up only once the cookie is seen to work.
  const inCookie = token ? await request("GET", "/players/me") : found;
  asked = true;
  if (session !== before) return;
  if (!found) return forget();
  const { id, name, username, renamed } = found;
  change({ id, name, username, renamed, ban: null, token: inCookie?.id === id ? "" : token });
  if (username) dismissForgotten();
}

/** @param {Partial<typeof NOBODY>} changes */
function change(changes) {
  if (JSON.stringify({ ...me(), ...changes }) !== JSON.stringify(me())) player.update(changes);
}

function forget() {
  const { id, name, username } = me();
  change(id ? { ...NOBODY, forgotten: name || "?", wasAccount: !!username } : { ban: null });
}

export const dismissForgotten = () => change({ forgotten: "" });

export async function dismissRenamed() {
  change({ renamed: false });
  // Offline, the notice just comes again.
  await requestInSession("DELETE", "/players/me/renamed").catch(faultOf);
}

/**
 * Calls a route in this browser's session, and notes a refusal that is about the session itself.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 */
export async function requestInSession(method, path, options) {
  const before = session;
  try {
    return await request(method, path, { ...options, token: me().token });
  } catch (error) {
    const fault = faultOf(error);
    if (session === before && fault.code === "bad-token") forget();
    if (session === before && ["banned", "barred"].includes(fault.code)) change({ ban: fault });
    throw error;
  }
}

export async function becomePlayer() {
  if (me().id) return;
  becoming ??= becomeGuest().finally(() => {
    becoming = null;
  });
  await becoming;
}

async function becomeGuest() {
  await recognised;
  if (!asked) await askWhoIAm();
  if (me().id) return;
  // In the language of the site, which the server does not know.
  const given = t("account.guest", { number: 1000 + Math.floor(Math.random() * 9000) });
  const { id, name } = await request("POST", "/players", { body: { name: given } });
  change({ id, name });
}

/**
 * Calls a route as this browser's player, who is made if need be. If the server no longer knows a
 * guest, as after its data was wiped, a GET fails and anything else is done as a new guest.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 */
export async function requestAsMe(method, path, options) {
  await becomePlayer();
  const { username } = me();
  try {
    return await requestInSession(method, path, options);
  } catch (error) {
    if (faultOf(error).code !== "bad-token" || method === "GET" || username) throw error;
    await becomePlayer();
    return requestInSession(method, path, options);
  }
}

/** @param {string} name */
export async function rename(name) {
  change({ name: (await requestAsMe("PATCH", "/players/me", { body: { name } })).name });
}

/**
 * Posts to a route that answers with a new session.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>} the recovery code, from the routes that give one
 */
export async function startSession(path, body) {
  // That answer renews the old cookie, so it must not come after this one.
  await recognised;
  const answer = await request("POST", path, { body, token: me().token });
  change({ ...NOBODY, id: answer.id, name: answer.name, username: answer.username });
  // The operator may have changed the name, or banned its owner, since they were last here.
  if (path !== "/accounts") await refreshMe();
  return answer.recoveryCode;
}

/**
 * Deletes the session, or the player with it.
 * @param {string} path
 * @param {object} [body]
 */
export async function endSession(path, body) {
  await requestInSession("DELETE", path, { body }).catch((error) => {
    // Only a deletion has a body, and being signed out is no proof that it took place.
    if (body || faultOf(error).code !== "bad-token") throw error;
  });
  change(NOBODY);
}
