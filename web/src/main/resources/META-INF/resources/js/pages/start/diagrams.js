/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Rule } from "../../shared/net/types.js" */
import { drawing } from "../../shared/board/drawing.js";
import { html } from "../../shared/view/lit.js";

/**
 * X and O are stones, W a black stone of a line that wins, D a faint one of a line that does not, and * a
 * forbidden point.
 * @type {Record<Rule, string[]>}
 */
const PICTURES = {
  standard: [".......", ".WWWWW.", ".......", "DDDDDD.", "......."],
  freestyle: [".......", ".WWWWW.", ".......", "WWWWWW.", "......."],
  renju: [".......", "..X....", "..X....", "..*XX..", "......."],
  omok: [".......", "..O....", "..O....", "..*OO..", "......."],
  caro: [".......", "OWWWWW.", ".......", "ODDDDDO", "......."],
  "freestyle-caro": [".......", "WWWWWW.", ".......", "ODDDDDO", "......."],
};

/** @param {Rule} rule */
export const diagram = (rule) => html`<span class="board">${drawing(read(PICTURES[rule]))}</span>`;

/**
 * @param {string[]} picture
 * @returns {Position}
 */
function read(picture) {
  const rows = picture.map((text, i) =>
    [...text].map((sign, j) => ({ row: i + 1, col: j + 1, sign })),
  );
  /** @param {string} signs */
  const byRow = (signs) =>
    rows.map((row) => row.filter(({ sign }) => signs.includes(sign))).filter((row) => row.length);
  return {
    rows: rows.length,
    cols: rows[0].length,
    stones: byRow("XOWD")
      .flat()
      .map((point) => ({
        ...point,
        color: point.sign === "O" ? "white" : "black",
        pending: point.sign === "D",
      })),
    wins: byRow("W"),
    crosses: byRow("*")
      .flat()
      .map((point) => ({ ...point, note: "" })),
    bare: true,
  };
}
