// The record that a page's address leads to: ?game=ID, or ?rule=renju&size=15&moves=h8h9, or any
// record after #moves=. Each may be followed by &ply=N.

import { Problem, request } from "../net/api.js";
import { linkedRecord, unlessUnreached } from "./linked-record.js";
import { handover } from "./links.js";

/** The query and the part after #, as one. */
export const addressed = () =>
  new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);

/**
 * The record as SGF, in the form that the server writes, or "" if the address names none.
 * @param {URLSearchParams} address
 */
export async function recordAt(address) {
  const game = address.get("game");
  if (game) return finishedGame(encodeURIComponent(game));
  const body = address.has("handover") ? handover.value.sgf : address.get("moves");
  const hints = [...address].filter(([name]) => name === "rule" || name === "size");
  if (!body) return "";
  return unlessUnreached(toSgf(body, Object.fromEntries(hints)), linkedRecord(body) && body);
}

/**
 * @param {string | Blob} body a record or a board, in any format
 * @param {Record<string, string>} hints
 */
export async function toSgf(body, hints) {
  // A string is sent as UTF-8, whatever it says of itself.
  const query = { ...hints, to: "sgf", ...(typeof body === "string" && { charset: "UTF-8" }) };
  const path = `/records/convert?${new URLSearchParams(query)}`;
  return textOf(await request("POST", path, { body, accept: "*/*", large: true }));
}

/**
 * The site offers no engine on a game that is going on.
 * @param {string} id
 */
async function finishedGame(id) {
  const { status } = await request("GET", `/games/${id}`);
  if (status !== "over") throw new Problem({ code: "game-not-over" });
  return textOf(await request("GET", `/games/${id}/record`, { accept: "*/*" }));
}

/** @param {Blob} file */
const textOf = (file) => file.text();
