// Points as people write them: the column's letter, then the row counted from the bottom.
/** @import { Point } from "../net/types.js" */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** What the keys a to z type on a Korean keyboard that was left in Hangul. */
const HANGUL_KEYS = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";

/** @param {number} col */
export const columnLetter = (col) => LETTERS[col - 1] ?? "?";

/**
 * @param {Point} point
 * @param {number} rows
 */
export const pointName = ({ row, col }, rows) => `${columnLetter(col)}${rows + 1 - row}`;

/**
 * @param {string} text such as "h8" or " H 8"
 * @param {number} rows
 * @param {number} cols
 * @returns {Point | null} null unless the text names a point of this board
 */
export function parsePoint(text, rows, cols) {
  const latin = [...text].map((key) => LETTERS[HANGUL_KEYS.indexOf(key)] ?? key).join("");
  const parts = /^\s*([a-z])\s*(\d\d?)\s*$/.exec(latin.normalize("NFKC").toLowerCase());
  if (!parts) return null;
  const point = { row: rows + 1 - Number(parts[2]), col: LETTERS.indexOf(parts[1]) + 1 };
  return isOnBoard(point, rows, cols) ? point : null;
}

/**
 * @param {Point} point
 * @param {number} rows
 * @param {number} cols
 */
export const isOnBoard = ({ row, col }, rows, cols) =>
  row >= 1 && row <= rows && col >= 1 && col <= cols;

/**
 * @param {Point | null | undefined} a
 * @param {Point | null | undefined} b
 */
export const samePoint = (a, b) => !!a && !!b && a.row === b.row && a.col === b.col;

/**
 * @template {Point} T
 * @param {T[] | undefined} things
 * @param {Point | null | undefined} point
 */
export const findAt = (things, point) => things?.find((thing) => samePoint(thing, point));
