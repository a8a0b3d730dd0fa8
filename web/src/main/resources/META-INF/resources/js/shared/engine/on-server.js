/** @import { Position } from "../board/drawing.js" */
/** @import { Situation } from "./device.js" */
/** @import { Engine, PlayedGame, Review } from "./types.js" */
import { request } from "../net/api.js";
import { asSgf } from "../replay/links.js";

/**
 * A position as the server reads it: rows of 0, 1 for black and 2 for white.
 * @param {Position} position
 */
export function gridOf({ rows, cols, stones }) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const { row, col, color } of stones) grid[row - 1][col - 1] = color === "black" ? 1 : 2;
  return /** @type {number[][]} */ (grid);
}

/** @param {Situation} situation */
const boardOf = ({ rule, size, cols = size, stones, turn }) => ({
  board: gridOf({ rows: size, cols, stones }),
  rule,
  turn,
});

/** @param {PlayedGame} game */
const movesOf = ({ record, ...settings }) => ({ moves: asSgf(record), ...settings });

/** @type {(path: string, body: object) => Promise<any>} */
const post = (path, body) => request("POST", path, { body });

/** @type {Engine} */
export const onServer = {
  findings: (situation) => post("/analyse/threats", boardOf(situation)),
  async forcedWin(situation) {
    const { outcome, color, kind, line } = await post("/solve", boardOf(situation));
    return outcome === "win" ? { color, kind, line } : null;
  },
  missedWins: (record) => post("/solve/missed", { rule: record.rule, moves: asSgf(record) }),
  analyse: (situation, timeMs) => post("/analyse", { ...boardOf(situation), timeMs }),
  review: (game, timeMs) => post("/review", { ...movesOf(game), timeMs }),
  tryMove: (game, ply, { row, col }) => post("/review/try", { ...movesOf(game), ply, row, col }),
};

/**
 * As much of a review as the server has already. It searches nothing.
 * @type {(game: PlayedGame) => Promise<Review>}
 */
export const storedReview = (game) => post("/review", { ...movesOf(game), search: false });
