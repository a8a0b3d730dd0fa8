// What the engine says, in the players' words.
/** @import { Color, Point } from "../net/types.js" */
import { pointName } from "../board/notation.js";
import { t } from "../texts/texts.js";

/**
 * @typedef {"five" | "open-four" | "double-four" | "forbidden-block" | "four-three"
 *   | "double-three" | "fours" | "threats"} Motif
 */

/** @param {Motif} motif */
export const motifText = (motif) => t(`motif.${motif}`);

/** @param {Color} color */
export const colorText = (color) => t(`color.${color}`);

/**
 * One colour's share of Black's expected score.
 * @param {number} winRate
 * @param {Color} color
 */
export const percent = (winRate, color) =>
  `${Math.round(100 * (color === "black" ? winRate : 1 - winRate))}%`;

/** @type {(points: Point[], size: number) => string} */
export const lineText = (points, size) => points.map((point) => pointName(point, size)).join(" ");
