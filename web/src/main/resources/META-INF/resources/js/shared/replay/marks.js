// Turns what the server says of a position into marks for the board.
/** @import { Forbidden, Line } from "../net/types.js" */
import { pointName } from "../board/notation.js";
import { t } from "../texts/texts.js";

/**
 * @param {Omit<Forbidden, "stones">} forbidden
 * @param {number} rows
 */
export const forbiddenText = (forbidden, rows) =>
  t("forbidden.note", {
    point: pointName(forbidden, rows),
    color: t(`color.${forbidden.color}`),
    foul: t(`foul.${forbidden.kind}`),
  });

/**
 * @param {{forbidden: Forbidden[], overlines: Line[], blocked: Line[]}} findings
 * @param {number} rows
 */
export const marksOf = ({ forbidden, overlines, blocked }, rows) => ({
  crosses: forbidden.map((each) => ({ ...each, note: forbiddenText(each, rows) })),
  nonWins: [...overlines, ...blocked].map((line) => line.stones),
});
