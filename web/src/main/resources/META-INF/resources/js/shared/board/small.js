/** @import { Color, Point } from "../net/types.js" */
import { html } from "../view/lit.js";
import { drawing } from "./drawing.js";
import { frameAround } from "./frame.js";

/**
 * The part of a game where its stones are, as a picture. The page must have `stonePaints`.
 * @param {number} size
 * @param {(Point | null)[]} moves from Black's, with null for a pass
 * @param {Point[]} [five]
 */
export function smallBoard(size, moves, five = []) {
  const stones = moves.flatMap((point, i) =>
    point ? { ...point, color: /** @type {Color} */ (i % 2 ? "white" : "black") } : [],
  );
  const middle = Math.ceil(size / 2);
  const frame = frameAround(stones.length ? stones : [{ row: middle, col: middle }], size);
  const marks = five.length ? { wins: [five] } : { last: stones.at(-1) };
  const position = { rows: size, cols: size, stones, frame, bare: true, ...marks };
  return html`<span class="board small">${drawing(position)}</span>`;
}
