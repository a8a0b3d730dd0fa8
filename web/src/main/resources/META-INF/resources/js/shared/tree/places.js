// Places in a tree, and how an address names them: ply=N on the main line, or else path=0.0.2, which
// says which child to take at each step. The server's Scene reads them alike, for a link's preview.
/** @import { Node } from "./tree.js" */
import { moveOf, pathTo, positionAt } from "./tree.js";

/**
 * After so many moves of the main line, and any nodes that follow with no move and no fork.
 * @type {(root: Node, ply: number) => Node}
 */
export function atPly(root, ply) {
  let node = root;
  for (let moves = 0; node.children.length; node = node.children[0]) {
    const moveFollows = !!moveOf(node.children[0]);
    if (moves >= ply && (moveFollows || node.children.length > 1)) break;
    if (moveFollows) moves++;
  }
  return node;
}

/** @type {(root: Node, path: number[]) => Node} */
export function along(root, path) {
  let node = root;
  for (const step of path) {
    if (!node.children[step]) break;
    node = node.children[step];
  }
  return node;
}

/** @param {Node} node */
export const stepsTo = (node) =>
  pathTo(node).flatMap((step) => step.parent?.children.indexOf(step) ?? []);

/**
 * Where a study opens: at its first comment. A set-up comes first, since the moves after it may be
 * a problem's answer.
 * @param {Node} root
 */
export function firstComment(root) {
  for (let node = root; node; node = node.children[0]) {
    if (moveOf(node) && node.parent && isSetUp(node.parent)) return node.parent;
    if (commentOf(node)) return node;
  }
  return atPly(root, 0);
}

/** @param {Node} node */
function isSetUp(node) {
  if (moveOf(node)) return false;
  const { plies, stones } = positionAt(node);
  return !plies && stones.length > 0;
}

/** @param {Node} node */
export const commentOf = (node) => node.props.C?.join("\n").trim() ?? "";

/**
 * The place that an address names, if it names one.
 * @type {(root: Node, address: URLSearchParams) => Node | null}
 */
export function placeIn(root, address) {
  const path = address.get("path");
  if (path !== null) return along(root, path.split(".").map(Number));
  const ply = Number.parseInt(address.get("ply") ?? "", 10);
  return ply >= 0 ? atPly(root, ply) : null;
}

/**
 * The part of a query that names a node.
 * @param {Node} node
 */
export function placeOf(node) {
  const { plies } = positionAt(node);
  return atPly(pathTo(node)[0], plies) === node
    ? `ply=${plies}`
    : `path=${stepsTo(node).join(".") || "-1"}`;
}
