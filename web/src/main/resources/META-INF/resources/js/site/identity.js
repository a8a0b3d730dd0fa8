// Who this browser plays as. A player is made only when one is needed, so a visit leaves no trace.
/** @import { Extras } from "./api.js" */
import { faultOf, request } from "./api.js";
import { redraw } from "./screen.js";
import { Stored } from "./stored.js";

const NOBODY = { id: "", name: "", token: "" };

const player = new Stored("player", NOBODY, () => {
  dispatchEvent(new Event("identity"));
  redraw();
});

/** @type {Promise<void> | null} */
let signingUp = null;

/** This browser's player, whose fields are empty until there is one. */
export const me = () => player.value;

export async function becomePlayer() {
  if (me().token) return;
  signingUp ??= request("POST", "/players", { body: {} })
    .then((made) => player.update(made))
    .finally(() => {
      signingUp = null;
    });
  await signingUp;
}

/**
 * Calls a route as this browser's player. A token that the server does not know, as after its
 * data was wiped, is replaced by a new player's.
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
    if (me().token === token) player.update(NOBODY);
    await becomePlayer();
    return send();
  }
}

/** @param {string} name */
export async function rename(name) {
  player.update(await requestAsMe("PATCH", "/players/me", { body: { name } }));
}

/** Picks up a name that was changed on another device. */
export async function refreshName() {
  const { name } = await requestAsMe("GET", "/players/me");
  if (name !== me().name) player.update({ name });
}

/** @param {string} code from another device */
export async function adopt(code) {
  player.update(await request("POST", "/players/transfer", { body: { code } }));
}
