// A tree as a book prints it: a line runs on until a move that has alternatives, those follow one
// step further in, and then the line goes on.
/** @import { Node } from "../../shared/tree/tree.js" */
import { moveOf, pathTo } from "../../shared/tree/tree.js";

/**
 * @typedef {object} Row
 * @property {number} depth
 * @property {{node: Node, ply: number}[]} moves
 * @property {"open" | "folded" | null} fold of the variation that starts here, if it has more than one node
 */

/** A larger tree is a library, whose variations start folded, so that it is as quick as a game. */
const MOST_SHOWN_WHOLE = 1000;

/** @type {(root: Node, most: number) => boolean} */
export function hasMoreNodes(root, most) {
  const nodes = [root];
  for (const node of nodes) if (nodes.push(...node.children) > most) return true;
  return false;
}

/**
 * The way to the current node is always open.
 * @param {Node} current
 * @param {WeakMap<Node, boolean>} opened the variations that the reader has opened or folded
 * @returns {Row[]}
 */
export function outline(current, opened) {
  const path = pathTo(current);
  const onPath = new Set(path);
  const whole = !hasMoreNodes(path[0], MOST_SHOWN_WHOLE);
  /** @type {Row[]} */
  const rows = [];
  const pending = [{ first: path[0], before: 0, depth: 0, variation: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { first, depth, variation } = next;
    const open = !variation || onPath.has(first) || (opened.get(first) ?? whole);
    /** @type {Row} */
    const row = { depth, moves: [], fold: null };
    if (variation && first.children.length) row.fold = open ? "open" : "folded";
    rows.push(row);
    for (let node = first, { before } = next; node; node = node.children[0]) {
      const ply = before + (moveOf(node) ? 1 : 0);
      row.moves.push({ node, ply });
      if (!open) break;
      const [main, ...others] = node.parent?.children ?? [];
      if (node === main && others.length) {
        if (node.children.length)
          pending.push({ first: node.children[0], before: ply, depth, variation: false });
        for (const other of others.reverse())
          pending.push({ first: other, before, depth: depth + 1, variation: true });
        break;
      }
      before = ply;
    }
  }
  return rows;
}
