// The explorer's and the collections' answers.
/** @import { OpeningName, Player, Point, Rule } from "../net/types.js" */

/** @typedef {{games: number, black: number, white: number, draws: number}} Score */

/**
 * @typedef {object} CollectedGame
 * @property {number} number
 * @property {string | null} gameId
 * @property {string | null} black
 * @property {string | null} white
 * @property {"black" | "white" | "draw" | "unknown"} result
 * @property {string | null} event
 * @property {string | null} date
 * @property {Rule} rule
 * @property {number} size
 * @property {number} [ply] after which it had the position that was asked about
 */

/** @typedef {Score & {moves: (Point & Score)[], samples: CollectedGame[], opening: OpeningName | null}} Exploration */
/** @typedef {{id: string, name: string, owner: Player, shared: boolean, games: number}} Collection */

export {};
