/** @import { Motif } from "../engine/words.js" */
/** @import { Color, Point, Rule } from "../net/types.js" */

/** @typedef {Motif | "defence"} Theme */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} size
 * @property {Rule} rule
 * @property {Point[]} moves
 * @property {Color} turn
 * @property {"win" | "defend"} goal
 * @property {Theme[]} themes
 * @property {number} rating
 * @property {string | null} gameId
 */

/** @typedef {Puzzle & {solution: Point[]}} SolvedPuzzle a win's line, or each move that defends */
/** @typedef {{rating: number, provisional: boolean, solved: number, failed: number}} Score */
/** @typedef {"solved" | "failed" | "helped"} FirstTry */
/** @typedef {Score & {change: number, firstTry: FirstTry, repeated: boolean}} Change */

/**
 * @typedef {object} Verdict
 * @property {"continue" | "solved" | "failed"} status
 * @property {Point | null} [reply]
 * @property {Motif | null} [motif] how the opponent wins after a failed move
 * @property {Point[]} [line] that win, or else the reply that holds
 * @property {Change | null} [score]
 */

/**
 * Whoever plays the other side. Each is given both sides' moves so far.
 * @typedef {object} Judge
 * @property {boolean} rates
 * @property {(moves: Point[]) => Promise<Verdict>} attempt
 * @property {(moves: Point[]) => Promise<{point: Point}>} hint
 * @property {(moves: Point[]) => Promise<{line: Point[], score?: Change | null}>} solution
 */

export {};
