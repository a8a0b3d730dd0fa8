// A tree of variations. A node keeps its SGF properties as they came, so that whatever this page
// does not show is still there when the tree is saved.
/** @import { Sign } from "../board/drawing.js" */
/** @import { Move } from "../replay/playback.js" */
/** @import { Color, Point, Rule, Stone } from "../net/types.js" */
import { isOnBoard } from "../board/notation.js";

/** @typedef {Record<string, string[]>} Properties */
/** @typedef {{parent: Node | null, children: Node[], props: Properties}} Node */

/** SGF's coordinates, from 1. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Point} point */
export const spell = ({ row, col }) => LETTERS[col - 1] + LETTERS[row - 1];

/** @param {string} text which starts with a point's two letters */
export const pointOf = (text) => ({
  row: LETTERS.indexOf(text[1]) + 1,
  col: LETTERS.indexOf(text[0]) + 1,
});

/**
 * The points of a property, in which "aa:cc" stands for a rectangle.
 * @param {string[]} [values]
 * @returns {Point[]}
 */
export const pointsOf = (values = []) =>
  values.flatMap((value) => {
    const [from, to = from] = value.trim().split(":").map(pointOf);
    const points = [];
    for (let row = from.row; row <= to.row; row++) {
      for (let col = from.col; col <= to.col; col++) points.push({ row, col });
    }
    return points.filter(({ row, col }) => row && col);
  });

/** @type {(parent: Node | null, props?: Properties) => Node} */
export const newNode = (parent, props = {}) => ({ parent, children: [], props });

/** @type {(rule: Rule, size: number) => Node} */
export const emptyTree = (rule, size) =>
  newNode(null, { FF: ["4"], GM: ["4"], CA: ["UTF-8"], SZ: [`${size}`], RU: [rule] });

/** @param {Node} root */
export const sizeOf = (root) => Number(root.props.SZ[0]);

/**
 * @param {Node} node
 * @returns {Move | null}
 */
export function moveOf({ props }) {
  const text = (props.B ?? props.W)?.[0];
  if (text === undefined) return null;
  return { color: props.B ? "black" : "white", point: text ? pointOf(text) : null };
}

/** @type {(move: Move) => Properties} */
export const propertiesOf = ({ color, point }) => ({
  [color === "black" ? "B" : "W"]: [point ? spell(point) : ""],
});

/**
 * The nodes from the root to this one.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/**
 * This node and all below it. A loop, since a tree may be deeper than the stack.
 * @param {Node} top
 */
export function allNodes(top) {
  const nodes = [top];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/**
 * The stones at a node, each that was played labelled with its number, and who is next.
 * @param {Node} node
 */
export function positionAt(node) {
  const path = pathTo(node);
  const size = sizeOf(path[0]);
  /** @type {Map<string, Stone>} */
  const stones = new Map();
  /** @type {Color | undefined} */
  let turn;
  let plies = 0;
  for (const step of path) {
    const { AE, AB, AW, PL } = step.props;
    for (const point of pointsOf(AE)) stones.delete(spell(point));
    for (const point of pointsOf(AB)) stones.set(spell(point), { ...point, color: "black" });
    for (const point of pointsOf(AW)) stones.set(spell(point), { ...point, color: "white" });
    const move = moveOf(step);
    if (move) {
      const { point, color } = move;
      plies++;
      turn = color === "black" ? "white" : "black";
      const free = point && isOnBoard(point, size, size) && !stones.has(spell(point));
      if (free) stones.set(spell(point), { ...point, color, label: `${plies}` });
    }
    if (PL) turn = /^[w2]/i.test(PL[0]) ? "white" : "black";
  }
  const all = [...stones.values()].filter((stone) => isOnBoard(stone, size, size));
  const blackIsAhead = 2 * all.filter(({ color }) => color === "black").length > all.length;
  turn ??= node.children.map(moveOf)[0]?.color ?? (blackIsAhead ? "white" : "black");
  return { stones: all, turn, plies };
}

/** SGF's marks on points. */
export const SYMBOLS = { TR: "△", CR: "○", SQ: "□", MA: "✕" };

/**
 * The labels and marks that a node has on its points.
 * @param {Node} node
 * @returns {Sign[]}
 */
export function labelsOf({ props }) {
  const labels = (props.LB ?? []).map((label) => ({
    ...pointOf(label),
    text: label.slice(3),
    kind: "note",
  }));
  const marks = Object.entries(SYMBOLS).flatMap(([name, text]) =>
    pointsOf(props[name]).map((point) => ({ ...point, text, kind: "note" })),
  );
  return [...labels, ...marks];
}
