// What is written on the board's points: the tree's labels and marks, threats, the explorer's moves,
// the engine's choices and the tree's branches. A point shows the first of these that it has, and a
// branch beside that.
/** @import { Sign } from "../../shared/board/drawing.js" */
/** @import { Point } from "../../shared/net/types.js" */
/** @import { Threat } from "../../shared/engine/findings.js" */
/** @import { Analysis } from "./engine.js" */
/** @import { Node, Properties } from "../../shared/tree/tree.js" */
import { findAt, samePoint } from "../../shared/board/notation.js";
import { inTurn } from "../../shared/engine/line.js";
import { percent } from "../../shared/engine/words.js";
import { labelsOf, moveOf, pointOf, pointsOf, SYMBOLS, spell } from "../../shared/tree/tree.js";

const THREATS = /** @type {Record<string, string>} */ ({
  five: "5",
  "open-four": "4",
  "double-four": "44",
  "four-three": "43",
  "double-three": "33",
});
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @type {(node: Node, analysis: Analysis | null, threats: Threat[], played?: Sign[]) => Sign[]} */
export function signsAt(node, analysis, threats, played = []) {
  const choices = (analysis?.lines ?? []).map(({ moves, winRate }, i) => ({
    ...moves[0],
    text: percent(winRate, analysis?.turn ?? "black"),
    kind: i ? "choice" : "choice best",
  }));
  const dangers = threats.map((threat) => ({
    ...threat,
    text: THREATS[threat.motif],
    kind: `threat of-${threat.color}`,
  }));
  const branches = node.children
    .map(moveOf)
    .flatMap((move) =>
      move?.point ? { ...move.point, text: "", kind: `branch of-${move.color}` } : [],
    );
  const all = [...labelsOf(node), ...dangers, ...played, ...choices];
  return [
    ...all.filter((sign) => findAt(all, sign) === sign),
    ...branches.map((sign) =>
      findAt(all, sign) ? { ...sign, kind: `${sign.kind} beside` } : sign,
    ),
  ];
}

/**
 * A line of the engine's as numbered discs.
 * @type {(analysis: Analysis, moves: Point[]) => Sign[]}
 */
export const lineSigns = ({ turn }, moves) =>
  inTurn(turn, moves).map(({ point, color }, i) => ({
    ...point,
    text: `${i + 1}`,
    kind: `foreseen of-${color}`,
  }));

/**
 * The changes that take a point's label or mark away, or else give it this label.
 * @param {Node} node
 * @param {Point} point
 * @param {string} text empty for the next free letter
 * @returns {Properties}
 */
export function toggledLabel(node, point, text) {
  const signs = labelsOf(node);
  const others = (node.props.LB ?? []).filter((label) => !samePoint(pointOf(label), point));
  if (!findAt(signs, point)) {
    const letter = LETTERS.find((each) => !signs.some((sign) => sign.text === each)) ?? "?";
    return { LB: [...others, `${spell(point)}:${text || letter}`] };
  }
  const marks = Object.keys(SYMBOLS).map((name) => [
    name,
    pointsOf(node.props[name])
      .filter((each) => !samePoint(each, point))
      .map(spell),
  ]);
  return { ...Object.fromEntries(marks), LB: others };
}
