// A game's place in its tournament, for the game's page and for the call to it.

import { me } from "../identity/identity.js";
import { faultOf, request } from "../net/api.js";
import { addTexts, language, t } from "../texts/texts.js";

const SAME_DAY_MS = 3_600_000;

/**
 * @typedef {object} GamePairing
 * @property {{id: string, name: string} | null} tournament
 * @property {number} round
 * @property {string | null} result
 * @property {boolean} setByHand
 * @property {string | null} winner
 * @property {number | null} firstMoveAt on this device's clock
 */

/** @type {Map<string, GamePairing | null>} by game; null for one that no tournament has */
const known = new Map();

/** @param {string} gameId */
export const pairingOf = (gameId) => known.get(gameId) ?? null;

/**
 * Asks again. What was known stays if there is no answer.
 * @param {string} gameId
 */
export async function loadPairing(gameId) {
  if (known.get(gameId) === null) return;
  const answer = await request("GET", `/games/${gameId}/pairing`, { token: me().token }).catch(
    faultOf,
  );
  if (answer?.code) return;
  if (!answer) return void known.set(gameId, null);
  const firstMoveAt = answer.firstMoveInMs === null ? null : Date.now() + answer.firstMoveInMs;
  await addTexts("pairing").then(
    () => known.set(gameId, { ...answer, firstMoveAt }),
    () => {},
  );
}

/** @param {GamePairing} pairing */
export const eventText = ({ tournament }) => tournament?.name ?? t("pairing.private");

/** @param {GamePairing} pairing */
export const roundText = ({ round }) => t("pairing.round", { round });

/** @param {GamePairing} pairing */
export const placeText = (pairing) =>
  t("pairing.place", { name: eventText(pairing), round: pairing.round });

/** @param {GamePairing} pairing */
export function deadlineText({ firstMoveAt }) {
  if (firstMoveAt === null) return "";
  const soon = firstMoveAt - Date.now() < SAME_DAY_MS;
  const time = new Date(firstMoveAt).toLocaleString(language(), {
    ...(soon ? { second: "2-digit" } : { month: "short", day: "numeric" }),
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return t("pairing.deadline", { time });
}

/**
 * What the organiser has made of a game's result, or "".
 * @type {(pairing: GamePairing, players: import("../net/types.js").Game["players"]) => string}
 */
export function byHandText({ setByHand, result, winner }, players) {
  if (!setByHand) return "";
  const color = players.black?.id === winner ? "black" : "white";
  const name = `${players[color]?.name || t("player.anonymous")} (${t(`color.${color}`)})`;
  return winner
    ? t("pairing.by-hand.won", { name })
    : t(result === "draw" ? "pairing.by-hand.draw" : "pairing.by-hand.neither");
}
