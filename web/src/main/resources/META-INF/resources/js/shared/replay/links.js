// The ways from a game or a position to its review and to the analysis board.
/** @import { Point } from "../net/types.js" */
/** @import { GameRecord } from "./playback.js" */
import { columnLetter } from "../board/notation.js";
import { Stored } from "../storage/stored.js";

/** A record that is too large for an address, on its way to another page of this tab. */
export const handover = new Stored("handover", { sgf: "" }, () => {}, "sessionStorage");

/**
 * @param {"/analysis" | "/review"} page
 * @param {GameRecord} record
 * @param {number} [ply] the move to open at
 */
export function linkTo(page, record, ply) {
  const place = ply === undefined ? "" : `&ply=${ply}`;
  return `${page}#moves=${encodeURIComponent(asSgf(record))}${place}`;
}

/**
 * Move text would lose set-up stones, and a colour that moves twice.
 * @param {GameRecord} record
 */
export function asSgf({ rule, size, setup, moves, opening }) {
  /** @type {(color: string, point: Point | null) => string} */
  const stone = (color, point) =>
    `${color[0].toUpperCase()}[${point ? columnLetter(point.col) + columnLetter(point.row) : ""}]`;
  const placed = setup.map((each) => `A${stone(each.color, each)}`);
  const played = moves.map(({ color, point }) => `;${stone(color, point)}`);
  const began = opening ? `ON[${opening.replace(/[\\\]]/g, "\\$&")}]` : "";
  return `(;SZ[${size}]RU[${rule}]${began}${placed.join("")}${played.join("")})`;
}
