/** @import { Situation } from "../../shared/engine/device.js" */
/** @import { Motif } from "../../shared/engine/words.js" */
/** @import { Point } from "../../shared/net/types.js" */
import { bestMove, fieldsOf, solve } from "../../shared/engine/device.js";
import { checkFairPlay } from "../../shared/engine/fair-play.js";
import { opposite } from "../../shared/game/words.js";

/** Enough for what a person could find, and quick in the JavaScript build too. */
const SOLVER_NODES = 10_000;
const MOVE = { nodes: 100_000, timeMs: 1500 };

/**
 * @typedef {object} Hint
 * @property {"attack" | "defend" | "build"} kind
 * @property {Motif | null} motif the mover's forced win, or the one that the opponent threatens
 * @property {Point | null} point
 */

/**
 * @param {Situation} situation
 * @returns {Promise<Hint>}
 */
export async function hintFor(situation) {
  await checkFairPlay(fieldsOf(situation));
  const win = await solve(situation, { nodes: SOLVER_NODES });
  if (win) return { kind: "attack", motif: win.motif, point: win.line[0] };
  const passed = { ...situation, turn: opposite(situation.turn) };
  const threat = await solve(passed, { nodes: SOLVER_NODES });
  const point = await bestMove(situation, MOVE);
  return { kind: threat ? "defend" : "build", motif: threat?.motif ?? null, point };
}
