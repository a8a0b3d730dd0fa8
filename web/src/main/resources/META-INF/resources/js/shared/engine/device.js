// Core's rules and engine, on this device. Nothing is fetched before the first call. A call fails
// with the Problem `offline` if the engine's files are neither kept nor within reach.
/** @import { Color, Forbidden, Point, Rule, Stone, Verdict } from "../net/types.js" */
/** @import { Motif } from "./words.js" */

import { EngineWorker } from "./engine-worker.js";

/**
 * A position, with any stones of either colour. A board that is not square also has `cols`.
 * @typedef {{rule: Rule, size: number, cols?: number, stones: Stone[], turn: Color}} Situation
 */

/**
 * What a move would come to. After `full`, the opponent has no legal point, which is a draw.
 * @typedef {{outcome: "five", line: Point[]} | {outcome: "foul", foul: Forbidden}
 *   | {outcome: "legal" | "full" | "occupied" | "off-board"}} MoveVerdict
 */

/** @typedef {Omit<Verdict, "warnings"> & {full: boolean}} Judgement `full` if the mover has no point */
/** @typedef {Point & {color: Color, motif: Motif}} Threat a point that would make that shape */
/** @typedef {{motif: Motif, line: Point[]}} Tactic both sides' moves in turn, up to the five */
/** @typedef {Tactic & {color: Color, kind: "vcf" | "vct"}} Proof */

/**
 * @typedef {object} Defence
 * @property {"too-late" | "hopeless" | "holds" | "wins"} outcome the try made five; every reply
 *   loses; no win is proven after the reply; or the defender has a forced win now
 * @property {Point | null} reply
 * @property {Tactic | null} tactic the attacker's win after a hopeless reply, or the defender's own
 */

/**
 * How long to search. A limit in `nodes` gives the same answer on every device.
 * @typedef {{nodes?: number, timeMs?: number, signal?: AbortSignal}} Effort
 */

/** About a fifth of a second on a desktop, and enough for any win that a person finds. */
const SOLVER_NODES = 200_000;
const MOVE_MS = 1000;

/** Two workers, so that a verdict never waits for a search. */
export const referee = new EngineWorker();
export const thinker = new EngineWorker();

/** @param {{color: Color, point: Point | null}[]} moves */
export const movesField = (moves) =>
  moves.map(({ color, point }) => (point ? `${color}:${point.row}:${point.col}` : color)).join(" ");

/** @param {Situation} situation */
export const fieldsOf = ({ rule, size, cols, stones, turn }) => ({
  rule,
  size,
  cols,
  turn,
  stones: movesField(stones.map((point) => ({ color: point.color, point }))),
});

/**
 * Fives, lines that do not win, and both colours' forbidden points.
 * @type {(situation: Situation) => Promise<Judgement>}
 */
export const judge = (situation) => referee.ask({ ask: "judge", ...fieldsOf(situation) });

/** @type {(situation: Situation, point: Point) => Promise<MoveVerdict>} */
export const judgeMove = (situation, { row, col }) =>
  referee.ask({ ask: "judge-move", ...fieldsOf(situation), row, col });

/**
 * Both colours' points that make a five, an open four, a double four, a four-three or a double three.
 * @type {(situation: Situation) => Promise<Threat[]>}
 */
export const threats = (situation) => referee.ask({ ask: "threats", ...fieldsOf(situation) });

/**
 * A forced win for the side to move, or null if none is proven. A win by fours is the shortest
 * there is; one by threats is only short, so `maxPlies` may turn down a position that has a shorter.
 * @param {Situation} situation
 * @param {Effort & {by?: "fours" | "threats", maxPlies?: number}} [options] `maxPlies` counts both
 *   sides' moves, so a win in two is 3
 * @returns {Promise<Proof | null>}
 */
export async function solve(situation, { by, maxPlies = Infinity, signal, timeMs, nodes } = {}) {
  const effort = { timeMs, nodes: nodes ?? (timeMs ? undefined : SOLVER_NODES) };
  const win = await thinker.ask({ ask: "solve", ...fieldsOf(situation), by, ...effort }, signal);
  return win && win.line.length <= maxPlies ? win : null;
}

/**
 * The best answer to a legal move that is meant to keep a forced win, as the server's puzzles give it.
 * @type {(situation: Situation, point: Point, effort?: Effort) => Promise<Defence>}
 */
export const defend = (situation, { row, col }, { signal, ...effort } = {}) =>
  thinker.ask({ ask: "defend", ...fieldsOf(situation), row, col, ...effort }, signal);

/**
 * The computer's move, or null if there is no legal one.
 * @param {Situation} situation
 * @param {Effort & {level?: number, rung?: string, seed?: number}} [options] a level from 1 to 5, or
 *   one of the ladder's opponents; the seed is a 32-bit integer that varies the play
 * @returns {Promise<Point | null>}
 */
export async function bestMove(situation, { signal, ...options } = {}) {
  const usual = { level: 5, seed: 0, timeMs: options.nodes ? undefined : MOVE_MS };
  const question = { ask: "move", ...fieldsOf(situation), ...usual, ...options };
  return (await thinker.ask(question, signal)).point;
}
