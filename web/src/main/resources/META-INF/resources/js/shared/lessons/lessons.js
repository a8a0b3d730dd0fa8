// The course. A lesson is data: its boards are in lessons.json, and its words in the texts.
/** @import { Position } from "../board/drawing.js" */
/** @import { Motif } from "../engine/words.js" */
/** @import { Color, Point, Stone } from "../net/types.js" */

import { parsePoint } from "../board/notation.js";
import { Problem } from "../net/api.js";
import { t } from "../texts/texts.js";

/**
 * One board of a lesson. What it claims is proven by the server's LessonsTest.
 * @typedef {object} Task
 * @property {"win" | "defend" | "four" | "three" | "foul" | "verdict" | "choose"} goal
 * @property {Color} turn
 * @property {string[]} rows from the top, of X for Black, O for White and dots
 * @property {string} line a solution, with the replies; for a verdict, the point in question
 * @property {Motif} [motif] the name of the win
 * @property {"double-three" | "double-four" | "overline"} [foul] what the point makes
 * @property {Color} [winner] the colour to choose
 * @property {string} [trap] a tempting move that fails
 */

/** @typedef {{id: string, rule: "standard" | "renju", boards: Task[]}} Lesson */

/** @returns {Promise<Lesson[]>} in the order of the course */
export const loadLessons = () => loadData("lessons");

/** @param {"lessons" | "rules"} name */
export async function loadData(name) {
  const response = await fetch(`/js/shared/lessons/${name}.json`).catch(() => null);
  if (!response?.ok) throw new Problem({ code: "offline" });
  return response.json();
}

/**
 * A lesson's title, or with a suffix another of its texts.
 * @type {(lesson: {id: string}, suffix?: string | number) => string}
 */
export const lessonText = ({ id }, suffix) =>
  t(/** @type {import("../texts/types.js").Key} */ (`lesson.${id}${suffix ? `.${suffix}` : ""}`));

/** @type {(rows: string[]) => Stone[]} */
export const stonesOf = (rows) =>
  rows.flatMap((text, row) =>
    [...text].flatMap((sign, col) =>
      sign === "." ? [] : { row: row + 1, col: col + 1, color: sign === "X" ? "black" : "white" },
    ),
  );

/** @type {(task: {rows: string[], line: string}) => Point[]} */
export const lineOf = ({ rows, line }) =>
  line.split(" ").flatMap((name) => parsePoint(name, rows.length, rows.length) ?? []);

/** @type {(lesson: Lesson) => Position} */
export const thumbnail = ({ boards: [{ rows }] }) => ({
  rows: rows.length,
  cols: rows.length,
  stones: stonesOf(rows),
  bare: true,
});
