// What a page can ask of the engine, whether this device or the server answers.
/** @import { Color, Forbidden, Point, Replay, Verdict } from "../net/types.js" */
/** @import { GameRecord } from "../replay/playback.js" */
/** @import { Situation, Tactic, Threat } from "./device.js" */
/** @import { Motif } from "./words.js" */

/** @typedef {{verdict: Omit<Verdict, "warnings">, threats: Threat[]}} Found */
/** @typedef {{color: Color, kind: "vcf" | "vct", line: Point[]}} ForcedWin */
/** @typedef {ForcedWin & {ply: number}} MissedWin `ply` is the move that let it go */
/** @typedef {{winRate: number, moves: Point[]}} Variation */

/**
 * @typedef {object} Analysis
 * @property {Color} turn
 * @property {number} depth
 * @property {Variation[]} lines
 * @property {boolean} complete
 * @property {number} [nodes] the positions searched for this answer, where the device did that
 */

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply
 * @property {Color} color
 * @property {number} winRate
 * @property {"inaccuracy" | "mistake" | "blunder" | "missed-win" | null} mark
 * @property {Point | null} best
 * @property {Point[]} line
 * @property {Point[]} toughest
 * @property {Forbidden["kind"] | null} foul
 * @property {Motif | null} missed
 * @property {Tactic | null} allowed
 */

/**
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number | null} lostAt
 * @property {number | null} lostFrom
 * @property {number} progress
 * @property {boolean} complete
 */

/** @typedef {{record: GameRecord} & Pick<Replay, "openingStones" | "players">} PlayedGame */

/**
 * Asking `analyse` or `review` the same again goes on from the last answer. Each fails with the
 * Problem `game-in-progress` about a game that the visitor is still playing.
 * @typedef {object} Engine
 * @property {(situation: Situation) => Promise<Found>} findings
 * @property {(situation: Situation) => Promise<ForcedWin | null>} forcedWin
 * @property {(record: GameRecord) => Promise<{missed: MissedWin[], complete: boolean}>} missedWins
 * @property {(situation: Situation, timeMs: number) => Promise<Analysis>} analyse
 * @property {(game: PlayedGame, timeMs: number) => Promise<Review>} review
 * @property {(game: PlayedGame, ply: number, point: Point) => Promise<ReviewedMove>} tryMove
 */

export {};
