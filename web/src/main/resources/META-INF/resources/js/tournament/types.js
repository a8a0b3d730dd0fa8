// The shapes that the server sends, as docs/tournaments.md describes them.
/** @import { Color, Player, Point, Terms } from "../site/types.js" */

/** @typedef {"first" | "second" | "draw" | "first-by-forfeit" | "second-by-forfeit" | "neither" | "bye"} Outcome */

/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {string} name
 * @property {Player} organiser
 * @property {"swiss" | "round-robin"} system
 * @property {Terms & {passes: boolean}} game
 * @property {boolean} overTheBoard
 * @property {"created" | "playing" | "over"} status
 * @property {number} round
 * @property {"complete" | "no-pairing" | "too-few-players" | "stopped" | null} ending
 * @property {string | null} startsAt
 * @property {number} players
 */

/**
 * @typedef {object} Row
 * @property {number} rank
 * @property {Player} player
 * @property {"active" | "withdrawn" | "absent" | "removed"} state
 * @property {number} score
 * @property {{buchholz: number, berger: number}} tiebreaks
 */

/**
 * @typedef {object} Pairing
 * @property {number} round
 * @property {number} board
 * @property {string | null} gameId
 * @property {{id: string}} first
 * @property {{id: string} | null} second
 * @property {Outcome | null} result
 */

/**
 * @typedef {object} Details
 * @property {number} version
 * @property {number} rounds
 * @property {boolean} automatic
 * @property {number} firstMoveSeconds
 * @property {Row[]} standings
 * @property {Pairing[]} pairings
 * @property {Pairing[]} next
 * @property {Player[]} removed
 */

/** @typedef {Heading & Details} Tournament */
/** @typedef {{gameId: string, players: Record<Color, string>, moves: (Point | null)[]}} LiveBoard */

export {};
