// Rotating and mirroring a whole tree, with every property that names a point.
/** @import { Point } from "../../shared/net/types.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
import { isOnBoard } from "../../shared/board/notation.js";
import { allNodes, pointOf, pointsOf, sizeOf, spell } from "../../shared/tree/tree.js";

/** @typedef {(point: Point, size: number) => Point} Symmetry */

/** @type {Symmetry} */
export const clockwise = ({ row, col }, size) => ({ row: col, col: size + 1 - row });
/** @type {Symmetry} */
export const anticlockwise = ({ row, col }, size) => ({ row: size + 1 - col, col: row });
/** @type {Symmetry} */
export const mirrored = ({ row, col }, size) => ({ row, col: size + 1 - col });

const LISTS_OF_POINTS = new Set(["AB", "AW", "AE", "CR", "SQ", "TR", "MA", "SL"]);
/** Where the points are in the other properties' values. */
const POINTS_IN = new Map([
  ["B", /^..$/],
  ["W", /^..$/],
  ["LB", /^..(?=:)/],
  ["AR", /\w\w/g],
  ["LN", /\w\w/g],
]);

/** @type {(root: Node, symmetry: Symmetry) => void} */
export function transform(root, symmetry) {
  const size = sizeOf(root);
  /** @param {string} text */
  const moved = (text) =>
    isOnBoard(pointOf(text), size, size) ? spell(symmetry(pointOf(text), size)) : text;
  for (const { props } of allNodes(root)) {
    for (const [name, values] of Object.entries(props)) {
      const pattern = POINTS_IN.get(name);
      if (pattern) props[name] = values.map((value) => value.replace(pattern, moved));
      else if (LISTS_OF_POINTS.has(name)) props[name] = pointsOf(values).map(spell).map(moved);
    }
  }
}
