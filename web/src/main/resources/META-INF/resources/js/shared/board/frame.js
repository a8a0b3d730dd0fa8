// Which part of a board to show, so that a phone's screen goes to where the stones are.
/** @import { Frame } from "./drawing.js" */
/** @import { Point } from "../net/types.js" */

/** Every three, four and five is made within this many points of a stone. */
const ATTACK_REACH = 2;
/** A defence can also take away the room at a line's end. */
export const DEFENCE_REACH = 3;
const SMALLEST_SIDE = 9;

/**
 * The smallest square around some points and the moves within their reach. It stays the one that is
 * on show for as long as that will do, so that the board seldom moves.
 * @param {Point[]} points
 * @param {number} size of the board
 * @param {Frame} [shown]
 * @param {number} [reach]
 * @returns {Frame}
 */
export function frameAround(points, size, shown, reach = ATTACK_REACH) {
  /** @param {"row" | "col"} axis */
  const span = (axis) => {
    const places = points.map((point) => point[axis]);
    return {
      low: Math.max(1, Math.min(Math.min(...places) - reach, shown?.from[axis] ?? size)),
      high: Math.min(size, Math.max(Math.max(...places) + reach, shown?.to[axis] ?? 1)),
    };
  };
  const spans = [span("row"), span("col")];
  const wanted = Math.max(SMALLEST_SIDE, ...spans.map(({ low, high }) => high - low + 1));
  const side = Math.min(size, wanted);
  const [row, col] = spans.map(({ low, high }) =>
    Math.max(1, Math.min(Math.floor((low + high - side + 1) / 2), size - side + 1)),
  );
  return { from: { row, col }, to: { row: row + side - 1, col: col + side - 1 } };
}
