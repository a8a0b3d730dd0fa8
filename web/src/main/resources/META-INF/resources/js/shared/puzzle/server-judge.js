/** @import { Point } from "../net/types.js" */
/** @import { Judge, Puzzle } from "./types.js" */
import { requestAsMe } from "../identity/identity.js";

/**
 * @param {Puzzle} puzzle
 * @param {{themeKnown?: boolean, retry?: boolean}} [occasion] how the player came to the puzzle
 * @returns {Judge}
 */
export function serverJudge({ id }, { themeKnown, retry } = {}) {
  let unaided = true;
  /** @param {string} route */
  const ask = (route) => async (/** @type {Point[]} */ moves) => {
    const body = { moves, themeKnown, retry: retry && unaided };
    const answer = await requestAsMe("POST", `/puzzles/${id}/${route}`, { body });
    unaided &&= answer.status === "continue";
    return answer;
  };
  return { rates: true, attempt: ask("attempts"), hint: ask("hint"), solution: ask("solution") };
}
