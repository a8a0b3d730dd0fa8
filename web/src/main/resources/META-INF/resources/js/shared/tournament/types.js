// The shapes that the server sends, as docs/tournaments.md describes them.
/** @import { Color, Player, Point, Terms } from "../net/types.js" */

/** @typedef {"bye" | "half-bye" | "round-off"} Rest */
/** @typedef {"first" | "second" | "draw" | "first-by-forfeit" | "second-by-forfeit" | "neither" | Rest} PairingResult */

/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {string} name
 * @property {Player} organiser
 * @property {"swiss" | "round-robin"} system
 * @property {Terms & {passes: boolean}} game
 * @property {boolean} listed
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
 * @property {number} number in the order of entry
 * @property {Player} player
 * @property {number | null} rating
 * @property {"active" | "withdrawn" | "absent" | "removed"} state
 * @property {boolean} annulled
 * @property {number} departure 0 while active, and larger the later they left
 * @property {number} score
 * @property {{buchholz: number, berger: number}} tiebreaks
 */

/**
 * @typedef {object} Edit
 * @property {number} round
 * @property {{id: string}} first
 * @property {{id: string} | null} second
 * @property {PairingResult | null} result
 */

/** @typedef {Edit & {board: number, gameId: string | null, gameResult: PairingResult | null}} Pairing */

/**
 * @typedef {object} Details
 * @property {number} version
 * @property {string} description
 * @property {boolean} needsCode
 * @property {number} rounds
 * @property {number} cycles
 * @property {boolean} automatic
 * @property {number} pauseSeconds
 * @property {number} firstMoveSeconds
 * @property {string | null} startedAt
 * @property {"too-few-players" | "no-pairing" | "no-rounds-left" | "still-playing" | null} waiting
 * @property {Player[]} removed
 */

/**
 * @typedef {Heading & Details & {standings: Row[], fromRound: number, pairings: Pairing[],
 *   next: Pairing[], edits: Edit[]}} Tournament
 */

/**
 * @typedef {Heading & Details & {rows: Row[], figures: number[][], left: number[],
 *   pairings: Pairing[], next: Pairing[] | null, edits: Edit[] | null}} Changes
 */

/**
 * @typedef {object} LiveBoard
 * @property {string} gameId
 * @property {Record<Color, string>} players
 * @property {(Point | null)[]} moves
 * @property {Point[]} line
 * @property {{blackMs: number, whiteMs: number, running: Color | null} | null} clock
 * @property {number} heardAt on performance.now()
 */

export {};
