// Who this browser plays as. A player is made only when one is needed, so a visit leaves no trace.
/** @import { Extras } from "./api.js" */
import { faultOf, request } from "./api.js";
import { redraw } from "./screen.js";
import { Stored } from "./stored.js";
import { t } from "./texts.js";

/** `forgotten` is the name of a player whom the server no longer knew, until that has been read. */
const NOBODY = { id: "", name: "", token: "", forgotten: "" };

const player = new Stored("player", NOBODY, () => {
  dispatchEvent(new Event("identity"));
  redraw();
});

/** @type {Promise<void> | null} */
let signingUp = null;

/** This browser's player, whose fields are empty until there is one. */
export const me = () => player.value;

/** In the language of the site, where the server would choose an English one. */
const guestName = () => t("account.guest", { number: 1000 + Math.floor(Math.random() * 9000) });

export async function becomePlayer() {
  if (me().token) return;
  signingUp ??= request("POST", "/players", { body: { name: guestName() } })
    .then((made) => player.update(made))
    .finally(() => {
      signingUp = null;
    });
  await signingUp;
}

export const dismissForgotten = () => player.update({ forgotten: "" });

/**
 * Calls a route as this browser's player. If the server does not know the token, as after its
 * data was wiped, a GET fails and anything else is done as a new player.
 * @param {string} method
 * @param {string} path
 * @param {Extras} [extras]
 */
export async function requestAsMe(method, path, extras) {
  const send = () => request(method, path, { ...extras, token: me().token });
  await becomePlayer();
  const { token } = me();
  try {
    return await send();
  } catch (error) {
    if (faultOf(error).code !== "bad-token") throw error;
    if (me().token === token) player.update({ ...NOBODY, forgotten: me().name || "?" });
    if (method === "GET") throw error;
    await becomePlayer();
    return send();
  }
}

/** @param {string} name */
export async function rename(name) {
  player.update(await requestAsMe("PATCH", "/players/me", { body: { name } }));
}

/** Picks up a name that was changed on another device, if the server can be reached. */
export async function refreshName() {
  if (!me().token) return;
  const { id, name } = await requestAsMe("GET", "/players/me").catch(faultOf);
  if (id === me().id && name !== me().name) player.update({ name });
}

/** @param {string} code from another device */
export async function adopt(code) {
  player.update({ ...NOBODY, ...(await request("POST", "/players/transfer", { body: { code } })) });
}
