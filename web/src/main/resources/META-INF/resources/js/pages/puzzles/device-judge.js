// Judges a puzzle on this device. While the player follows the solution that came with the puzzle,
// its replies are known. Any other move goes to the engine, and is judged as the server would.
/** @import { Point } from "../../shared/net/types.js" */
/** @import { Judge, SolvedPuzzle, Verdict } from "../../shared/puzzle/types.js" */
import { findAt, samePoint } from "../../shared/board/notation.js";
import { defend, judgeMove } from "../../shared/engine/device.js";
import { Problem } from "../../shared/net/api.js";
import { colorAt } from "../../shared/replay/playback.js";

/**
 * @param {SolvedPuzzle} puzzle
 * @returns {Judge}
 */
export function deviceJudge({ rule, size, turn, goal, themes, moves: before, solution }) {
  /** A whole win that starts with the moves that have been played. */
  let win = goal === "win" ? solution : solution.slice(0, 1);

  /** @type {(moves: Point[], point: Point) => Promise<Verdict>} */
  async function askEngine(moves, point) {
    const stones = [...before, ...moves].map((stone, i) => ({ ...stone, color: colorAt(i) }));
    const situation = { rule, size, stones, turn };
    if ((await judgeMove(situation, point)).outcome === "foul") {
      throw new Problem({ code: "forbidden" });
    }
    const { outcome, reply, tactic } = await defend(situation, point);
    if (outcome === "too-late") return { status: "solved" };
    if (outcome === "hopeless" && reply && tactic) {
      if (themes.includes("five")) return { status: "failed", line: [reply] };
      win = [...moves, point, reply, ...tactic.line];
      return { status: "continue", reply };
    }
    return { status: "failed", motif: tactic?.motif, line: tactic?.line ?? (reply ? [reply] : []) };
  }

  return {
    rates: false,
    hint: async (moves) => ({ point: win[moves.length] }),
    solution: async (moves) => ({ line: win.slice(moves.length) }),
    async attempt(moves) {
      const last = moves.length - 1;
      if (goal === "defend" && findAt(solution, moves[last])) return { status: "solved" };
      if (!samePoint(win[last], moves[last])) return askEngine(moves.slice(0, last), moves[last]);
      const reply = win[last + 1];
      return reply ? { status: "continue", reply } : { status: "solved" };
    },
  };
}
