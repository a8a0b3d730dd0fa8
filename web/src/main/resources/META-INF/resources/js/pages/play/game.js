// A game on this device, as plain data that the browser keeps. The verdicts in it come from core.
/** @import { MoveVerdict, Situation } from "../../shared/engine/device.js" */
/** @import { Rung } from "../../shared/engine/ladder.js" */
/** @import { Color, Point, Result, Rule, Stone } from "../../shared/net/types.js" */
/** @import { GameRecord } from "../../shared/replay/playback.js" */
import { inTurn } from "../../shared/engine/line.js";
import { opposite } from "../../shared/game/words.js";

/** @typedef {{initialSeconds: number, incrementSeconds: number}} Fischer */
/** @typedef {{color: Color, level?: number, rung?: Rung}} Computer */

/**
 * @typedef {object} Terms
 * @property {Situation} start
 * @property {Computer | null} computer null for two people
 * @property {Fischer | null} clock
 */

/**
 * @typedef {object} Course
 * @property {number} seed varies the computer's play, and tells one game from another
 * @property {Point[]} moves
 * @property {Record<Color, number>} leftMs
 * @property {boolean} helped whether a hint or undo was used
 * @property {Result | null} result
 */

/** @typedef {Terms & Course} LocalGame */

/** @type {(terms: Terms, seed: number) => LocalGame} */
export function newGame({ start, computer, clock }, seed) {
  const ms = 1000 * (clock?.initialSeconds ?? 0);
  const leftMs = { black: ms, white: ms };
  return { start, computer, clock, seed, moves: [], leftMs, helped: false, result: null };
}

/** @param {LocalGame} game */
export const turnOf = ({ start, moves }) => (moves.length % 2 ? opposite(start.turn) : start.turn);

/** @param {LocalGame} game */
export const isComputersTurn = (game) => !game.result && game.computer?.color === turnOf(game);

/** The colour of the one person who plays, or null if two do. @param {LocalGame} game */
export const seatOf = ({ computer }) => computer && opposite(computer.color);

/** @type {(game: LocalGame) => GameRecord} */
export const recordOf = ({ start: { rule, size, stones, turn }, moves }) => ({
  rule,
  size,
  setup: stones,
  moves: inTurn(turn, moves),
});

/** @type {(game: LocalGame) => Situation} */
export function situationOf(game) {
  /** @type {Stone[]} */
  const played = inTurn(game.start.turn, game.moves).map(({ point, color }) => ({
    ...point,
    color,
  }));
  return { ...game.start, stones: [...game.start.stones, ...played], turn: turnOf(game) };
}

/** As in a live game, the clocks start once each side has moved. @param {LocalGame} game */
export const isClockRunning = ({ clock, moves, result }) => !!clock && !result && moves.length >= 2;

/**
 * The game after the side to move has thought this long, which may be too long.
 * @type {(game: LocalGame, ms: number) => LocalGame}
 */
export function afterThinking(game, ms) {
  if (!isClockRunning(game)) return game;
  const turn = turnOf(game);
  const left = Math.max(0, game.leftMs[turn] - ms);
  /** @type {Result | null} */
  const result = left ? null : { winner: opposite(turn), reason: "timeout" };
  return { ...game, leftMs: { ...game.leftMs, [turn]: left }, result };
}

/** @type {(game: LocalGame, point: Point, verdict: MoveVerdict) => LocalGame} */
export function afterMove(game, { row, col }, verdict) {
  const turn = turnOf(game);
  const gain = isClockRunning(game) ? 1000 * (game.clock?.incrementSeconds ?? 0) : 0;
  /** @type {Result | null} */
  let result = null;
  if (verdict.outcome === "five") result = { winner: turn, reason: "five", line: verdict.line };
  if (verdict.outcome === "full") result = { winner: null, reason: "full" };
  const leftMs = { ...game.leftMs, [turn]: game.leftMs[turn] + gain };
  return { ...game, moves: [...game.moves, { row, col }], leftMs, result };
}

/**
 * Takes back a person's last move, and the computer's reply to it.
 * @type {(game: LocalGame) => LocalGame | null} null if there is none
 */
export function afterUndo(game) {
  const count = game.computer && !isComputersTurn(game) ? 2 : 1;
  if (game.result || game.moves.length < count) return null;
  return { ...game, moves: game.moves.slice(0, -count), helped: true };
}

/** Of two people, the one to move resigns. @type {(game: LocalGame) => LocalGame} */
export const afterResigning = (game) => ({
  ...game,
  result: { winner: opposite(seatOf(game) ?? turnOf(game)), reason: "resignation" },
});

/** The opponent whom this game has beaten, with no hint and no undo. @param {LocalGame} game */
export const beatenRung = (game) =>
  game.result?.winner === seatOf(game) && !game.helped ? game.computer?.rung : undefined;
