// The small boards of listed games. Those that one drawing lacks are fetched together.
/** @import { Point, Summary } from "../net/types.js" */
import { faultOf, request } from "../net/api.js";
import { redraw } from "../view/screen.js";

/** As many as the server gives at once. */
const PER_REQUEST = 20;

/** @typedef {{moves: (Point | null)[], line: Point[]}} Stones */

/** @type {Map<string, Stones>} */
const boards = new Map();
/** @type {Map<string, number>} how many moves each game had when it was last asked for */
const asked = new Map();
/** @type {string[]} */
const wanted = [];

/**
 * A game's stones as far as they are known. The page is drawn again when more are.
 * @param {Summary} game
 * @returns {Stones}
 */
export function stonesOf({ id, plies }) {
  if (plies !== (asked.get(id) ?? 0)) {
    asked.set(id, plies);
    if (wanted.push(id) === 1) queueMicrotask(fetchWanted);
  }
  return boards.get(id) ?? { moves: [], line: [] };
}

async function fetchWanted() {
  const ids = wanted.splice(0);
  while (ids.length) {
    const games = ids.splice(0, PER_REQUEST);
    // A list does well enough with empty boards.
    const answer = await request("GET", `/boards?games=${games}`).catch(faultOf);
    for (const board of answer.boards ?? []) boards.set(board.gameId, board);
    redraw();
  }
}

addEventListener("online", () => asked.clear());
