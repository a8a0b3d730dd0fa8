// Reads the records that the site's own links carry, with no server. Any other needs the server.
/** @import { Color, Stone } from "../net/types.js" */
/** @import { GameRecord, Move } from "./playback.js" */
import { isOnBoard } from "../board/notation.js";
import { RULES, SMALLEST_SIZE, sizesFrom } from "../game/words.js";
import { faultOf, isTemporary } from "../net/api.js";

/** A signal can be too poor to carry an answer, and yet never fail. */
const PATIENCE_MS = 4000;
const RECORD =
  /^\(;SZ\[(\d+)\]RU\[([a-z-]+)\](?:ON\[(?:[^\\\]]|\\.)*\])?((?:A[BW]\[[a-z]{2}\])*(?:;[BW]\[(?:[a-z]{2})?\])*)\)$/;
const STONE = /([A;])([BW])\[(\w*)\]/g;

/** @param {string} letter */
const numberOf = (letter) => letter.charCodeAt(0) - "a".charCodeAt(0) + 1;

/**
 * The record that `asSgf` wrote, or null for any other text and for stones that cannot stand.
 * @param {string} text
 * @returns {GameRecord | null}
 */
export function linkedRecord(text) {
  const [, side, name, stones = ""] = RECORD.exec(text) ?? [];
  const rule = RULES.find((each) => each === name);
  const size = sizesFrom(SMALLEST_SIZE.free).find((each) => `${each}` === side);
  if (!rule || !size) return null;
  /** @type {{setup: Stone[], moves: Move[]}} */
  const { setup, moves } = { setup: [], moves: [] };
  const taken = new Set();
  for (const [, kind, initial, place] of stones.matchAll(STONE)) {
    /** @type {Color} */
    const color = initial === "B" ? "black" : "white";
    const point = place ? { row: numberOf(place[1]), col: numberOf(place[0]) } : null;
    if (point && (taken.has(place) || !isOnBoard(point, size, size))) return null;
    taken.add(place);
    if (kind === ";") moves.push({ color, point });
    else if (point) setup.push({ ...point, color });
  }
  return { rule, size, setup, moves };
}

/**
 * The server's reading of a record, or this browser's own if it has one and the server is out of reach.
 * @template T
 * @param {Promise<T>} fromServer
 * @param {T | null} own
 * @returns {Promise<T>}
 */
export function unlessUnreached(fromServer, own) {
  if (!own) return fromServer;
  return new Promise((resolve, reject) => {
    setTimeout(resolve, PATIENCE_MS, own);
    fromServer.then(resolve, (error) =>
      isTemporary(faultOf(error)) ? resolve(own) : reject(error),
    );
  });
}
